import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { publint } from 'publint';
import { build } from 'vite';
import { ROOT } from '../../scripts/run.js';
import { serve } from '../../scripts/serve.js';
import { eventually, useApp } from './support/app.js';
import { begin, board, parts, read } from './support/boards.js';
import { usePackage } from './support/package.js';

const app = useApp();
const { project, installed, write, node, tsc } = usePackage();
const runNode = (name, text) => (write(name, text), node(name));

async function show(context, folder, pages) {
  const site = await serve(folder, { pages });
  context.after(() => site.stop());
  const page = await (await app.context()).newPage();
  await page.goto(site.url);
  return page;
}

/** The fenced blocks of the docs in one language, but for those marked as a sketch. */
function examples(language) {
  const files = ['README.md', ...readdirSync(`${ROOT}docs`).map(name => `docs/${name}`)].filter(name =>
    name.endsWith('.md'),
  );
  return files.flatMap(file =>
    [...readFileSync(ROOT + file, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
      ([, code]) => ({ file, code }),
    ),
  );
}

test('the tarball passes publint and holds nothing of the app or the tests', async () => {
  assert.deepEqual((await publint({ pkgDir: installed, pack: false, level: 'warning' })).messages, []);
  assert.deepEqual(
    readdirSync(installed, { recursive: true }).filter(name => /(^|\/)(app|storage|test|src)\b|\.png$/.test(name)),
    [],
  );
  assert.match(readFileSync(join(installed, 'dist/lib/elements/shared/board-element.js'), 'utf8'), /from 'lit'/);
});

test('every entry loads in Node, and exports exactly its public names', () => {
  const code = `const names = {};
    for (const entry of ['mine-board', 'peg-board', 'mines', 'pegs', 'console']) names[entry] = Object.keys(await import('flagstone/' + entry)).join(' ');
    console.log(JSON.stringify(names));`;
  assert.deepEqual(JSON.parse(runNode('entries.js', code)), {
    'mine-board': 'MineBoard',
    'peg-board': 'PegBoard',
    mines:
      'FlagstoneError MineGame bestGuess formatLayout formatPosition hint measureLayout mineOdds noGuessLayout parseLayout parsePosition parseReplay randomLayout reviewGame',
    pegs: 'FlagstoneError createBoard isGoal isValidMove showPossibleNextStates',
    console: 'default',
  });
  assert.equal(
    runNode(
      'play.cjs',
      "const ms = require('flagstone/console')(); ms.createGame(4, 4, 2); console.log(ms.freeSpaces().length + '')",
    ),
    '14\n',
  );
});

test('the declarations type tags, events and strings, with no error of their own', () => {
  write(
    'typed.ts',
    `import 'flagstone/peg-board';
    import type { MineRecord } from 'flagstone/mine-board';
    import { hint, MineGame } from 'flagstone/mines';
    import { createBoard } from 'flagstone/pegs';
    import minesweep from 'flagstone/console';
    const mines = document.createElement('mine-board');
    const record: MineRecord = mines.record;
    mines.strings = { alive: 'Viva', minesLeft: ({ count }) => count.toFixed() };
    mines.addEventListener('game-end', event => mines.load(event.detail.record));
    document.addEventListener('game-end', ({ detail }) => detail.kind === 'mines' && mines.load(detail.record));
    minesweep().currentGame.over();
    document.querySelector('peg-board')!.puzzle = createBoard({ x: 0, y: 0 });
    minesweep().click(hint(new MineGame(record.layout!).position).cell, 0);
    // @ts-expect-error: no such text
    mines.strings = { nonsense: '' };
    // @ts-expect-error: not public
    mines.session;
    // @ts-expect-error: pegs are never lost
    document.querySelector('peg-board')!.status === 'lost';`,
  );
  write('typed.cts', "import minesweep = require('flagstone/console'); minesweep().createGame(3, 3, 1);");
  assert.equal(tsc('--noEmit', 'typed.ts', 'typed.cts'), '');
});

test('the manifest and the reference list the same attributes, events and custom properties', () => {
  const reference = readFileSync(`${ROOT}docs/elements.md`, 'utf8');
  const { modules } = JSON.parse(readFileSync(join(installed, 'dist/custom-elements.json')));
  assert.deepEqual(
    modules.map(module => module.declarations[0].tagName),
    ['mine-board', 'peg-board'],
  );
  for (const { attributes, events, cssParts, cssProperties, members } of modules.map(
    module => module.declarations[0],
  )) {
    const names = [
      ...attributes,
      ...events,
      ...cssParts,
      ...cssProperties,
      ...members.filter(member => !member.attribute),
    ].map(({ name }) => name.replace('--flagstone-', '').replace(/digit-\d/, 'digit-1'));
    assert.deepEqual(
      names.filter(name => !new RegExp(`\`${name}[\`(]`).test(reference)),
      [],
    );
  }
});

test('a Vite build of a page plays both games, with the solver in a worker', async context => {
  write(
    'index.html',
    '<mine-board level="intermediate" no-guess></mine-board><peg-board></peg-board><script type="module" src="main.js"></script>',
  );
  write('main.js', "import 'flagstone/mine-board'; import 'flagstone/peg-board';");
  await build({ root: project, configFile: false, logLevel: 'error' });
  const page = await show(context, join(project, 'dist'));
  await begin(page);
  await page.locator('peg-board [part~=legal]').first().click();
  await eventually(() => page.locator('peg-board [part~=white]').count(), 2);
  assert.equal(page.workers().length, 1);
});

test('the docs’ scripts run, and print what their comments say', () => {
  const scripts = examples('js');
  assert.ok(scripts.length >= 4);
  for (const [index, { file, code }] of scripts.entries()) {
    const printed = runNode(`example-${index}.${code.includes('require(') ? 'cjs' : 'js'}`, code);
    for (const [, expected] of code.matchAll(/\/\/ → (.*)/g))
      assert.ok(printed.split('\n').includes(expected), `${file} promises ${expected}, but printed:\n${printed}`);
  }
});

test('the docs’ pages show a board that plays', async context => {
  const pages = examples('html');
  assert.ok(pages.length >= 3);
  for (const { file, code } of pages) {
    const page = await show(context, join(installed, 'dist'), {
      '/index.html': `<!doctype html><meta charset="utf-8">${code}`,
    });
    await board(page).locator('[part~=covered], [part~=legal]').first().click();
    await eventually(async () => (await read(page, 'status')) !== 'ready');
    assert.equal(await parts(page, 'error').count(), 0, file);
  }
});
