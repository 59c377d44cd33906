import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { usePackage } from '../../e2e/support/package.js';

const { write, node, tsc } = usePackage();
const textOf = name => readFileSync(new URL(name, import.meta.url), 'utf8');

/** A program that words every documented key of `strings`, from every documented value. */
function wordEverything() {
  const keys = JSON.parse(textOf('strings.json'));
  const worded = tag =>
    Object.entries(keys[tag]).map(
      ([key, values]) => `${key}: (${values.length ? `{ ${values} }` : ''}) => \`\${[${values}]}\``,
    );
  return `import type { MineStrings } from 'flagstone/mine-board';
    import type { PegStrings } from 'flagstone/peg-board';
    export const mines: MineStrings = { ${worded('mine-board')} };
    export const pegs: PegStrings = { ${worded('peg-board')} };`;
}

test('a strict TypeScript program for the second release compiles against the tarball, and runs', () => {
  write('program.ts', textOf('program.ts'));
  write('strings.ts', wordEverything());
  assert.equal(tsc('--target', 'es2022', 'program.ts', 'strings.ts'), '');
  assert.match(node('program.js'), /The program ran\.\n$/);
});

test('the files that the second release named are still in the package', () => {
  const languages = ['ar', 'de', 'es', 'ja', 'ru', 'zh'].flatMap(code => [
    `locales/${code}`,
    `dist/embed/locales/${code}.js`,
  ]);
  const names = ['jsx', 'vue', 'worker', ...languages];
  write('files.cjs', `console.log(${JSON.stringify(names)}.map(name => require.resolve('flagstone/' + name)).length);`);
  assert.equal(node('files.cjs'), '15\n');
});
