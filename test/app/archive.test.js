import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { LIMITS, unpack } from '../../src/app/files/archive.ts';

const text = content => new TextEncoder().encode(content);

async function entriesOf(zip, limits, goesOn = async () => true) {
  const entries = [];
  const take = async ({ name, bytes, size }) => void entries.push([name, bytes ? bytes.length : `unread ${size}`]);
  return { stop: await unpack(new Blob([zip]), take, goesOn, { ...LIMITS, ...limits }), entries };
}

test('it gives each file once, packed or not, and leaves an inner archive closed', async () => {
  const inner = zipSync({ 'deep.avf': text('abc') });
  const zip = zipSync({
    folder: { 'a.avf': text('a'.repeat(50_000)) },
    empty: text(''),
    'inner.zip': [inner, { level: 0 }],
  });
  assert.deepEqual(await entriesOf(zip), {
    stop: undefined,
    entries: [
      ['folder/a.avf', 50_000],
      ['empty', 0],
      ['inner.zip', inner.length],
    ],
  });
});

test('the limits go by what is really unpacked, whatever an entry claims', async () => {
  const zip = Buffer.from(zipSync({ large: new Uint8Array(5000), a: text('1'), b: text('22') }));
  zip.writeUInt32LE(1, 22);
  assert.deepEqual((await entriesOf(zip, { entryBytes: 100 })).entries, [
    ['large', 'unread 5000'],
    ['a', 1],
    ['b', 2],
  ]);
  assert.deepEqual(await entriesOf(zip, { entries: 2 }), {
    stop: 'entries',
    entries: [
      ['large', 5000],
      ['a', 1],
    ],
  });
  assert.deepEqual(await entriesOf(zip, { bytes: 5001 }), {
    stop: 'bytes',
    entries: [
      ['large', 5000],
      ['a', 1],
    ],
  });
});

test('an entry that is packed in another way is passed over, and a cut archive keeps what came before', async () => {
  const zip = Buffer.from(
    zipSync({ a: text('1'.repeat(99)), b: text('22'), c: [text('3'.repeat(500)), { level: 0 }] }),
  );
  zip.writeUInt16LE(14, 8);
  assert.deepEqual(await entriesOf(zip.subarray(0, 300)), {
    stop: 'damaged',
    entries: [
      ['a', 'unread 0'],
      ['b', 2],
    ],
  });
});

test('an archive that is cut between two entries is damaged too', async () => {
  const zip = Buffer.from(zipSync({ a: text('1'), '__MACOSX/._a': text('2'), b: text('3') }));
  assert.deepEqual(await entriesOf(zip.subarray(0, zip.lastIndexOf('PK\x03\x04'))), {
    stop: 'damaged',
    entries: [['a', 1]],
  });
});

test('it stops when it is told to', async () => {
  const zip = zipSync(Object.fromEntries(Array.from({ length: 50 }, (_, name) => [name, new Uint8Array(4000)])), {
    level: 0,
  });
  assert.equal((await entriesOf(zip, {}, async () => false)).entries.length, 4);
});

test('a damaged archive never throws', async () => {
  const zip = zipSync({ a: text('abc'.repeat(90)), b: [text('22'), { level: 0 }], c: text('hello') });
  const stops = new Set();
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 6 }),
    async changes => {
      const bytes = zip.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      stops.add((await entriesOf(bytes)).stop);
    },
  );
  await fc.assert(property, { seed: 20240229, numRuns: 300 });
  assert.deepEqual([...stops].sort(), ['damaged', undefined]);
});
