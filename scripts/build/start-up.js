import { dirname, relative } from 'node:path';

/** The folders of src/ that a first move needs. A folder inside one of them is not thereby listed. */
const START_UP = [
  ...['core', 'mines', 'mines/rules', 'pegs', 'storage', 'worker', 'page', 'page/mine-board', 'page/peg-board'],
  ...['', '/assist', '/grid', '/input', '/locales'].map(inner => `elements/mine-board${inner}`),
  'elements/shared',
  ...['base', 'data', 'games', 'locales', 'settings', 'shell', 'shell/first-paint', 'ui'].map(name => `app/${name}`),
  ...['app/screens/play', 'app/screens/mines'],
  // Of these folders, only single files.
  ...['text-grid', 'mine-position', 'lines', 'refusals'].map(name => `mines/formats/${name}.ts`),
  ...['mines/explain/explanation.ts', 'app/install/install.ts'],
];

/** A Vite plugin that fails the build if anything that is not in `allowed` gets into the first script. */
export const startUpList = (source, allowed = START_UP) => ({
  name: 'start-up-list',
  apply: 'build',
  generateBundle(_, bundle) {
    const first = new Set(
      Object.values(bundle).filter(chunk => chunk.isEntry && !/\/worker\//.test(chunk.facadeModuleId)),
    );
    for (const chunk of first) for (const name of chunk.imports) first.add(bundle[name]);
    const ids = [...first].flatMap(({ modules }) => Object.keys(modules).filter(id => modules[id].renderedLength));
    const nameOf = id => relative(source, id.replace(/\?.*/, '')).replaceAll('\\', '/');
    const isStray = id =>
      id.startsWith(source) && ![nameOf(id), dirname(nameOf(id))].some(name => allowed.includes(name));
    const faults = ids.filter(isStray).flatMap(id =>
      this.getModuleInfo(id)
        .importers.filter(importer => ids.includes(importer))
        .map(importer => `${nameOf(importer)} imports ${nameOf(id)}`),
    );
    if (ids.some(isStray))
      this.error(
        `The first script has more than scripts/build/start-up.js lists. Use import().\n${faults.join('\n') || ids.filter(isStray).map(nameOf)}`,
      );
  },
});
