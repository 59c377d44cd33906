import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { publint } from 'publint';
import { build } from 'vite';
import { ROOT } from '../../scripts/run.js';
import { serve } from '../../scripts/serve.js';
import { contrastOf } from '../support/contrast.js';
import { eventually, useApp } from './support/app.js';
import { begin, board, cellAt, parts } from './support/boards.js';
import { usePackage } from './support/package.js';
import { unexportedTypes } from './support/public-types.js';

const app = useApp();
const { project, installed, write, node, tsc } = usePackage(['@types/react@19']);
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

test('the tarball passes publint, has its docs and source maps, and holds nothing of the app or the tests', async () => {
  const { messages } = await publint({ pkgDir: installed, pack: false, level: 'warning' });
  // The embed folder has no "type", so that minesweep.js can be required. Its modules are for browsers.
  const isEmbedModule = ({ code, args }) => code === 'FILE_INVALID_FORMAT' && /dist\/embed\//.test(args.actualFilePath);
  assert.deepEqual(
    messages.filter(message => !isEmbedModule(message)),
    [],
  );
  const files = readdirSync(installed, { recursive: true });
  assert.deepEqual(
    files.filter(name => /(^|\/)(app|storage|test|src)\b/.test(name)),
    [],
  );
  const text = name => readFileSync(join(installed, name), 'utf8');
  assert.match(text('dist/lib/elements/shared/board-element.js'), /from 'lit'/);
  for (const map of ['dist/lib/mines/rules/game.js.map', 'dist/embed/mine-board.js.map'])
    assert.match(JSON.parse(text(map)).sourcesContent.join(), /: MineStatus/);
  const links = files
    .filter(name => name.endsWith('.md'))
    .flatMap(name =>
      [...text(name).matchAll(/(?:\]\(|<img src=")([\w./-]+)[)#"]/g)].map(([, path]) => join(dirname(name), path)),
    );
  assert.ok(links.length > 14);
  assert.deepEqual(
    links.filter(path => !files.includes(path)),
    [],
  );
});

test('every type that an entry mentions is exported from it, and the check finds one that is not', () => {
  const entries = [
    'elements/mine-board',
    'elements/peg-board',
    'elements/mine-drill',
    'mines',
    'pegs',
    'picture',
    'console',
  ];
  const lib = join(installed, 'dist/lib');
  writeFileSync(join(lib, 'partial.d.ts'), "export { mineOdds } from './mines/index.js';");
  const files = {
    ...Object.fromEntries(entries.map(name => [name, join(lib, name, 'index.d.ts')])),
    partial: join(lib, 'partial.d.ts'),
  };
  assert.deepEqual(unexportedTypes(files, lib), {
    ...Object.fromEntries(entries.map(name => [name, []])),
    partial: ['Neighbourhood', 'Position', 'PuzzlePosition'],
  });
});

test('minesweep.js can be required, by its name in the package and by its path', () => {
  const code = `for (const name of ['flagstone/dist/embed/minesweep.js', './node_modules/flagstone/dist/embed/minesweep.js']) {
    const ms = new (require(name))(); ms.createGame(4, 4, 2); console.log(ms.freeSpaces().length + typeof APP); }`;
  assert.equal(runNode('classic.cjs', code), '14undefined\n14undefined\n');
});

