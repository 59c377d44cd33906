const keepExports = { name: 'keep-exports', options: options => ({ ...options, preserveEntrySignatures: 'strict' }) };

/** A Vite plugin that builds the solver once, for a worker to run and the main thread to import. */
export function sharedWorkerBuild() {
  return {
    name: 'shared-worker-build',
    apply: 'build',
    config: () => ({
      resolve: { alias: [{ find: /^\.\/source\.js$/, replacement: './source.bundled.js' }] },
      worker: {
        format: 'es',
        plugins: () => [keepExports],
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
