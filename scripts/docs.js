// Writes the tables of the element reference from those of the source.
import { readFileSync, writeFileSync } from 'node:fs';
import { describeElements } from './reference/describe.js';
import { fillReference, REFERENCE } from './reference/markdown.js';

writeFileSync(REFERENCE, await fillReference(readFileSync(REFERENCE, 'utf8'), await describeElements()));
