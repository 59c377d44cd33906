import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { CODES } from '../locales/check.js';
import { describeElements } from '../reference/describe.js';
import { jsxTypes, vueTypes } from '../reference/framework-types.js';
import { manifestOf } from '../reference/manifest.js';
import { run } from '../run.js';
import { minifyTemplates } from './minify.js';
import { inlineWorker, sharedWorkerBuild } from './worker.js';

const BANNER = '/*! Includes Lit (BSD-3-Clause) and Lucide (ISC): see LICENSES.txt */';

/** Every build leaves what the others put in the same folder. */
function bundle(outDir, lib, output, options = {}, { plugins = [sharedWorkerBuild()], define, write } = {}) {
  return build({
    configFile: false,
    logLevel: 'warn',
    base: './',
    publicDir: false,
    plugins: [minifyTemplates(), ...plugins],
    define,
    build: {
      write,
      outDir,
      emptyOutDir: false,
      assetsDir: '',
      target: 'es2022',
      sourcemap: true,
      lib,
      rolldownOptions: { output, ...options },
    },
  });
}

/** Each element is bundled by itself: a chunk shared between the two would cost every page a request and bytes. */
function bundleElement(tag) {
  const lib = { entry: `src/elements/${tag}/index.ts`, formats: ['es'], fileName: () => `${tag}.js` };
  const postBanner = ({ isEntry }) => (isEntry ? BANNER : '');
  const output = { minify: true, comments: false, chunkFileNames: `${tag}-[hash].js`, postBanner };
  return bundle('dist/embed', lib, output, { preserveEntrySignatures: 'allow-extension' });
}

/** A script that works with `type="module"` or without. It is ASCII, since its page may name no encoding. */
function bundleClassic(entry, file, more, output) {
  const lib = { entry, formats: ['iife'], name: 'solver', fileName: () => file };
  return bundle(
    'dist/embed',
    lib,
    {
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
      comments: false,
      ...output,
    },
    {},
    more,
  );
}

async function bundleFrame() {
  const [{ output }] = await bundleClassic('src/worker/flagstone-solver.ts', 'solver.js', { write: false });
  await bundleClassic(
    'src/embed/flagstone.ts',
    'flagstone.js',
    { plugins: [inlineWorker(output[0].code)] },
    { postBanner: BANNER },
  );
  await bundleClassic('src/embed/frame.ts', 'frame.js', { define: { LANGUAGES: JSON.stringify(CODES) } });
  cpSync('src/embed/frame.html', 'dist/embed/frame.html');
}

const CONSOLE_TYPES = `import type { MinesweepFactory } from './lib/console/index.js' with { 'resolution-mode': 'import' };
declare const minesweep: MinesweepFactory;
export = minesweep;
`;

export async function buildLibrary() {
  for (const folder of ['lib', 'embed']) rmSync(`dist/${folder}`, { recursive: true, force: true });
  run('tsc', ['-p', 'scripts/build/tsconfig.json']);
  await bundle('dist/lib/page', { entry: 'src/page/icons.ts', formats: ['es'], fileName: () => 'icons.js' });
  // As one file, since some bundlers cannot split a worker's code.
  const solver = { entry: 'src/worker/flagstone-solver.ts', formats: ['es'], fileName: () => 'flagstone-solver.js' };
  await bundle('dist/lib/worker', solver, { codeSplitting: false });
  await bundleElement('mine-board');
  await bundleElement('peg-board');
  await bundleElement('mine-drill');
  await bundleFrame();
  for (const code of CODES) await bundleClassic(`src/elements/locales/${code}/index.ts`, `locales/${code}.js`);
  await bundle(
    'dist/embed',
    {
      entry: 'src/console/global.ts',
      formats: ['iife'],
      name: 'unused',
      fileName: () => 'minesweep.js',
    },
    { postBanner: '(commonJs => {', postFooter: "})(typeof module === 'object' && module?.exports && module);" },
  );
  await bundle(
    'dist',
    { entry: 'src/console/index.ts', formats: ['cjs'], fileName: () => 'console.cjs' },
    { exports: 'default' },
  );
  writeFileSync('dist/console.d.cts', CONSOLE_TYPES);
  const manifest = manifestOf(await describeElements());
  writeFileSync('dist/custom-elements.json', JSON.stringify(manifest, null, 2));
  for (const [name, types] of Object.entries({ jsx: jsxTypes, vue: vueTypes })) {
    writeFileSync(`dist/${name}.d.ts`, types(manifest));
    writeFileSync(`dist/${name}.js`, 'export {};\n');
  }
  // Under the package's own "type", Node would take minesweep.js for a module, and require() would give nothing.
  writeFileSync('dist/embed/package.json', '{}\n');
  writeFileSync('dist/embed/LICENSES.txt', licences(['lit', 'lucide']));
}

/** The project's licence, then those of the packages that are bundled with it. */
export function licences(packages) {
  const theirs = packages.map(name => {
    const file = readdirSync(`node_modules/${name}`).find(entry => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
  });
  return [`Flagstone\n\n${readFileSync('LICENSE', 'utf8')}`, ...theirs].join('\n\n');
}
