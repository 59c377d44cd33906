import { cpuMs, figure, importBuilt, mean, report, times } from './measure.js';
import { PEER, peerMs } from './peer.js';

const { fewestClicks, LEVELS, randomLayout, zini } = await importBuilt('mines/index.js');
const peer = PEER && mean(peerMs(30, 16, 99, 500));

for (const [name, size, count] of [
  ...['beginner', 'intermediate', 'expert'].map(level => [level, LEVELS[level], 100]),
  ['255×255', { width: 255, height: 255, mines: 13_000 }, 1],
]) {
  const boards = times(count, seed => randomLayout({ ...size, start: 0, seed: `bench ${seed}` }));
  for (const [way, clicksOf] of Object.entries({
    'greedy ZiNi': zini,
    'fewest found': layout => fewestClicks(layout).moves.length,
  })) {
    let clicks;
    const ms = cpuMs(() => (clicks = boards.map(clicksOf))) / count;
    report(
      `${name}, ${way}`,
      `${mean(clicks).toFixed(2)} clicks in ${figure(ms)} ms${peer ? `, or ${figure(ms / peer)} sgt-mines Expert boards` : ''}`,
    );
  }
}
