import type { MineContext } from './context.js';

/** The name of the game's grade, if it has one. */
export function gradeName({ game, words }: MineContext): string | undefined {
  const { settings, boardGrade: grade = settings.grade } = game.session.record;
  return grade && words('grade', { grade });
}

/** What the status line says of the game beside its figures. */
export function stateText(context: MineContext): string {
  const { game, shown, referee, words } = context;
  const [{ status }, grade] = [game.session.game, gradeName(context)];
  if (shown.studying) return '';
  if (status === 'won' || status === 'lost') return words(status);
  if (referee.lastWasForced) return words('forcedGuess');
  return grade ? words('stateAndGrade', { state: words('alive'), grade }) : words('alive');
}
