import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../../scripts/run.js';

const eslint = new ESLint({ cwd: ROOT });

/** The rules on imports that `file` would break with this one import, in each of its three forms. */
async function faultsOf(file, path) {
  const forms = [`import '${path}';`, `export type { X } from '${path}';`, `void import('${path}');`];
  const faults = [];
  for (const code of forms) {
    const [{ messages }] = await eslint.lintText(code, { filePath: `${ROOT}src/${file}` });
    faults.push([...new Set(messages.map(({ ruleId }) => ruleId.split('/').pop()))].join());
  }
  return faults;
}

for (const [what, file, path, rule] of [
  ['an engine imports a later layer', 'mines/new.ts', '../page/keys.js', 'no-restricted-paths'],
  ['an element imports storage', 'elements/shared/new.ts', '../../storage/locks.js', 'no-restricted-paths'],
  ['one engine imports the other', 'pegs/new.ts', '../mines/index.js', 'no-restricted-paths'],
  ['one board imports the other', 'elements/peg-board/new.ts', '../mine-board/speech.js', 'no-restricted-paths'],
  ['the app imports an element’s insides', 'app/new.ts', '../elements/shared/game.js', 'no-restricted-paths'],
  ['a folder of the app imports one above it', 'app/data/new.ts', '../ui/notices.js', 'no-restricted-paths'],
  ['a file closes a circle', 'core/phrases.ts', './session.js', 'no-import-circles'],
  [
    'a file closes a circle through an import()',
    'app/screens/menu/help.ts',
    '../play/game-screen.js',
    'no-import-circles',
  ],
]) {
  test(`ESLint objects when ${what}, by an import, a type or import()`, async () => {
    assert.deepEqual(await faultsOf(file, path), [rule, rule, rule]);
  });
}

test('ESLint lets the app import an element’s entry', async () => {
  assert.deepEqual(await faultsOf('app/new.ts', '../elements/peg-board/index.js'), ['', '', '']);
});
