import { spawnSync } from 'node:child_process';
import { findProgram } from '../../scripts/browsers.js';
import { times } from './measure.js';

export const PEER = findProgram('sgt-mines', '/usr/games/sgt-mines');

/** The peer's CPU milliseconds for a board, by the shell's own account, in ten batches. */
export function peerMs(width, height, mines, boards) {
  return times(10, batch => {
    const command = `TIMEFORMAT='%3U %3S'; time "$0" --generate ${boards / 10} '${width}x${height}n${mines}#${batch}' >/dev/null`;
    const [user, system] = spawnSync('bash', ['-c', command, PEER], { encoding: 'utf8', env: { LC_ALL: 'C' } })
      .stderr.trim()
      .split(/\s+/)
      .slice(-2)
      .map(Number);
    return ((user + system) * 1000) / (boards / 10);
  });
}
