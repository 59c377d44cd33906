import type { Loss } from '../../../mines/review/loss.js';
import { FLAGGED } from '../../../mines/rules/position.js';
import { showResult } from '../../shared/result.js';
import type { MineContext } from '../context.js';
import { gradeName } from '../state-words.js';
import { en } from './en.js';

/** The causes that have a line of their own. The rest are told by whether a cell was safe. */
const LINES = {
  'long-odds': 'lostToLongOdds',
  'provable-mine': 'lostToShownMine',
  'wrong-flag': 'lostToWrongFlag',
} as const;

function describe(context: MineContext, { move, safe }: Loss): { text: string; ticked?: number[] } {
  const { game, words, speech } = context;
  const [percent, best] = [move.odds!, move.bestOdds!].map(odds => words('percent', { odds }));
  // A wrong flag keeps its own look.
  const ticked = safe.filter(cell => game.session.game.codes[cell] !== FLAGGED);
  const plain = !safe.length ? 'noSafeExisted' : ticked.length ? 'safeExisted' : 'flagWasSafe';
  const own = move.coinToss && move.cause === 'bad-luck' ? 'lostToCoinToss' : LINES[move.cause as keyof typeof LINES];
  if (own) return { text: own === 'lostToLongOdds' ? words(own, { percent, best }) : words(own) };
  const place = safe.length ? speech.placeOf(ticked[0] ?? safe[0]) : '';
  return { text: words(plain, { count: ticked.length, place, percent }), ticked };
}

/** Adds what caused a loss to its result, if that is still on show. */
export function showCause(context: MineContext, loss: Loss, onClose: () => void): void {
  const { messages, localizer, annotations, hints, words, guard } = context;
  if (!messages.current?.end) return;
  localizer.addEnglish(en);
  showResult(context.shared, () => ({
    label: gradeName(context),
    title: words('hitMine'),
    text: describe(context, loss).text,
    actions: [{ label: words('showSafe'), run: () => guard(() => hints.explainMove()) }],
    onClose,
  }));
  const ticked = new Set(describe(context, loss).ticked);
  annotations.set('ending', cell =>
    ticked.has(cell) ? { part: 'safe', mark: 'tick', label: words('isSafe') } : undefined,
  );
}
