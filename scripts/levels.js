// Generates the files of levels, or only the named ones: npm run levels -- reasoned
// Players' progress is stored by level number, so released levels must not change.
import { writeFileSync } from 'node:fs';
import { FIRST } from './levels/first.js';
import { PUZZLES } from './levels/puzzles.js';
import { REASONED } from './levels/reasoned.js';
import { ROOT } from './run.js';

const asked = process.argv.slice(2);
for (const [file, set] of Object.entries({ first: FIRST, reasoned: REASONED, puzzles: PUZZLES })) {
  if (asked.length && !asked.includes(file)) continue;
  const { name, note, levelsOf, path = `pegs/levels/${file}`, groups = ['trail', 'tally'] } = set;
  const line = ([picture, about]) => `    '${picture}', // ${about}\n`;
  const lists = groups.map(group => `  ${group}: [\n${levelsOf(group).map(line).join('')}  ],\n`);
  writeFileSync(
    `${ROOT}src/${path}.ts`,
    `// Made by \`npm run levels\`. ${note}\nexport const ${name} = {\n${lists.join('')}};\n`,
  );
}
