import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noImportCircles } from './scripts/lint/no-import-circles.js';

/** Each folder of src/ and the folders it may import. */
const MAY_IMPORT = {
  core: [],
  mines: ['core'],
  pegs: ['core'],
  console: ['core', 'mines'],
  picture: ['core', 'mines'],
  worker: ['core', 'mines', 'pegs', 'picture'],
  page: ['core', 'mines', 'pegs'],
  storage: ['core', 'mines', 'pegs'],
  coach: ['core', 'mines', 'worker', 'page'],
  elements: ['core', 'mines', 'pegs', 'worker', 'page', 'coach'],
  embed: ['page', 'elements'],
  app: ['core', 'mines', 'pegs', 'picture', 'worker', 'page', 'coach', 'elements', 'storage'],
};
/** The folders of app/, from the top down. Each may import only those after it. */
const APP_LAYERS = [
  'shell',
  'translations',
  'screens',
  'files',
  'share',
  'given',
  'learn',
  'games',
  'install',
  'travel',
  'widgets',
  'ui',
  'settings',
  'data',
  'locales',
  'base',
];
const DOM_FREE = ['core', 'mines', 'pegs', 'console', 'picture'];
const EVERYWHERE = ['console', 'TextDecoder', 'TextEncoder', 'atob', 'btoa'];

const inSource = (...paths) => paths.map(path => `${import.meta.dirname}/src/${path}`);
const MINES = inSource('mines', 'page/mine-board', 'elements/mine-board');
const PEGS = inSource('pegs', 'page/peg-board', 'elements/peg-board');
const BOARDS = inSource('page/mine-board', 'elements/mine-board', 'page/peg-board', 'elements/peg-board');

/** Code in `target` may not import `from`, not even a type or by `import()`. */
const ZONES = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
    target: inSource(folder),
    from: inSource(...Object.keys(MAY_IMPORT).filter(other => other !== folder && !allowed.includes(other))),
    message: `${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
  })),
  ...APP_LAYERS.slice(1).map((folder, index) => ({
    target: inSource(`app/${folder}`),
    from: inSource(...APP_LAYERS.slice(0, index + 1).map(above => `app/${above}`)),
    message: `In app/, imports point down: ${APP_LAYERS.join(', ')}.`,
  })),
  { target: MINES, from: PEGS, message: 'The two games never import each other.' },
  { target: PEGS, from: MINES, message: 'The two games never import each other.' },
  { target: inSource('elements/shared'), from: BOARDS, message: 'What both elements share imports neither.' },
  {
    target: inSource('app'),
    from: inSource('elements'),
    except: ['./mine-board/index.ts', './peg-board/index.ts', './mine-drill/index.ts', './locales'],
    message: 'The app uses the elements only as any page could.',
  },
];

export default ts.config(
  { ignores: ['dist/'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], litA11y.configs.recommended],
    plugins: { 'import-x': importX, flagstone: { rules: { 'no-import-circles': noImportCircles } } },
    settings: { 'import-x/resolver-next': [createTypeScriptImportResolver()] },
    rules: {
      // `LateStrings` is declared empty, and filled in from above.
      '@typescript-eslint/no-empty-object-type': ['error', { allowWithName: '^LateStrings$' }],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-restricted-paths': ['error', { zones: ZONES }],
      'flagstone/no-import-circles': 'error',
    },
  },
  {
    // An element's properties are made from its table of options, and an interface of the same name gives their types.
    files: ['src/elements/*/*-{board,drill}.ts'],
    rules: { '@typescript-eslint/no-unsafe-declaration-merging': 'off' },
  },
  {
    files: ['src/app/**'],
    ignores: ['src/app/{locales,translations}/**', '**/en.ts', 'src/app/learn/strings.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(MemberExpression, VariableDeclarator) > Identifier[name=/^(strings|learnStrings|formats|dates)$/]:not(:function *, PropertyDefinition *)',
          message: 'The language can change, so read its words where they are used.',
        },
      ],
    },
  },
  {
    files: DOM_FREE.map(folder => `src/${folder}/**`),
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!\\.|@noble/hashes/|@exodus/bytes/)',
              message: 'The engines need no package, but for SHA-1 and decoding.',
            },
          ],
        },
      ],
      'no-restricted-globals': ['error', ...Object.keys(globals.browser).filter(name => !EVERYWHERE.includes(name))],
    },
  },
  {
    files: ['src/{core,mines,pegs,picture}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seed.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['test/elements/**'],
    languageOptions: { globals: globals.mocha },
  },
);
