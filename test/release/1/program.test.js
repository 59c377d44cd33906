import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { usePackage } from '../../e2e/support/package.js';

const { write, node, tsc } = usePackage();

test('a strict TypeScript program for the first release compiles against the tarball, and runs', () => {
  write('program.ts', readFileSync(new URL('program.ts', import.meta.url)));
  write(
    'required.cts',
    `import minesweep = require('flagstone/console');
    const ms = minesweep();
    ms.createGame(4, 4);
    console.log(ms.freeSpaces().length + ' free');`,
  );
  assert.equal(tsc('--target', 'es2022', 'program.ts', 'required.cts'), '');
  assert.match(node('program.js'), /The program ran\.\n$/);
  assert.equal(node('required.cjs'), '8 free\n');
});

test('the files that the first release named are still in the package', () => {
  write(
    'files.cjs',
    `for (const name of ['mine-board', 'peg-board', 'minesweep']) require.resolve('flagstone/dist/embed/' + name + '.js');
    const { modules } = require('flagstone/custom-elements.json');
    console.log(require('flagstone/package.json').name, ...modules.map(module => module.declarations[0].tagName));`,
  );
  assert.equal(node('files.cjs'), 'flagstone mine-board peg-board mine-drill\n');
});
