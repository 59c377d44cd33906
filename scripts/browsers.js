import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { run } from './run.js';

const isRoot = process.getuid?.() === 0;

/** Chrome heeds only its last such list, so this one repeats what the drivers turn off and the tests rely on. */
const UNWANTED_FEATURES = [
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  ...['HttpsUpgrades', 'LensOverlay', 'PaintHolding', 'Translate'],
  // Two hidden pages for every window, which take a third of a short test's time.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
];

export const CHROME_ARGS = [
  `--disable-features=${UNWANTED_FEATURES}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** The first of `names` that is a file, or a program on the PATH. */
export function findProgram(...names) {
  const folders = ['', ...(process.env.PATH ?? '').split(delimiter)];
  return names.flatMap(name => folders.map(folder => join(folder, name))).find(existsSync);
}

/** Installs Debian packages where that is possible without asking, and says whether it was. */
function aptInstall(...packages) {
  if (!isRoot || !findProgram('apt-get')) return false;
  console.log(`Installing ${packages.join(', ')} with apt…`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', ...packages], { DEBIAN_FRONTEND: 'noninteractive' });
  return true;
}

function findChrome() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, where there is no file.`);
  return (
    CHROME_PATH ||
    findProgram(
      ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:/Program Files/Google/Chrome/Application/chrome.exe',
      'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe',
      chromium.executablePath(),
    )
  );
}

export function chromePath() {
  if (!findChrome()) {
    console.log('No Chrome or Chromium was found, so one is being fetched. Set CHROME_PATH to use your own.');
    if (!aptInstall('chromium', 'chromium-headless-shell')) run('playwright-core', ['install', 'chromium']);
  }
  return findChrome();
}

function needProgram(names, packages) {
  if (!findProgram(...names)) aptInstall(...packages);
  const path = findProgram(...names);
  if (!path) throw new Error(`${names[0]} was not found. On Debian, install ${packages.join(' and ')}.`);
  return path;
}

export const firefoxPath = () => needProgram(['firefox-esr', 'firefox'], ['firefox-esr']);
export const webKitDriverPath = () => needProgram(['WebKitWebDriver'], ['webkit2gtk-driver']);
export const xdotoolPath = () => needProgram(['xdotool'], ['xdotool']);
export const xvfbPath = () => needProgram(['Xvfb'], ['xvfb']);
export const xvfbRunPath = () => needProgram(['xauth'], ['xauth']) && needProgram(['xvfb-run'], ['xvfb']);

/** Installs the fonts where they are missing and that is possible. Elsewhere a page falls back to another. */
export function installFonts(packageByFamily) {
  const families = findProgram('fc-list') ? String(execFileSync('fc-list', [':', 'family'])).split(/[,\n]/) : [];
  const missing = Object.keys(packageByFamily).filter(family => !families.includes(family));
  if (missing.length) aptInstall(...missing.map(family => packageByFamily[family]));
}

export const launchOptions = () => ({ executablePath: chromePath(), args: CHROME_ARGS });

/** The same engine with no browser around it, where that is installed. It opens a page in far less time. */
export const quickLaunchOptions = () => ({
  executablePath: (!process.env.CHROME_PATH && findProgram('chromium-headless-shell')) || chromePath(),
  args: CHROME_ARGS,
});
