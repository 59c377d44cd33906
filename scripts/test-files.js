import { readdirSync } from 'node:fs';

/** The folders of test/ whose tests need a page or the build. Any other test, in any folder, is run by `engines`. */
const STAGE_OF_FOLDER = { elements: 'elements', e2e: 'e2e', release: 'e2e' };

export const stageOf = file => STAGE_OF_FOLDER[file.split('/')[1]] ?? 'engines';

/** Every test file under `root`, as a path from there. */
export const findTests = root =>
  readdirSync(`${root}/test`, { recursive: true })
    .filter(name => /\.test\.[cm]?[jt]s$/.test(name))
    .map(name => `test/${name.replaceAll('\\', '/')}`)
    .sort();
