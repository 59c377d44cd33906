// Runs every check, or only the named stages and test files: npm test -- lint test/mines/odds.test.js
import { rmSync } from 'node:fs';
import { installPackage, newProject } from '../test/e2e/support/package.js';
import { chromePath, firefoxPath, webKitDriverPath, xdotoolPath, xvfbRunPath } from './browsers.js';
import { ROOT, run, runQuietly } from './run.js';
import { findTests, stageOf } from './test-files.js';

const AT_ONCE = 2;
/** These spend a part of their time waiting for a browser. */
const END_TO_END_AT_ONCE = 3;

const TESTS = findTests(ROOT);
const asked = process.argv.slice(2).map(word => word.replaceAll('\\', '/').replace(/^\.\//, ''));
const [options, names] = [true, false].map(isOption => asked.filter(word => word.startsWith('--') === isOption));
const isNamed = name => !names.length || names.includes(name);

function pick(choices, name) {
  if (!choices[name]) throw new Error(`"${name}" is not a test file, nor one of ${Object.keys(choices).join(', ')}.`);
  return choices[name];
}

/** Node 20 runs no test, and succeeds, when given a folder or no file. */
function testsOf(stage) {
  const files = TESTS.filter(file => stageOf(file) === stage && (isNamed(stage) || isNamed(file)));
  if (!files.length) throw new Error(`The stage ${stage} has no test.`);
  return files;
}

const nodeTests = stage => [
  'node',
  [
    '--import',
    'tsx',
    '--test',
    '--test-reporter=spec',
    `--test-concurrency=${stage === 'e2e' ? END_TO_END_AT_ONCE : AT_ONCE}`,
    ...options,
    ...testsOf(stage),
  ],
];

const RUNNER = ['--config', 'test/elements/runner.config.js'];
const inBrowser = name => ({ FLAGSTONE_BROWSER: name, FLAGSTONE_TESTS: testsOf('elements').join() });
const BROWSERS = {
  chromium: () => chromePath() && ['wtr', RUNNER, inBrowser('chromium')],
  firefox: () => firefoxPath() && ['wtr', RUNNER, inBrowser('firefox')],
  webkit: () =>
    webKitDriverPath() &&
    xdotoolPath() && [xvfbRunPath(), ['-a', '-s', '-screen 0 1280x1024x24', 'wtr', ...RUNNER], inBrowser('webkit')],
};

/** Each stage gives its commands, which do not depend on each other. */
const STAGES = {
  format: () => [['prettier', ['--check', '--log-level', 'warn', '.']]],
  lint: () => [['eslint', ['--max-warnings', '0', '.']]],
  types: () => ['.', 'src/app/install/service-worker'].map(project => ['tsc', ['-p', project]]),
  unused: () => [['knip']],
  build: () => [['node', ['scripts/build.js']]],
  engines: () => [nodeTests('engines')],
  elements: () => (process.env.FLAGSTONE_BROWSERS ?? 'chromium').split(',').map(name => pick(BROWSERS, name)()),
  e2e: () => chromePath() && [...(isNamed('e2e') ? [['node', ['scripts/size.js']]] : []), nodeTests('e2e')],
};

const stages = new Set(
  names.length ? names.map(name => (TESTS.includes(name) ? stageOf(name) : name)) : Object.keys(STAGES),
);
// It tests the build, so it goes last and never without a fresh one.
const endToEnd = stages.delete('e2e') && stages.add('build') && STAGES.e2e();
const queue = [...stages].flatMap(stage => pick(STAGES, stage)().map(command => ({ stage, command })));
const failed = [];

async function workThroughQueue() {
  while (queue.length && !failed.length) {
    const { stage, command } = queue.shift();
    const { passed, output } = await runQuietly(...command);
    console.log(`\n== ${stage}\n${output.trimEnd() || 'Passed.'}`);
    if (!passed) failed.push(stage);
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, workThroughQueue));
if (failed.length) {
  console.error(`\nFailed: ${failed.join(', ')}.`);
  process.exitCode = 1;
} else if (endToEnd) {
  console.log('\n== e2e');
  if (isNamed('e2e')) {
    const project = (process.env.FLAGSTONE_PROJECT = newProject());
    process.on('exit', () => rmSync(project, { recursive: true }));
    installPackage(project);
  }
  for (const command of endToEnd) run(...command);
}
