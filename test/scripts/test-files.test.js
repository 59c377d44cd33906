import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { findTests, stageOf } from '../../scripts/test-files.js';

test('a test in a new folder is found, and has a stage that runs it', context => {
  const root = mkdtempSync(join(tmpdir(), 'flagstone-'));
  context.after(() => rmSync(root, { recursive: true }));
  for (const name of [
    'a.test.js',
    'e2e/new/b.test.js',
    'elements/new/c.test.js',
    'new/deep/d.test.js',
    'new/help.js',
  ]) {
    mkdirSync(dirname(join(root, 'test', name)), { recursive: true });
    writeFileSync(join(root, 'test', name), '');
  }
  assert.deepEqual(findTests(root).map(stageOf), ['engines', 'e2e', 'elements', 'engines']);
});
