import { readdirSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript';
import { ROOT } from '../run.js';
import { faultsOf } from './compare.js';

const FEATURES = readdirSync(`${ROOT}src/app`, { recursive: true })
  .map(name => `app/${name.replaceAll('\\', '/').replace(/\.ts$/, '')}`)
  .filter(path => /^app\/(?!locales|learn).*\/en$/.test(path));

const ofMineBoard = (...folders) => Object.fromEntries(folders.map(name => [`elements/mine-board/${name}/en`, 'en']));

/** Each file of a translation, with the export that it has, and the English exports that it stands for. */
const FILES = {
  'elements/locales/CODE/mines': ['mines', ofMineBoard('locales', 'loss', 'analysis')],
  'elements/locales/CODE/mine-hints': ['mineHints', { 'elements/mine-board/assist/pages/en': 'en' }],
  'elements/locales/CODE/mine-puzzles': ['minePuzzles', ofMineBoard('puzzle', 'rulings', 'what-if')],
  'elements/locales/CODE/peg-hints': ['pegHints', { 'elements/peg-board/assist/pages/en': 'en' }],
  'elements/locales/CODE/file-refusals': [
    'fileRefusals',
    {
      'mines/formats/refusals': 'FILE_REFUSALS',
      'mines/formats/board-refusals': 'BOARD_REFUSALS',
      'mines/formats/replays/refusals': 'REPLAY_REFUSALS',
    },
  ],
  'elements/locales/CODE/coach': ['coach', { 'coach/en': 'en' }],
  'elements/locales/CODE/pegs': ['pegs', { 'elements/peg-board/locales/en': 'en' }],
  'elements/locales/CODE/refusals': [
    'refusals',
    {
      'core/refusals': 'VALUE_REFUSALS',
      'mines/refusals': 'MINE_REFUSALS',
      'page/refusals': 'OPTION_REFUSALS',
    },
  ],
  'app/translations/CODE/play': ['play', { 'app/locales/en': 'en' }],
  'app/translations/CODE/features': ['features', Object.fromEntries(FEATURES.map(path => [path, 'en']))],
  'app/translations/CODE/learn': ['learn', { 'app/learn/en': 'en' }],
  'app/translations/CODE/refusals': [
    'refusals',
    { 'storage/refusals': 'STORAGE_REFUSALS', 'app/base/link-refusals': 'LINK_REFUSALS' },
  ],
};

export const CODES = readdirSync(`${ROOT}src/elements/locales`).filter(name => !name.includes('.'));

const sourceOf = path => `${ROOT}src/${path}.ts`;
const load = path => tsImport(`../../src/${path}.ts`, import.meta.url);

function compile(codes) {
  const { options } = ts.getParsedCommandLineOfConfigFile(`${ROOT}tsconfig.json`, { types: ['vite/client'] }, ts.sys);
  return ts.createProgram(
    codes.map(code => sourceOf(`app/translations/${code}/index`)),
    options,
  );
}

function typeErrors(program) {
  const host = { getCanonicalFileName: name => name, getCurrentDirectory: () => ROOT, getNewLine: () => '\n' };
  return program
    .getSourceFiles()
    .filter(({ fileName }) => /\/(locales|translations)\//.test(fileName))
    .flatMap(file => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map(diagnostic => ts.formatDiagnostic(diagnostic, host).trim());
}

/** What is wrong with these translations: a missing key, a wrong placeholder, or one that is left out. */
export async function translationFaults(codes = CODES) {
  const program = compile(codes);
  const errors = typeErrors(program);
  if (errors.length) return errors;
  const checker = program.getTypeChecker();
  const tools = { checker, random: (await load('core/random')).seededRandom('locales') };
  const faults = new Map();
  for (const [pattern, [name, originals]] of Object.entries(FILES)) {
    const files = codes.map(code => pattern.replace('CODE', code));
    const translations = await Promise.all(files.map(load));
    for (const [path, exported] of Object.entries(originals)) {
      const english = (await load(path))[exported];
      const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(path)));
      const type = checker.getTypeOfSymbol(checker.tryGetMemberInModuleExports(exported, module));
      files.forEach((file, index) => {
        const translated = Object.fromEntries(Object.keys(english).map(key => [key, translations[index][name][key]]));
        for (const fault of faultsOf({ english, translated, type, path: `src/${file}.ts: ${name}` }, tools))
          faults.set(...fault);
      });
    }
  }
  return [...faults].map(fault => fault.join(' '));
}
