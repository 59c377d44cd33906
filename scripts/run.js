import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A program runs from the project's root, with the project's own tools on the PATH. */
const optionsWith = env => ({
  cwd: ROOT,
  // npm and the tools it installs are batch files on Windows.
  shell: process.platform === 'win32',
  env: { ...process.env, PATH: `${ROOT}node_modules/.bin${delimiter}${process.env.PATH}`, ...env },
});

/** Runs a program, and exits if it fails. */
export function run(program, args = [], env = {}) {
  const { status, error } = spawnSync(program, args, { ...optionsWith(env), stdio: 'inherit' });
  if (status === 0) return;
  console.error(`${program} failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}

/** Runs a program beside others, and gives its output in one piece. */
export async function runQuietly(program, args = [], env = {}) {
  const child = spawn(program, args, { ...optionsWith(env), stdio: ['ignore', 'pipe', 'pipe'] });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', chunk => chunks.push(chunk));
  const [status] = await once(child, 'close');
  return { passed: status === 0, output: Buffer.concat(chunks).toString() };
}
