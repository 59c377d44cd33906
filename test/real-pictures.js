// Reads a folder of screenshots of other programs, which are not in the repository: npm run pictures -- FOLDER
// Beside each picture is NAME.txt, with its true rows. It fails if fewer than five in six are right, or one is wrong and sure.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { launchOptions } from '../scripts/browsers.js';
import { decode, judge } from './support/screenshots.js';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of pictures: npm run pictures -- FOLDER');

const truthOf = name => join(folder, name.replace(/\.\w+$/, '.txt'));
const names = readdirSync(folder).filter(name => /\.(png|jpe?g|webp)$/.test(name) && existsSync(truthOf(name)));
if (!names.length) throw new Error(`${folder} has no picture with its rows beside it.`);

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
const verdicts = [];
for (const name of names) {
  const picture = await decode(page, `data:;base64,${readFileSync(join(folder, name), 'base64')}`);
  const before = process.cpuUsage();
  const verdict = judge(picture, readFileSync(truthOf(name), 'utf8').match(/^[0-8HF]+(?=\r?$)/gm));
  const { user, system } = process.cpuUsage(before);
  console.log(
    name.padEnd(26),
    verdict.padEnd(20),
    `${picture.width}×${picture.height}, ${Math.round((user + system) / 1000)} ms`,
  );
  verdicts.push(verdict);
  // The looks that most players will bring.
  if (/^(classic|xp)-/.test(name) && verdict !== 'right') process.exitCode = 1;
}
await browser.close();

const right = verdicts.filter(verdict => verdict === 'right').length;
console.log(`${right} of ${names.length} are right.`);
if (6 * right < 5 * names.length || verdicts.includes('wrong and sure')) process.exitCode = 1;
