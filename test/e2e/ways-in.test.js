// A page on a disk, and a sandboxed iframe on another origin, in each engine that FLAGSTONE_BROWSERS names.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/run.js';
import { serve } from '../../scripts/serve.js';
import { explain, parsePosition } from '../../src/mines/index.ts';
import { eventually } from './support/app.js';
import { ENGINE_NAMES, openEngine } from './support/engines.js';

const EMBED = `${ROOT}dist/embed`;
const scratch = mkdtempSync(join(tmpdir(), 'flagstone-'));
cpSync(`${EMBED}/flagstone.js`, join(scratch, 'flagstone.js'));
after(() => rmSync(scratch, { recursive: true }));

/** Runs in the page: the text of the first match inside the element, and its centre once it is still. */
async function find(selector, text) {
  const rootsIn = node =>
    node?.shadowRoot ? [node.shadowRoot, ...rootsIn(node.shadowRoot.querySelector('mine-board'))] : [];
  const target = rootsIn(document.querySelector('mine-board, mine-drill'))
    .flatMap(root => [...root.querySelectorAll(selector)])
    .find(each => each.getClientRects().length && `${each.ariaLabel} ${each.textContent}`.includes(text));
  if (!target) return null;
  const centre = ({ x, y, width, height } = target.getBoundingClientRect()) => [x + width / 2, y + height / 2];
  const before = centre();
  await new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return String(before) === String(centre()) ? before : null;
}

const HEARD = '<script>window.heard = [];</script>';

test('the classic scripts read the same in a page of any encoding', () => {
  const languages = readdirSync(`${EMBED}/locales`).filter(name => name.endsWith('.js'));
  const files = ['flagstone.js', ...languages.map(name => `locales/${name}`)];
  assert.equal(files.length, 7);
  assert.deepEqual(
    files.filter(name => readFileSync(`${EMBED}/${name}`).some(byte => byte > 127)),
    [],
  );
});

for (const engine of ENGINE_NAMES)
  describe(`ways in, in ${engine}`, () => {
    let tab, files, host;
    before(async () => {
      [files, host, tab] = [await serve(EMBED), await serve(scratch), await openEngine(engine, scratch)];
    });
    after(() => Promise.all([tab.close(), files.stop(), host.stop()]));

    let pages = 0;
    const WAYS = {
      async 'a page on a disk'(tag, attributes) {
        const file = join(scratch, `${engine}-${++pages}.html`);
        const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
        const listen =
          "for (const type of ['game-end', 'drill-end']) addEventListener(type, ({ detail }) => heard.push({ ...detail, type, record: 0 }))";
        writeFileSync(
          file,
          `<!doctype html>${HEARD}<script>${listen}</script><script src="flagstone.js"></script><${tag} ${written.join(' ')}></${tag}>`,
        );
        await tab.goto(pathToFileURL(file).href);
        return tab.evaluate;
      },
      async 'a sandboxed iframe'(element, attributes) {
        const src = `${files.url}frame.html#${new URLSearchParams({ element, ...attributes })}`;
        host.pages[`/${++pages}.html`] =
          `<!doctype html>${HEARD}<script>onmessage = ({ data }) => heard.push(data)</script>
          <iframe sandbox="allow-scripts" src="${src}" style="position: fixed; inset: 0; width: 480px; height: 640px; border: 0"></iframe>`;
        await tab.goto(`${host.url}${pages}.html`);
        return tab.evaluateInFrame;
      },
    };
    const heard = async type => (await tab.evaluate(() => window.heard)).filter(each => each.type === type);

    async function open(way, tag, attributes) {
      const evaluate = await WAYS[way](tag, attributes);
      const see = async (selector, text = '') => {
        let place;
        await eventually(async () => Boolean((place = await evaluate(find, selector, text))));
        return place;
      };
      const press = async (...what) => tab.clickAt(...(await see(...what)));
      const pressCell = (cell, width) =>
        press(`[aria-rowindex="${Math.floor(cell / width) + 1}"] [aria-colindex="${(cell % width) + 1}"]`);
      return { evaluate, see, press, pressCell };
    }

    for (const way of Object.keys(WAYS)) {
      test(`${way} plays a no-guess game, with a hint`, async () => {
        const { evaluate, see, press, pressCell } = await open(way, 'mine-board', {
          cols: 6,
          rows: 5,
          mines: 5,
          'no-guess': '',
          seed: 'ways',
        });
        const read = () =>
          evaluate(() => {
            const { record, status, visible } = document.querySelector('mine-board');
            return {
              mined: record.layout?.mined,
              status,
              faces: Array.from({ length: 30 }, (_, cell) => visible.at(cell)),
            };
          });
        await pressCell(0, 6);
        await eventually(async () => (await read()).status, 'playing');
        await press('button', 'Hint');
        await see('[part=message]', 'There is a safe cell.');
        await press('.close');
        for (let game; (game = await read()).status === 'playing';) {
          const cell = game.faces.findIndex((face, cell) => face === 'covered' && !game.mined.includes(cell));
          await pressCell(cell, 6);
          await eventually(async () => (await read()).faces[cell] !== 'covered');
        }
        await eventually(
          async () => (await heard('game-end')).map(({ won, assisted }) => [won, assisted]),
          [[true, true]],
        );
      });

      test(`${way} finishes a drill`, async () => {
        const { evaluate, see, press, pressCell } = await open(way, 'mine-drill', { technique: '1-1', count: 2 });
        for (const step of [1, 2]) {
          await see('.figures', `${step} of 2`);
          await see('[part=task]', 'Open a safe cell');
          const position = parsePosition(
            await evaluate(() => document.querySelector('mine-drill').shadowRoot.querySelector('mine-board').position),
          );
          await pressCell(explain(position).cell, position.width);
          await press('.forward');
        }
        await see('[part=task]', '2 of 2 right');
        assert.deepEqual(
          (await heard('drill-end')).map(({ right, count }) => [right, count]),
          [[2, 2]],
        );
      });
    }

    test('a frame takes only what the tables know, as text, and tells of its height and result but of no mine', async () => {
      const unknown = {
        onclick: 'alert(1)',
        style: 'display: none',
        'covered-color': 'var(--x, url(a))',
        'open-color': '#010203',
      };
      const { evaluate, see, pressCell } = await open('a sandboxed iframe', 'mine-board', {
        layout: '*..',
        heading: '<b>',
        lang: 'de',
        ...unknown,
      });
      await see('[part=heading]', '<b>');
      await see('button', 'Tipp');
      const shown = await evaluate(() => {
        const board = document.querySelector('mine-board');
        return [board.getAttributeNames().sort().join(), board.style.cssText, board.offsetHeight];
      });
      assert.deepEqual(shown, ['heading,layout,style', '--flagstone-open-color: #010203;', 640]);
      await eventually(async () => (await heard('height')).some(({ height }) => height > 150 && height < 300));
      await pressCell(0, 3);
      await eventually(
        () => heard('game-end'),
        [{ source: 'flagstone', type: 'game-end', kind: 'mines', won: false, timeMs: 0, assisted: false }],
      );
    });
  });
