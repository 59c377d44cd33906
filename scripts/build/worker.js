const keepExports = { name: 'keep-exports', options: options => ({ ...options, preserveEntrySignatures: 'strict' }) };

/** A Vite plugin that builds the solver as one file, which a worker can run and the main thread can import. */
export function singleFileWorker() {
  return {
    name: 'single-file-worker',
    apply: 'build',
    config: () => ({
      resolve: { alias: [{ find: /^\.\/source\.js$/, replacement: './source.bundled.js' }] },
      worker: {
        format: 'es',
        plugins: () => [keepExports],
        rolldownOptions: { output: { minify: true, comments: false } },
      },
    }),
  };
}
