// Levels 31 to 60, which can be reasoned out. Each stage brings in one idea, and is in the order of its levels' effort.
import { seededRandom } from '../../src/core/random.ts';
import { withMarks } from '../../src/pegs/pencil-strokes.ts';
import { boardOfPicture } from '../../src/pegs/picture.ts';
import { effortOfProof } from '../../src/pegs/reasons/explain.ts';
import { pegHint } from '../../src/pegs/reasons/hint.ts';
import { refine } from '../../src/pegs/refine/refine.ts';
import { draftTally } from '../../src/pegs/refine/tally-draft.ts';
import { draftTrail } from '../../src/pegs/refine/trail-draft.ts';
import { flipPeg } from '../../src/pegs/rules.ts';
import { SHREWDER_TALLY_RULES } from '../../src/pegs/solver/rules-of-thumb.ts';
import { block, SHAPES } from '../../src/pegs/shapes.ts';

/** Of so many puzzles for a level, the one whose longest hint is the smallest part of the whole is kept. */
const CANDIDATES = 2;

const { square, octagon, plaza, cushion, cross } = SHAPES;
const pebble = '.ooo./ooooo/ooooo/ooooo/.ooo.';
const egg = '.ooo./ooooo/ooooo/ooooo/ooooo/.ooo.';
const house = '..oo../.oooo./oooooo/oooooo/oooooo';
const shield = 'oooooo/oooooo/oooooo/oooooo/.oooo./..oo..';
const heart = '.oo.oo./ooooooo/ooooooo/ooooooo/.ooooo./..ooo..';
const leaf = 'oooo../ooooo./oooooo/oooooo/.ooooo/..oooo';
const bigLeaf = 'ooooo../oooooo./ooooooo/ooooooo/ooooooo/.oooooo/..ooooo';
const steps = 'oooo./oooo./ooooo/.oooo/.oooo';
const spool = 'ooooooo/ooooooo/.ooooo./.ooooo./ooooooo/ooooooo';
const castle = 'oo.o.oo/ooooooo/ooooooo/ooooooo/ooooooo/ooo.ooo';
const arch = '.ooooo./ooooooo/ooooooo/ooooooo/ooooooo/ooooooo/ooo.ooo';
const window = 'ooooooo/ooooooo/ooooooo/ooo.ooo/ooooooo/ooooooo/ooooooo';
const barrel = '.ooooo./ooooooo/ooooooo/ooooooo/ooooooo/ooooooo/ooooooo/.ooooo.';
const vase = 'ooooooo/ooooooo/.ooooo./ooooooo/ooooooo/ooooooo/ooooooo/.ooooo.';
const bigHeart = '.oo.oo./ooooooo/ooooooo/ooooooo/ooooooo/.ooooo./..ooo..';

const mirror = (shape, mostHoles) => random => draftTrail({ shape, mostHoles, symmetry: 'mirror' }, random);
const turn = (shape, mostHoles) => random => draftTrail({ shape, mostHoles, symmetry: 'turn' }, random);
const numbered = (...shapes) => shapes.map(shape => random => draftTally(shape, random));

