// What the coach makes of an answer: its words, and its marks on the drill's position.
import type { Annotation } from '../page/mine-board/annotation.js';
import type { Attempt, Outcome } from '../mines/drills/attempt.js';
import type { Drill } from '../mines/drills/drill.js';
import { roughRiskOf } from '../mines/drills/clues.js';
import { cellsWhere } from '../mines/rules/position-data.js';
import { COVERED, FLAGGED } from '../mines/rules/position.js';
import { distanceBetween } from '../mines/rules/size.js';
import { joined } from '../page/language.js';
import { wholePercent } from '../page/percent.js';
import type { CoachWords } from './en.js';
import { markNamed, marksOn, riskMark } from './marks.js';

/** On a large board, mines further off than this have nothing to do with the cell. */
const NEARBY = 9;

export interface Feedback {
  headline: string;
  text: string;
  annotations: Annotation[];
}

function onCertainty(coach: CoachWords, { ask, position, answers }: Drill, outcome?: Outcome): Feedback {
  const [own, opposite] =
    ask === 'safe'
      ? [markNamed(coach, 'safe'), markNamed(coach, 'mine')]
      : [markNamed(coach, 'mine'), markNamed(coach, 'safe')];
  const words = coach.verdicts[ask as 'safe' | 'mine'];
  const marked = marksOn(answers, position, own);
  if (!outcome) return { headline: coach.verdicts.shown, text: words.answers(answers.length), annotations: marked };
  const isRight = outcome.verdict === 'right';
  const chosen = marksOn([outcome.cell], position, markNamed(coach, 'chosen'));
  return {
    headline: isRight ? words.right : words.wrong,
    text: isRight ? words.others(answers.length - 1) : words.answers(answers.length),
    annotations: [...chosen, ...marked, ...(isRight ? [] : marksOn([outcome.cell], position, opposite))],
  };
}

function onOdds(coach: CoachWords, { ask, position, odds, answers }: Drill, outcome?: Outcome): Feedback {
  const covered = cellsWhere(position, (_, code) => code === COVERED);
  const annotations = [
    // The ring of the choice would hide the gold one that the words point to.
    ...marksOn(outcome && !answers.includes(outcome.cell) ? [outcome.cell] : [], position, markNamed(coach, 'chosen')),
    ...marksOn(answers, position, markNamed(coach, 'best')),
    ...covered.flatMap(cell => marksOn([cell], position, riskMark(coach, wholePercent(odds[cell])))),
  ];
  const words = coach.verdicts[ask as 'guess' | 'coin-toss'];
  const [taken, least] = [outcome?.cell ?? answers[0], answers[0]].map(cell => wholePercent(odds[cell]) / 100);
  const isRight = outcome?.verdict === 'right';
  const why = (cell: number, whose: 'best' | 'yours'): string => {
    if (ask !== 'guess') return '';
    const { mines, cells, clue } = roughRiskOf(position, cell);
    annotations.push(...marksOn(clue === undefined ? [] : [clue], position, markNamed(coach, 'ringed')));
    return coach.roughRisks[clue === undefined ? (`${whose}Away` as const) : whose](mines, cells);
  };
  const caveat = ask === 'guess' && coach.risksAreRough;
  if (isRight)
    return { headline: words.right, text: joined(words.good(taken), why(outcome.cell, 'best'), caveat), annotations };
  const text = outcome
    ? joined(words.bad(taken), why(outcome.cell, 'yours'), why(answers[0], 'best') || words.answer(least))
    : joined(words.answer(least), why(answers[0], 'best'));
  return { headline: outcome ? words.wrong : coach.verdicts.shown, text: joined(text, caveat), annotations };
}

function onClicks(coach: CoachWords, { drill, clicks }: Attempt, outcome?: Outcome): Feedback {
  const { position, answers, way = [] } = drill;
  const words = coach.verdicts.clicks;
  if (outcome?.verdict === 'right') return { headline: words.right(clicks), text: words.good, annotations: [] };
  const chorded = answers.filter(cell => !way.some(move => move[1] === cell));
  const clicked = way.flatMap(([type, cell], index) =>
    marksOn([cell], position, {
      ...{ flag: markNamed(coach, 'mine'), chord: markNamed(coach, 'ringed'), reveal: markNamed(coach, 'safe') }[type],
      badge: `${index + 1}`,
      label: coach.marks.click(index + 1, type),
    }),
  );
  const annotations = [...clicked, ...marksOn(chorded, position, markNamed(coach, 'target'))];
  const count = (type: string): number => way.filter(move => move[0] === type).length;
  const text = words.way({ flag: count('flag'), chord: count('chord'), reveal: count('reveal') });
  return { headline: outcome ? words.slow(clicks, way.length) : coach.verdicts.shown, text, annotations };
}

/** Without an outcome, the player has asked for the answer. */
export function feedbackOn(coach: CoachWords, attempt: Attempt, outcome?: Outcome): Feedback {
  const { drill } = attempt;
  if (drill.ask === 'clicks') return onClicks(coach, attempt, outcome);
  return (drill.ask === 'safe' || drill.ask === 'mine' ? onCertainty : onOdds)(coach, drill, outcome);
}

/** Shows `mined`, a layout that fits the position and in which the answer `cell` is wrong. */
export function counterexampleFeedback(
  coach: CoachWords,
  { ask, position }: Drill,
  cell: number,
  mined: readonly number[],
): Feedback {
  const mines = new Set(mined);
  const near = cellsWhere(
    position,
    (other, code) => code < 0 && other !== cell && distanceBetween(cell, other, position) <= NEARBY,
  );
  const differing = near.filter(other => mines.has(other) !== (position.codes[other] === FLAGGED));
  const words = coach.verdicts[ask as 'safe' | 'mine'];
  return {
    headline: words.unproved,
    text: words.counterexample,
    annotations: [
      ...marksOn([cell], position, mines.has(cell) ? markNamed(coach, 'supposed') : markNamed(coach, 'supposedSafe')),
      ...differing.flatMap(other =>
        marksOn([other], position, mines.has(other) ? markNamed(coach, 'possible') : markNamed(coach, 'possiblySafe')),
      ),
    ],
  };
}
