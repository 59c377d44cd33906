const BUNDLED_SOURCE = { find: /^\.\/source\.js$/, replacement: './source.bundled.js' };
const keepExports = { name: 'keep-exports', options: options => ({ ...options, preserveEntrySignatures: 'strict' }) };
/** No element reads a picture, so a page's worker has no reader to carry. */
const withoutReader = {
  name: 'without-reader',
  load: id => (id.endsWith('worker/jobs/picture.ts') ? 'export {}' : undefined),
};

/** A Vite plugin that builds the solver once, for a worker to run and the main thread to import. */
export function sharedWorkerBuild() {
  return {
    name: 'shared-worker-build',
    load: withoutReader.load,
    apply: 'build',
    config: () => ({
      resolve: { alias: [BUNDLED_SOURCE] },
      worker: {
        format: 'es',
        plugins: () => [keepExports, withoutReader],
        rolldownOptions: {
          output: {
            minify: true,
            comments: false,
            // No late file may import the entry: WebKit would run a worker's entry a second time.
            codeSplitting: {
              groups: [
                { name: 'dealing', tags: ['$initial'], test: /src\/(?!worker)/ },
                { name: 'help', test: /jobs\/(help|review)/ },
                { name: 'puzzles', test: /jobs\/(drills|puzzles)/ },
              ],
            },
          },
        },
      },
    }),
  };
}

/** A Vite plugin that makes the solver an entry of the app's own build, so that the rules which both use come once. */
export const workerAsEntry = () => ({
  name: 'worker-as-entry',
  apply: 'build',
  enforce: 'pre',
  config: () => ({ resolve: { alias: [BUNDLED_SOURCE] } }),
  load(id) {
    if (!id.endsWith('?worker&url')) return undefined;
    const file = this.emitFile({ type: 'chunk', id: id.replace(/\?.*/, ''), preserveSignature: 'strict' });
    return `export default import.meta.ROLLUP_FILE_URL_${file};`;
  },
});

/** A Vite plugin that puts the solver inside a script, as one function. `code` is the solver as a script that declares `solver`. */
export const inlineWorker = code => ({
  name: 'inline-worker',
  config: () => ({ resolve: { alias: [{ ...BUNDLED_SOURCE, replacement: './source.inline.js' }] } }),
  resolveId: id => (id === 'virtual:solver' ? `\0${id}` : undefined),
  load: id => (id === '\0virtual:solver' ? `export default function () {\n${code}\nreturn solver;\n}` : undefined),
});
