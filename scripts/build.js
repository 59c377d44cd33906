// Builds everything into dist/, or with the argument "library" only what the npm package holds.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { buildLibrary, licences } from './build/library.js';
import { translationFaults } from './locales/check.js';
import { ROOT } from './run.js';

process.chdir(ROOT);
await buildLibrary();
if (process.argv[2] !== 'library') {
  const faults = await translationFaults();
  if (faults.length) throw new Error(`A translation does not match the English.\n${faults.join('\n')}`);
  rmSync('dist/app', { recursive: true, force: true });
  await build({ logLevel: 'warn' });
  // Copied last, so that the service worker does not list them.
  cpSync('dist/embed', 'dist/app/embed', { recursive: true });
  writeFileSync(
    'dist/app/LICENSES.txt',
    licences([
      'lit',
      'lucide',
      '@noble/hashes',
      '@exodus/bytes',
      '@lit/task',
      'idb-keyval',
      'uqr',
      'fflate',
      'workbox-window',
    ]),
  );
}
