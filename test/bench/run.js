// Runs every benchmark against the build, or only the named ones: npm run bench -- solver pegs
// With --beside COMMIT it also builds that commit, and runs the two by turns, --rounds times, on the benchmarks that both have.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../../scripts/run.js';
import { figure, mean } from './measure.js';

const ALL = [
  'solver',
  'explain',
  'grades',
  'worst',
  'puzzles',
  'picture',
  'clicks',
  'imports',
  'pegs',
  'reasons',
  'browser',
  'drills',
  'wins',
  'scale',
  'start',
];
/** These only visit a build's pages, so they can measure a commit from before they were written. */
const FOR_ANY_COMMIT = ['scale', 'start'];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: 'string' }, rounds: { type: 'string', default: '2' } },
});
for (const name of positionals) if (!ALL.includes(name)) throw new Error(`"${name}" is not one of ${ALL.join(', ')}.`);

function buildCommit(commit) {
  const folder = mkdtempSync(join(tmpdir(), 'flagstone-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  execFileSync('git', ['clone', '--quiet', '--no-checkout', ROOT, folder]);
  execFileSync('git', ['checkout', '--quiet', commit], { cwd: folder });
  execFileSync('npm', ['run', 'build'], { cwd: folder });
  return folder;
}

/** Each in a process of its own, so that neither build is warmed up by the other. */
async function measure(name, dist, onFigure) {
  const child = fork(new URL(`${name}.js`, import.meta.url), { env: { ...process.env, FLAGSTONE_DIST: dist } });
  child.on('message', onFigure);
  const [status] = await once(child, 'close');
  if (status) process.exit(status);
}

const print = (label, text) => console.log(`${label.padEnd(56)} ${text}`);

const firstNumberIn = text => parseFloat(/\d[\d.]*/.exec(text));

/** With its range over the rounds. A range that holds 1 is no sign of a difference. */
function ratioOf(theirs, ours) {
  const rounds = ours.map((value, round) => value / theirs[round]);
  const [ratio, least, most] = [mean(ours) / mean(theirs), Math.min(...rounds), Math.max(...rounds)].map(figure);
  return `ratio ${ratio} (${least} to ${most})`;
}

async function compare(name, builds) {
  const figures = new Map();
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) {
      await measure(name, builds[side], ({ label, text }) => {
        if (!figures.has(label)) figures.set(label, [[], []]);
        figures.get(label)[side].push(text);
      });
    }
  }
  for (const [label, sides] of figures) {
    print(label, sides[0].length ? ratioOf(...sides.map(texts => texts.map(firstNumberIn))) : 'new');
    sides.forEach((texts, side) => texts.forEach(text => print(`    ${side ? 'this build' : values.beside}`, text)));
  }
}

const other = values.beside && buildCommit(values.beside);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. A ± is a 95% confidence interval.`);
for (const name of positionals.length ? positionals : ALL) {
  const isShared = other && (FOR_ANY_COMMIT.includes(name) || existsSync(`${other}/test/bench/${name}.js`));
  console.log(`\n== ${name}${other && !isShared ? `, which ${values.beside} does not have` : ''}`);
  if (isShared) await compare(name, [`${other}/dist`, `${ROOT}dist`]);
  else await measure(name, `${ROOT}dist`, ({ label, text }) => print(label, text));
}
