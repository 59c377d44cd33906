// Prints the gzipped sizes of the build beside their budgets, and fails if one is over.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from './run.js';

const KB = 1024;
const read = path => readFileSync(join(ROOT, path), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(match => match[1]);

/** Files with all that they import statically. */
function withImports(paths) {
  const all = new Set(paths);
  for (const path of all) {
    for (const name of matches(read(path), /(?:from|import)\s*["'](\.[^"']+)["']/g)) all.add(join(dirname(path), name));
  }
  return [...all];
}

const inApp = name => join('dist/app', name);
const firstScreen = ['index.html', ...matches(read(inApp('index.html')), /"(\.\/assets\/[^"]+)"/g)].map(inApp);
const offline = ['sw.js', ...new Set(matches(read(inApp('sw.js')), /"url":"([^"]+\.(?:js|css|html))"/g))].map(inApp);

const BUDGETS = [
  ['mine-board.js', withImports([join('dist/embed/mine-board.js')]), 24],
  ['peg-board.js', withImports([join('dist/embed/peg-board.js')]), 16],
  ["The app's first screen", withImports(firstScreen), 40],
  ["The app's offline code", withImports(offline), 100],
];

for (const [name, files, budget] of BUDGETS) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(read(file), { level: 9 }).length, 0);
  const over = bytes > budget * KB;
  console.log(
    `${name.padEnd(24)} ${(bytes / KB).toFixed(1).padStart(5)} KB of ${budget} KB (${bytes} bytes, ${files.length} files)${over ? ' OVER BUDGET' : ''}`,
  );
  if (over) process.exitCode = 1;
}
