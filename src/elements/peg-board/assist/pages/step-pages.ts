import { blackCount, touches, type Board } from '../../../../pegs/board.js';
import { isSameMark, joins } from '../../../../pegs/pencil-strokes.js';
import type { PencilMark } from '../../../../pegs/pencil.js';
import { reasonOf, type Step, type StepKind } from '../../../../pegs/reasons/step.js';
import { joined } from '../../../../page/language.js';
import type { DrawnMark, Spotlight } from '../../grid/spotlight.js';
import type { PegTexts } from '../../locales/index.js';
import { pageOf, type Page, type Voice } from './page.js';

/** Steps so plain that a few of one kind can share a page. */
const PLAIN: StepKind[] = ['twoWays', 'full', 'hasEnough', 'needsAll'];
const MOST_ON_A_PAGE = 3;
const BY_COLOURS: StepKind[] = ['passesThrough', 'unevenColours', 'endColour'];

const drawn = (marks: PencilMark[], part: DrawnMark[1]): DrawnMark[] => marks.map(mark => [mark, part]);

/** Of two marks on one link, only the later is drawn. */
export const isLatest = ([[from, to]]: DrawnMark, index: number, all: DrawnMark[]): boolean =>
  index === all.findLastIndex(([mark]) => joins(mark, from, to));

/** Joins each step to an earlier one of its kind, where it needs nothing that was found since. */
function inGroups(steps: Step[]): Step[] {
  const groups: Step[] = [];
  for (const step of steps) {
    const isNeeded = ({ finds }: Step): boolean =>
      finds.some(mark => step.restsOn.some(each => isSameMark(each, mark)));
    const after = groups.findLastIndex(isNeeded);
    const index = groups.findIndex(
      ({ kind, end, pegs }, at) => at > after && kind === step.kind && end === step.end && pegs.length < MOST_ON_A_PAGE,
    );
    if (index < 0 || !PLAIN.includes(step.kind)) groups.push(step);
    else {
      const { pegs, finds, restsOn } = groups[index];
      const joint = { pegs: [...pegs, ...step.pegs], finds: [...finds, ...step.finds] };
      groups[index] = { ...step, ...joint, restsOn: [...restsOn, ...step.restsOn] };
    }
  }
  return groups;
}

/** The pegs of the chequerboard colour on which a trail from its present end would finish. */
function ofEndColour(board: Board): number[] {
  const colour = (board.last!.x + board.last!.y + blackCount(board)) & 1;
  return board.pegs.flatMap(({ x, y, color }, peg) => (color === 'black' && ((x + y) & 1) === colour ? peg : []));
}

/** What a page starts from. */
export interface Setting {
  board: Board;
  /** The board is not the game's present one. */
  isOther: boolean;
  marks: DrawnMark[];
  /** The two pegs of a supposition, which keep their letters for as long as it lasts. */
  supposing?: number[];
}

/** The pegs that a step is about, with their neighbours. */
export function litBy({ pegs, area = [] }: Pick<Step, 'pegs' | 'area'>, board: Board): number[] {
  const isNear = (peg: number): boolean => pegs.some(each => touches(board.pegs[each], board.pegs[peg]));
  return [...pegs, ...area, ...[...board.pegs.keys()].filter(isNear)];
}

function spotlightOn(step: Step, { board, isOther, marks, supposing = [] }: Setting): Spotlight {
  const { kind, pegs, area, end = [], finds } = step;
  const byColours = BY_COLOURS.includes(kind);
  return {
    board: isOther ? board : undefined,
    lettered: [...new Set([supposing, pegs, end].flat())],
    area,
    dotted: byColours ? ofEndColour(board) : undefined,
    lit: byColours ? [...board.pegs.keys()] : area ? [] : litBy(step, board),
    marks: [...marks, ...drawn(finds, 'found')].filter(isLatest),
  };
}

function stepPage(voice: Voice, step: Step, setting: Setting): Page {
  const { words } = voice;
  const { kind, pegs, end } = step;
  const { board } = setting;
  const spotlight = spotlightOn(step, setting);
  const counts = {
    count: board.pegs[pegs[0]]?.count ?? 0,
    flips: blackCount(board),
    dotted: spotlight.dotted?.length ?? 0,
  };
  // Every kind has a text, and those that take values take the same ones.
  const key: keyof PegTexts = `${kind}Step`;
  const write = (name: (peg: number) => string): string =>
    joined(
      end !== undefined && words('endsAt', { peg: name(end) }),
      words(key as 'twoWaysStep', { pegs: pegs.map(name), ...counts }),
    );
  return pageOf(voice, spotlight, write, { reason: reasonOf(kind) });
}

/** A supposition, what would follow from it, and then the step itself, which is its opposite. */
function trialPages(voice: Voice, step: Step, setting: Setting): Page[] {
  const [peg, number] = step.pegs;
  const supposed: PencilMark = [peg, number, 'before'];
  const opening = pageOf(
    voice,
    spotlightOn({ ...step, finds: [supposed] }, setting),
    name => voice.words('supposing', { pegs: step.pegs.map(name) }),
    { reason: 'what-if' },
  );
  const marks = [...setting.marks, ...drawn([supposed], 'supposed')];
  return [opening, ...stepPages(voice, step.trial!, { ...setting, marks, supposing: step.pegs })];
}

/** A page for each step. What one finds stays on the board for those after it. */
export function stepPages(voice: Voice, steps: Step[], setting: Setting): Page[] {
  let { marks } = setting;
  return inGroups(steps).flatMap(step => {
    const now = { ...setting, marks };
    marks = [...marks, ...drawn(step.finds, setting.supposing ? 'supposed' : 'pencilled')];
    return [...(step.trial ? trialPages(voice, step, now) : []), stepPage(voice, step, now)];
  });
}
