// What a board of each grade costs beside one Expert board of the peer, and whether its mines clump.
import { cpuMs, figure, importBuilt, mean, percentile, report, times, withInterval } from './measure.js';
import { PEER, peerMs } from './peer.js';

const { gradeLayout, measureLayout, noGuessLayout } = await importBuilt('mines/index.js');

const SIZES = [
  [9, 9, 10],
  [16, 16, 40],
  [30, 16, 99],
  [30, 20, 130],
];

function deal([width, height, mines], grade) {
  const threeBV = [];
  const ms = times(grade === 'fiendish' ? 100 : 400, seed => {
    let layout;
    const cost = cpuMs(
      () =>
        (layout = noGuessLayout({
          width,
          height,
          mines,
          grade,
          start: (seed * 7919) % (width * height),
          seed: `bench ${seed}`,
        })),
    );
    threeBV.push(measureLayout(layout).threeBV);
    return cost;
  });
  return { ms, threeBV: mean(threeBV) };
}

// An earlier commit, measured beside this one, may have no grades.
if (gradeLayout) {
  const peer = PEER && peerMs(30, 16, 99, 1000);
  report('One sgt-mines 30×16/99 board', peer ? `${withInterval(peer)} ms` : 'not installed');
  for (const size of SIZES) {
    const ungraded = deal(size);
    for (const grade of ['easy', 'medium', 'hard', ...(size[0] > 9 ? ['fiendish'] : [])]) {
      const { ms, threeBV } = deal(size, grade);
      report(
        `${size[0]}×${size[1]}/${size[2]}, ${grade}`,
        `${withInterval(ms)} ms${peer ? `; ratio ${figure(mean(ms) / mean(peer))}` : ''}; slowest ${figure(percentile(ms, 1))} ms; 3BV ${figure(threeBV / ungraded.threeBV)} of ungraded`,
      );
    }
  }
}
