import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { eventually, useApp } from '../../e2e/support/app.js';
import { board } from '../../e2e/support/boards.js';
import { storedBy } from '../stored.js';

const app = useApp();
const { openings, testGames, resumeEachSave } = storedBy(import.meta.url, app);

for (const [source, open] of Object.entries(openings)) {
  describe(`the first release’s ${source}`, () => {
    testGames(open);

    test('gives the board its settings', async () => {
      const page = await open();
      await page.goto(`${app.site.url}#/mines`);
      const wanted = {
        ...{ cols: 40, rows: 30, mines: 200, noGuess: false, firstMove: 'opening', zoom: 'fit', theme: 'dark' },
        ...{ timePrecision: 1, bossPresses: 3, revealButton: 2, flagButton: 0, tap: 'flag' },
        ...{
          holdMs: 500,
          questionMarks: true,
          sound: true,
          digitChars: 'a b c d e f g h',
          mineChar: '💣',
          flagChar: '!',
        },
      };
      const properties = (element, names) => Object.fromEntries(names.map(name => [name, element[name]]));
      await eventually(() => board(page).evaluate(properties, Object.keys(wanted)), wanted);
      assert.deepEqual(await board(page).evaluate(element => element.keys.restart), ['f2']);
      const color = await board(page).evaluate(element =>
        getComputedStyle(element).getPropertyValue('--flagstone-covered-color'),
      );
      assert.deepEqual([color, await page.title()], ['#010203', 'Sums <b>é']);
    });
  });
}

test('each save of the first release resumes with all its moves, and a replaced game can be brought back', async () => {
  assert.equal(
    await resumeEachSave(),
    'mines lost,mines paged,mines paused,mines ready,pegs playing,pegs stuck,replaced',
  );
});