test('every entry loads in Node, and exports exactly its public names', () => {
  const code = `const names = {};
    for (const entry of ['mine-board', 'peg-board', 'mine-drill', 'mines', 'pegs', 'picture', 'console']) names[entry] = Object.keys(await import('flagstone/' + entry)).join(' ');
    console.log(JSON.stringify(names));`;
  assert.deepEqual(JSON.parse(runNode('entries.js', code)), {
    'mine-board': 'MineBoard',
    'peg-board': 'PegBoard',
    'mine-drill': 'MineDrill',
    mines:
      'FlagstoneError LEVELS MineGame bestGuess explain fewestClicks formatLayout formatPosition formatReplay gradeLayout hint measureLayout mineOdds minePuzzle neighbours noGuessLayout parOf parseLayout parsePosition parseReplay puzzleLevel randomLayout reviewGame sampleLayout zini',
    pegs: 'FlagstoneError createBoard explainMove generatePuzzle isGoal isValidMove levelBoard showPossibleNextStates solve',
    picture: 'FlagstoneError readPicture',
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
    import 'flagstone/locales/de';
    import type { GameEventMap, MineRecord } from 'flagstone/mine-board';
    import { hint, MineGame } from 'flagstone/mines';
    import { createBoard } from 'flagstone/pegs';
    import minesweep from 'flagstone/console';
    const mines = document.createElement('mine-board');
    const record: MineRecord = mines.record;
    mines.strings = { alive: 'Viva', minesLeft: ({ count }) => count.toFixed() };
    mines.addEventListener('game-end', event => mines.load(event.detail.record));
    document.addEventListener('game-end', ({ detail }) => detail.kind === 'mines' && mines.load(detail.record));
    const moved = (event: GameEventMap<MineRecord>['game-move']) => event.detail.move.type === 'chord';
    mines.addEventListener('game-move', moved);
    mines.removeEventListener('game-move', moved);
    mines.addEventListener('game-change', ({ detail }) => detail.replaced?.layout);
    mines.addEventListener('option-change', ({ detail }) => detail.name === 'zoom' && (mines.zoom = detail.value));
    // @ts-expect-error: mines are not flipped
    mines.addEventListener('game-move', ({ detail }) => detail.move.type === 'flip');
    mines.addEventListener('click', event => event.clientX);
    mines.strings = { minesLeft: { one: 'Mine', other: '{count} Minen' } };
    mines.load(new MineGame(record.layout!).record);
    minesweep().currentGame.over();
    document.querySelector('peg-board')!.puzzle = createBoard({ x: 0, y: 0 });
    minesweep().click(hint(new MineGame(record.layout!).position).cell, 0);
    // @ts-expect-error: no such text
    mines.strings = { nonsense: '' };
    // @ts-expect-error: not public
    mines.useContext;
    mines.annotations = [{ x: 0, y: mines.visible.width, mark: 'tick' }];
    // @ts-expect-error: read-only
    mines.visible = mines.visible;
    // @ts-expect-error: pegs are never lost
    document.querySelector('peg-board')!.status === 'lost';`,
  );
  write('typed.cts', "import minesweep = require('flagstone/console'); minesweep().createGame(3, 3, 1);");
  write(
    'react.tsx',
    `${examples('tsx')[0].code}
    // @ts-expect-error: no such level
    <mine-board level="nope" />;
    <peg-board rules="trail" level={7} hide-clock className="wide" ref={board => void board?.undo()} />;`,
  );
  assert.equal(tsc('--noEmit', '--jsx', 'react-jsx', 'typed.ts', 'typed.cts', 'react.tsx'), '');
});

test('the manifest and the reference list the attributes and members that the elements really have', () => {
  const real = JSON.parse(
    runNode(
      'members.js',
      `import { LitElement } from 'lit';
      import { MineBoard } from 'flagstone/mine-board';
      import { PegBoard } from 'flagstone/peg-board';
      import { MineDrill } from 'flagstone/mine-drill';
      const namesOf = prototype =>
        prototype === LitElement.prototype ? [] : [...Object.getOwnPropertyNames(prototype), ...namesOf(Object.getPrototypeOf(prototype))];
      const describe = ({ observedAttributes, prototype }) =>
        [observedAttributes, namesOf(prototype).filter(name => !(name in LitElement.prototype) && name !== 'useContext')];
      console.log(JSON.stringify({ 'mine-board': describe(MineBoard), 'peg-board': describe(PegBoard), 'mine-drill': describe(MineDrill) }));`,
    ),
  );
  const reference = readFileSync(`${ROOT}docs/elements.md`, 'utf8');
  const declarations = JSON.parse(readFileSync(join(installed, 'dist/custom-elements.json'))).modules.map(
    module => module.declarations[0],
  );
  const namesOf = items => items.map(({ name }) => name).sort();
  assert.deepEqual(
    declarations.map(({ tagName }) => tagName),
    Object.keys(real),
  );
  for (const { tagName, attributes, members, events, slots, cssParts, cssProperties } of declarations) {
    assert.deepEqual(
      [namesOf(attributes), namesOf(members)],
      real[tagName].map(names => names.sort()),
    );
    const isBoard = tagName.endsWith('-board');
    const own = reference
      .split(/^## /m)
      .filter(section => section.startsWith(`\`<${tagName}>`) || (isBoard && section.startsWith('Both boards')))
      .join('')
      // Commands are not in a manifest.
      .replace(/^### Commands$.*?<!-- end -->/gms, '');
    const listed = [...own.matchAll(/^\| (`[^|]*)/gm)].flatMap(([, cell]) => cell.match(/(?<=`)[\w-]+(?=[`(])/g));
    const declared = namesOf([
      ...attributes,
      ...members,
      ...events,
      ...slots,
      ...cssParts,
      ...(isBoard ? cssProperties : []),
    ]);
    // The fields of an annotation have a table too.
    const expected = tagName === 'mine-board' ? [...declared, 'part', 'mark', 'badge', 'label'] : declared;
    assert.deepEqual(new Set(listed), new Set(expected));
    if (isBoard) assert.deepEqual([events.length, cssParts.length > 20, cssProperties.length > 6], [9, true, true]);
    else assert.deepEqual(cssProperties, declarations[0].cssProperties);
    assert.deepEqual(
      [...members, ...events, ...cssParts, ...cssProperties].filter(item => !item.description),
      [],
    );
  }
});

test('a Vite build of a page plays both games, with the solver in a worker', async context => {
  write(
    'index.html',
    '<mine-board level="intermediate" no-guess></mine-board><peg-board lang="de"></peg-board><script type="module" src="main.js"></script>',
  );
  write('main.js', "import 'flagstone/mine-board'; import 'flagstone/peg-board'; import 'flagstone/locales/de';");
  await build({ root: project, configFile: false, logLevel: 'error' });
  const page = await show(context, join(project, 'dist'));
  await begin(page);
  await page.locator('peg-board [part~=legal]').first().click();
  await eventually(() => page.locator('peg-board [part~=white]').count(), 2);
  await page.locator('peg-board').getByText('Tipp').waitFor();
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

const isLesson = ({ code }) => code.includes('cell-action');

test('the docs’ lesson takes a right answer, and explains a wrong one', async context => {
  const page = await show(context, join(installed, 'dist'), {
    '/index.html': `<!doctype html><meta charset="utf-8">${examples('html').find(isLesson).code}`,
  });
  await cellAt(page, 1, 1).click();
  await page.getByText('Right: that cell is safe.').waitFor();
  await cellAt(page, 0, 1).click();
  await parts(page, 'message').getByText('Pattern 1-2-1').waitFor();
});

test('all the text of the docs’ two themes has a contrast of 4.5', async context => {
  const themes = examples('html').filter(({ code }) => code.includes('--flagstone-background-color'));
  assert.equal(themes.length, 2);
  for (const { code } of themes) {
    const page = await show(context, join(installed, 'dist'), {
      '/index.html': `<!doctype html><meta charset="utf-8">${code}`,
    });
    await page.addScriptTag({ content: String(contrastOf) });
    const faint = await board(page).evaluate(async element => {
      const found = new Set();
      const look = async wanted => {
        while (!element.shadowRoot.querySelector(wanted)) await new Promise(requestAnimationFrame);
        for (const each of element.shadowRoot.querySelectorAll(
          '[part=heading], [part=status], button, p, b, .label, .glyph, [part~=cell]:not(.mute)',
        ))
          if (window.contrastOf(each) < 4.5) found.add(each.outerHTML);
      };
      // Every digit, then a hint, odds, a pause and a loss.
      element.position = '8x3x1/HHHHHHHH/12345678/HHHHHHHF';
      await look('.n8');
      Object.assign(element, { position: undefined, layout: '*..../...../*..*.', odds: true });
      await element.reveal(4, 0);
      await look('[part~=odds]');
      await element.hint().then(() => element.hint());
      await look('.label');
      element.pause();
      await look('[part=veil]');
      element.resume();
      await element.reveal(0, 0);
      await look('[part=outcome]');
      return [...found];
    });
    assert.deepEqual(faint, []);
  }
});

test('the docs’ pages show a board that plays', async context => {
  const pages = examples('html').filter(example => !isLesson(example));
  assert.ok(pages.length >= 3);
  for (const { file, code } of pages) {
    const page = await show(context, join(installed, 'dist'), {
      '/index.html': `<!doctype html><meta charset="utf-8">${code}`,
    });
    const shown = code.includes('<iframe') ? await (await page.waitForSelector('iframe')).contentFrame() : page;
    await board(shown).first().locator('[part~=covered], [part~=legal]').first().click();
    if (code.includes('positions=')) await shown.locator('[part=task]:is(.right, .wrong)').waitFor();
    else
      await eventually(
        async () =>
          (await board(shown)
            .first()
            .evaluate(element => element.status)) !== 'ready',
      );
    assert.equal(await parts(shown, 'error').count(), 0, file);
  }
});
