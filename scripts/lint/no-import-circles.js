// An ESLint rule. Those of the import plugins pass over imports of types, which tie files together just as much.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** The one circle allowed: a board's context makes the controllers, and each names its type. */
const isOfTypes = (text, pos) => text.startsWith('import type', text.lastIndexOf('import', pos));

/** The source files that `text` imports in any way, each with where it does so. */
function importsOf(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
    .filter(({ fileName, pos }) => !(fileName.endsWith('/context.js') && isOfTypes(text, pos)))
    .map(({ fileName, pos }) => ({ file: resolve(dirname(file), fileName.replace(/js$/, 'ts')), pos }));
}

const known = new Map();

function importsOnDisk(file) {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (known.get(file)?.text !== text) known.set(file, { text, imports: importsOf(file, text) });
  return known.get(file).imports;
}

/** A chain of imports from `file` to `goal`, if there is one that avoids the files already `tried`. */
function chainTo(goal, file, tried) {
  if (file === goal) return [file];
  if (tried.has(file)) return undefined;
  tried.add(file);
  for (const next of importsOnDisk(file)) {
    const rest = chainTo(goal, next.file, tried);
    if (rest) return [file, ...rest];
  }
  return undefined;
}

export const noImportCircles = {
  meta: { type: 'problem', schema: [] },
  create: context => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      const tried = new Set();
      for (const { file, pos } of importsOf(filename, sourceCode.text)) {
        const chain = chainTo(filename, file, tried)?.map(each => relative(cwd, each));
        if (chain)
          context.report({ loc: sourceCode.getLocFromIndex(pos), message: `An import circle: ${chain.join(' → ')}` });
      }
    },
  }),
};
