import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { describeElements } from '../../scripts/reference/describe.js';
import { fillReference, REFERENCE } from '../../scripts/reference/markdown.js';

test('the element reference is what the tables give; if not, run npm run docs', async () => {
  const text = readFileSync(REFERENCE, 'utf8');
  assert.equal(text, await fillReference(text, await describeElements()));
});
