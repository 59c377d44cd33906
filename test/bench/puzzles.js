import { cpuMs, figure, importBuilt, mean, percentile, report, times } from './measure.js';
import { PEER, peerMs } from './peer.js';

const { minePuzzle } = await importBuilt('mines/index.js');
const peer = PEER && mean(peerMs(30, 16, 99, 500));

for (const level of ['easy', 'medium', 'hard', 'expert']) {
  for (const neighbourhood of ['square', 'hex', 'cross', 'knight']) {
    const costs = times(60, seed => cpuMs(() => minePuzzle({ neighbourhood, level, seed: `bench ${seed}` })));
    const [median, high] = [0.5, 0.95].map(share => percentile(costs, share));
    const against = peer ? `, or ${figure(high / peer)} sgt-mines Expert boards` : '';
    report(
      `A puzzle, ${level} ${neighbourhood}`,
      `median ${figure(median)} ms; 95th percentile ${figure(high)} ms${against}`,
    );
  }
}
