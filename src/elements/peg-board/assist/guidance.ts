import { blackCount, isSpoiled } from '../../../pegs/board.js';
import { obstacleTo, type Obstacle } from '../../../pegs/rules.js';
import type { PlayedMove } from '../../shared/game.js';
import { showsUnasked, showWin } from '../../shared/result.js';
import type { PegContext } from '../context.js';

export function guideAfterMove(context: PegContext, { move, changed }: PlayedMove): void {
  const { shown, messages, words } = context;
  if (!changed.length)
    return messages.show(() => ({ text: words(obstacleTo(move, shown.board) as Exclude<Obstacle, 'noPeg'>) }));
  guide(context, words(move.type === 'undo' ? 'undone' : 'flipped', { count: blackCount(shown.board) }));
}

/** Says what the player needs to know now: the rule, that they are stuck, or that they have won. */
export function guide(context: PegContext, spoken = ''): void {
  const { game, options, shown, messages } = context;
  const { status, flipped } = game.session.game;
  if (status === 'won') showWin(context.shared);
  else if (status === 'stuck') showStuck(context);
  else if (!showsUnasked(options.values) || shown.awaited) messages.say(spoken);
  else if (spoiling(context)) showSpoiled(context, spoken);
  else if (flipped.length) messages.say(spoken);
  else showRule(context, spoken);
}

function showStuck(context: PegContext): void {
  const { game, options, moves, messages, words } = context;
  if (!showsUnasked(options.values)) return messages.say(words('noMoves'));
  messages.show(() => ({
    title: words('noMoves'),
    text: spoiling(context),
    actions: [
      { label: words('undoLast'), run: () => moves.undo() },
      { label: words('startOver'), run: () => game.startOver() },
    ],
  }));
}

/** Says what a spoiled number is. Empty if there is none. */
function spoiling(context: PegContext): string {
  const { shown, words } = context;
  const count = shown.board.pegs.filter(peg => isSpoiled(peg, shown.board)).length;
  return count ? words('spoiledNumbers', { count }) : '';
}

function showSpoiled(context: PegContext, spoken: string): void {
  const { moves, messages, words } = context;
  messages.show(
    () => ({ text: spoiling(context), actions: [{ label: words('undoLast'), run: () => moves.undo() }] }),
    `${spoken}. ${spoiling(context)}`,
  );
}

function showRule(context: PegContext, spoken: string): void {
  const { game, shown, messages, words } = context;
  const { pegs, last, goal } = shown.board;
  const hopeless = (shown.choosing ? pegs : last ? [last] : []).some(peg => shown.isHopelessStart(peg));
  const rule = hopeless ? 'hopelessStart' : goal ? 'trailToGoal' : game.session.record.settings.rules;
  messages.show(() => ({ title: shown.choosing ? words('choose') : '', text: words(rule) }), spoken);
}
