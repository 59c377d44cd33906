import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src/ and the folders it may import. */
const MAY_IMPORT = {
  core: [],
  mines: ['core'],
  pegs: ['core'],
  console: ['core', 'mines'],
  worker: ['core', 'mines', 'pegs'],
  storage: ['core', 'mines', 'pegs'],
  elements: ['core', 'mines', 'pegs', 'worker'],
  app: ['core', 'mines', 'pegs', 'worker', 'elements', 'storage'],
};
const DOM_FREE = ['core', 'mines', 'pegs', 'console'];
const EVERYWHERE = ['console', 'TextDecoder', 'TextEncoder', 'atob', 'btoa'];

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const banned = Object.keys(MAY_IMPORT).filter(other => other !== folder && !allowed.includes(other));
  const outward = `^(\\.\\.\\x2f)+(${banned.join('|')})\\x2f`;
  const pattern = DOM_FREE.includes(folder) ? `${outward}|^[^.]` : outward;
  const message = `${folder} may import only: ${allowed.join(', ') || 'itself'}.`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: pattern, message }] }],
      'no-restricted-syntax': ['error', { selector: `ImportExpression[source.value=/${pattern}/]`, message }],
    },
  };
});

export default ts.config(
  { ignores: ['dist/'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], litA11y.configs.recommended],
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  ...layers,
  {
    files: DOM_FREE.map(folder => `src/${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', ...Object.keys(globals.browser).filter(name => !EVERYWHERE.includes(name))],
    },
  },
  {
    files: ['src/{core,mines,pegs}/**'],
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
