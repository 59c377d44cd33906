// Checks a folder of other people's replays, which are not in the repository: npm run replays -- FOLDER
// Every replay in it must open, and agree with whatever figures a table in its README.md gives for it.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { formatReplay, measureLayout, parseReplay, reviewGame, zini } from '../src/mines/index.ts';
import { kindsOfClick } from './support/waste.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of replays: npm run replays -- FOLDER');

/** By file name, the cells of its row by their headings. */
function statedFigures() {
  const readme = join(folder, 'README.md');
  const tables = existsSync(readme) ? (readFileSync(readme, 'utf8').match(/(^\|.*\n)+/gm) ?? []) : [];
  const rows = tables.flatMap(table => {
    const [headings, ...rows] = table
      .trim()
      .split('\n')
      .map(line => line.split('|').map(cell => cell.trim()));
    return rows.map(row => Object.fromEntries(headings.map((heading, index) => [heading, row[index]])));
  });
  return new Map(rows.map(row => [row.File, row]));
}

const stated = statedFigures();
const files = readdirSync(folder, { recursive: true }).filter(name => /\.(rawvf|avf|evf|rmv|mvf)$/i.test(name));
assert.ok(files.length, `${folder} has no replay.`);

for (const name of files.sort()) {
  test(name, context => {
    const record = parseReplay(readFileSync(join(folder, name)));
    const { won, timeMs, solvedThreeBV, moves, clicks: total } = reviewGame(record);
    const kinds = moves.map(({ waste = 'useful' }) => waste);
    assert.equal(kinds.length, total);
    assert.deepEqual(kinds, kindsOfClick(record));
    const { threeBV, openings, islands } = measureLayout(record.layout);
    const figures = {
      ...{ Result: won ? 'won' : 'lost', '3BV': threeBV, '3BV solved': `${solvedThreeBV}/${threeBV}` },
      ...{ Openings: openings, Islands: islands, 'Greedy ZiNi': zini(record.layout) },
    };
    const clicks = ['reveal', 'flag', 'chord'].map(type => record.moves.filter(move => move[1] === type).length);
    const date = record.startedAt ? new Date(record.startedAt).toLocaleDateString('sv') : 'no date';
    context.diagnostic(
      `${figures.Result} in ${timeMs} ms, 3BV ${figures['3BV solved']}, clicks ${clicks.join('+')}, ${date}`,
    );
    const row = stated.get(basename(name)) ?? {};
    for (const [heading, value] of Object.entries(figures))
      if (row[heading]) assert.equal(String(value), row[heading], heading);
    if (row['Time (s)']) assert.ok(Math.abs(timeMs - Math.round(1000 * row['Time (s)'])) <= 10, `It took ${timeMs} ms`);
    if (row['3BV']) assert.ok(won);
    if (row.File === 'expert-arbiter.rawvf') assert.deepEqual(clicks, [126, 11, 14]);
    assert.deepEqual(parseReplay(formatReplay(record, 'rawvf')).moves, record.moves);
    assert.equal(reviewGame(parseReplay(formatReplay(record, 'evf'))).timeMs, timeMs);
  });
}
