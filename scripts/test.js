// Runs every check, or only the named stages: npm test -- engines elements
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromePath, firefoxPath, webKitDriverPath, xdotoolPath, xvfbRunPath } from './browsers.js';
import { ROOT, run } from './run.js';

/** Node 20 runs no test, and succeeds, when given a folder. */
function nodeTests(folders, options = []) {
  const inFolder = folder =>
    readdirSync(join(ROOT, 'test', folder), { recursive: true }).map(name => join('test', folder, name));
  const files = folders.flatMap(inFolder).filter(name => name.endsWith('.test.js'));
  if (!files.length) throw new Error(`There is no test in ${folders.join(', ')}.`);
  run('node', ['--import', 'tsx', '--test', '--test-reporter=spec', ...options, ...files.sort()]);
}

const RUNNER = ['--config', 'test/elements/runner.config.js'];
const BROWSERS = {
  chromium: () => run('wtr', RUNNER, { CHROME_PATH: chromePath() }),
  firefox: () => firefoxPath() && run('wtr', RUNNER, { FLAGSTONE_BROWSER: 'firefox' }),
  webkit: () =>
    webKitDriverPath() &&
    xdotoolPath() &&
    run(xvfbRunPath(), ['-a', '-s', '-screen 0 1280x1024x24', 'wtr', ...RUNNER], { FLAGSTONE_BROWSER: 'webkit' }),
};

const STAGES = {
  format: () => run('prettier', ['--check', '--log-level', 'warn', '.']),
  lint: () => run('eslint', ['--max-warnings', '0', '.']),
  types: () => ['.', 'src/app/install/service-worker'].forEach(project => run('tsc', ['-p', project])),
  engines: () => nodeTests(['core', 'mines', 'pegs', 'console', 'storage', 'app'], ['--test-concurrency=2']),
  elements: () => (process.env.FLAGSTONE_BROWSERS ?? 'chromium').split(',').forEach(name => pick(BROWSERS, name)()),
  build: () => ['build', 'size'].forEach(script => run('node', [`scripts/${script}.js`])),
  e2e: () => chromePath() && nodeTests(['e2e'], ['--test-concurrency=2']),
};

function pick(choices, name) {
  if (!choices[name]) throw new Error(`"${name}" is not one of ${Object.keys(choices).join(', ')}.`);
  return choices[name];
}

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(STAGES)) {
  const stage = pick(STAGES, name);
  console.log(`\n== ${name}`);
  stage();
}
