import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { ROOT } from '../../../scripts/run.js';

function exec(program, args, cwd) {
  try {
    return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export const newProject = () => mkdtempSync(join(tmpdir(), 'flagstone-user-'));

/** Packs the tarball, and installs it with any `others` in the folder `project`. */
export function installPackage(project, others = []) {
  // A copy without the scripts, since packing would otherwise rebuild dist/ under the other tests.
  const source = join(project, 'source');
  mkdirSync(source);
  for (const name of ['dist', 'docs', 'public', 'README.md', 'CHANGELOG.md', 'LICENSE', 'src', 'test'])
    cpSync(ROOT + name, join(source, name), { recursive: true });
  writeFileSync(
    join(source, 'package.json'),
    JSON.stringify({ ...JSON.parse(readFileSync(`${ROOT}package.json`)), scripts: {} }),
  );
  const [{ filename }] = JSON.parse(exec('npm', ['pack', '--json', '--pack-destination', project], source));
  rmSync(source, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  exec('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${filename}`, ...others], project);
}

/** A user's project with the package in it, for a file of tests. A whole run makes one, which each file copies. */
export function usePackage(others = []) {
  const [project, made] = [newProject(), !others.length && process.env.FLAGSTONE_PROJECT];
  const write = (name, text) => writeFileSync(join(project, name), text);
  const node = (...args) => exec(process.execPath, args, project);
  before(() =>
    made ? cpSync(made, project, { recursive: true, verbatimSymlinks: true }) : installPackage(project, others),
  );
  after(() => rmSync(project, { recursive: true }));
  return {
    project,
    installed: join(project, 'node_modules/flagstone'),
    write,
    node,
    tsc: (...args) => node(`${ROOT}node_modules/typescript/bin/tsc`, '--strict', '--module', 'nodenext', ...args),
  };
}
