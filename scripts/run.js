import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program from the project's root, with its own tools on the PATH, and exits if it fails. */
export function run(program, args = [], env = {}) {
  const PATH = `${ROOT}node_modules/.bin${delimiter}${process.env.PATH}`;
  // npm and the tools it installs are batch files on Windows.
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    shell,
    env: { ...process.env, PATH, ...env },
  });
  if (status === 0) return;
  console.error(`${program} failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}
