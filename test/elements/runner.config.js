import { execFileSync } from 'node:child_process';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import { CHROME_ARGS, chromePath, firefoxPath, xdotoolPath } from '../../scripts/browsers.js';
import { ROOT } from '../../scripts/run.js';
import { startWebKitDriver } from '../support/webkit.js';

const LAUNCHERS = {
  chromium: () => chromeLauncher({ launchOptions: { executablePath: chromePath(), args: CHROME_ARGS } }),
  firefox: () => chromeLauncher({ launchOptions: { browser: 'firefox', executablePath: firefoxPath() } }),
  webkit: async () =>
    webdriverLauncher({
      hostname: '127.0.0.1',
      port: (await startWebKitDriver()).port,
      logLevel: 'error',
      capabilities: { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true },
    }),
};

/** The worker is asked for by URL, so no import is there for esbuild's plugin to point at its source. */
const workerSource = {
  name: 'worker-source',
  serve: ({ path }) => (path === '/src/worker/flagstone-solver.js' ? "import './flagstone-solver.ts';" : undefined),
};

const xMouse = {
  name: 'x-mouse',
  executeCommand: ({ command, payload }) =>
    command === 'xdotool' ? Boolean(execFileSync(xdotoolPath(), payload.map(String))) : undefined,
};

const testFiles = {
  name: 'test-files',
  executeCommand: ({ command }) => (command === 'test-files' ? process.env.FLAGSTONE_TESTS.split(',') : undefined),
};

export default {
  files: 'test/elements/all.js',
  rootDir: ROOT,
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [await LAUNCHERS[process.env.FLAGSTONE_BROWSER ?? 'chromium']()],
  browserStartTimeout: 90_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 480_000,
  testFramework: { config: { timeout: 30_000 } },
  plugins: [
    workerSource,
    xMouse,
    testFiles,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: `${ROOT}tsconfig.json` }),
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
};