/** `adds` are the ideas that a stage brings in, beside those of the stages before. */
const STAGES = {
  trail: [
    {
      adds: ['two-ways'],
      needs: {},
      thumbRate: 0.4,
      drafts: [mirror(square, 4), turn(block(6, 4), 4), mirror(block(5, 6), 4), turn(leaf, 4), mirror(block(6, 6), 6)],
    },
    {
      adds: ['loop'],
      needs: { loop: 1 },
      thumbRate: 0.3,
      drafts: [mirror(square, 3), turn(block(6, 5), 4), mirror(shield, 4), turn(cushion, 4), mirror(heart, 4)],
    },
    {
      adds: ['early-end'],
      needs: { 'early-end': 1 },
      thumbRate: 0.18,
      drafts: [turn(block(6, 6), 4), mirror(block(5, 7), 5), mirror(octagon, 5), turn(spool, 4), mirror(castle, 4)],
    },
    {
      adds: ['doors'],
      needs: { doors: 1 },
      thumbRate: 0.18,
      leastEffort: 33,
      drafts: [turn(block(6, 6), 6), mirror(bigHeart, 5), turn(block(6, 7), 6), turn(bigLeaf, 6), mirror(plaza, 6)],
    },
    {
      needs: { loop: 1, doors: 1 },
      thumbRate: 0.06,
      drafts: [mirror(arch, 6), turn(window, 6), turn(plaza, 6), mirror(block(7, 7), 7), mirror(block(6, 8), 6)],
    },
    {
      needs: { loop: 2, doors: 1 },
      thumbRate: 0.04,
      drafts: [turn(block(7, 6), 6), mirror(barrel, 8), mirror(vase, 7), turn(barrel, 8), turn(block(7, 8), 8)],
    },
  ],
  tally: [
    {
      adds: ['has-enough', 'needs-all', 'each-first'],
      needs: { 'needs-all': 4 },
      thumbRate: 1,
      drafts: numbered(block(4, 4)),
    },
    { adds: ['only-way-in'], needs: { 'only-way-in': 2 }, thumbRate: 1, drafts: numbered(pebble) },
    {
      adds: ['what-if', 'circle'],
      needs: { 'what-if': 1 },
      thumbRate: 0.55,
      drafts: numbered(block(4, 3), block(4, 4), '.oo./oooo/oooo/oooo/.oo.', steps),
    },
    { needs: { 'what-if': 2 }, thumbRate: 0.35, leastEffort: 8, drafts: numbered(block(5, 4), pebble, house, egg) },
    {
      needs: { 'what-if': 3 },
      thumbRate: 0.18,
      leastEffort: 12,
      drafts: numbered(square, leaf, shield, cushion, heart),
    },
    {
      needs: { 'what-if': 3, 'only-way-in': 1 },
      thumbRate: 0.18,
      leastEffort: 15,
      drafts: numbered(block(6, 5), cross, block(6, 6), octagon, castle),
    },
    {
      needs: { 'what-if': 4 },
      thumbRate: 0.07,
      leastEffort: 19,
      drafts: numbered(cushion, octagon, spool, bigHeart, block(6, 7)),
    },
    {
      needs: { 'what-if': 5 },
      thumbRate: 0.04,
      leastEffort: 24,
      drafts: numbered(bigLeaf, plaza, arch, window, block(7, 7)),
    },
  ],
};

/** The effort of each hint on the way through a puzzle, for a player who keeps the marks. */
function effortsOf(puzzle) {
  const efforts = [];
  for (let board = puzzle, marks = []; board.pegs.some(peg => peg.color === 'black');) {
    const hint = pegHint({ boards: [board], marks });
    const { peg, steps } = hint;
    efforts.push(effortOfProof(hint));
    marks = withMarks(
      marks,
      steps.flatMap(step => step.finds),
    );
    board = flipPeg(board.pegs[peg], board);
  }
  return efforts;
}

function levelOf(demands, newDraft, seed) {
  const random = seededRandom(seed);
  const candidates = [];
  while (candidates.length < CANDIDATES) {
    const picture = refine(demands, () => newDraft(random), random);
    const efforts = effortsOf(boardOfPicture(picture, demands.rules));
    const effort = efforts.reduce((sum, each) => sum + each);
    if (effort >= demands.leastEffort) candidates.push({ picture, effort, steepness: Math.max(...efforts) / effort });
  }
  return candidates.sort((a, b) => a.steepness - b.steepness)[0];
}

function levelsOf(rules) {
  const ideas = [];
  return STAGES[rules].flatMap(({ adds = [], needs, thumbRate, leastEffort = 4, drafts }, stage) => {
    ideas.push(...adds);
    console.log(`${rules}, stage ${stage + 1} of ${STAGES[rules].length}`);
    const moreStrategies = rules === 'tally' && thumbRate < 0.25 ? SHREWDER_TALLY_RULES : [];
    const demands = { rules, ideas, needs, thumbRate, leastEffort, moreStrategies };
    return drafts
      .map((draft, index) => levelOf(demands, draft, `${rules} ${stage} ${index}`))
      .sort((a, b) => a.effort - b.effort)
      .map(({ picture, effort }) => [picture, `${Object.keys(needs).join(', ') || ideas[0]}; ${effort}`]);
  });
}

export const REASONED = {
  name: 'REASONED_LEVELS',
  note: 'Beside each picture are the ideas that it needs, and the effort of all its hints.',
  levelsOf,
};
