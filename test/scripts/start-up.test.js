import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { build } from 'vite';
import { startUpList } from '../../scripts/build/start-up.js';

async function buildWith(main) {
  const root = realpathSync(mkdtempSync(`${tmpdir()}/start-up-`));
  for (const folder of ['shell', 'late']) mkdirSync(`${root}/${folder}`);
  writeFileSync(`${root}/shell/main.js`, main);
  writeFileSync(`${root}/late/feature.js`, 'console.log("late");');
  const options = { write: false, rolldownOptions: { input: `${root}/shell/main.js` } };
  return build({
    root,
    configFile: false,
    logLevel: 'silent',
    build: options,
    plugins: [startUpList(root, ['shell'])],
  }).finally(() => rmSync(root, { recursive: true }));
}

test('the build names the import that brings a late folder into the first script', async () => {
  await buildWith('import("../late/feature.js");');
  await assert.rejects(
    buildWith('import "../late/feature.js"; console.log(1);'),
    /shell\/main\.js imports late\/feature\.js/,
  );
});
