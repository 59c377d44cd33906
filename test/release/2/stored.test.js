import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { eventually, useApp } from '../../e2e/support/app.js';
import { board, read } from '../../e2e/support/boards.js';
import { visit } from '../../e2e/support/player.js';
import { storedBy } from '../stored.js';

const app = useApp();
const { openings, testGames, resumeEachSave } = storedBy(import.meta.url, app);

for (const [source, open] of Object.entries(openings)) {
  describe(`the second release’s ${source}`, () => {
    testGames(open);

    test('gives the board its settings', async () => {
      const page = await open();
      await visit(page, 'mines');
      const wanted = { autoFlag: true, hideClock: true, finishedNumbers: 'stay', theme: 'dark' };
      const properties = (element, names) => Object.fromEntries(names.map(name => [name, element[name]]));
      await eventually(() => board(page).evaluate(properties, Object.keys(wanted)), wanted);
      assert.deepEqual((await read(page, 'keys')).hint, ['g']);
    });

    test('shows the lessons passed, the levels solved and the days won', async () => {
      const page = await open();
      await page.clock.setFixedTime(new Date('2026-12-29T12:00'));
      await visit(page, 'learn');
      await page.getByRole('link', { name: /3 of 3 right Passed/ }).waitFor();
      await visit(page, 'calendar');
      await page.getByRole('link', { name: /December 28.*Won on a later day/ }).waitFor();
      await page.getByRole('link', { name: /December 29.*Won unaided at the first attempt/ }).waitFor();
      await visit(page, 'home');
      for (const [rules, level] of [
        [/^Trail 1 of 60/, /^Level 1, solved unaided/],
        [/^Tally 1 of 60/, /^Level 2, solved with help/],
      ]) {
        await page.getByRole('button', { name: rules }).click();
        await page.getByRole('button', { name: level }).waitFor();
        await page.keyboard.press('Escape');
      }
    });
  });
}

test('each save of the second release resumes with its moves and its pencil marks', async () => {
  assert.equal(
    await resumeEachSave(),
    'mines lost,mines paged,mines paused,mines playing,mines ready,pegs playing,pegs ready,pegs stuck,replaced',
  );
});
