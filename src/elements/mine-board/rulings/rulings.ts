import type { Doubt } from '../../../mines/review/dispute.js';
import { FLAGGED } from '../../../mines/rules/position.js';
import { starsOf } from '../../../mines/rules/puzzle-choice.js';
import { mergeNotes } from '../../../mines/rules/record.js';
import { neighbours } from '../../../mines/rules/size.js';
import { joined } from '../../../page/language.js';
import { randomId } from '../../../page/stamp.js';
import type { Action } from '../../shared/panel.js';
import type { Marks } from '../annotations.js';
import type { MineContext } from '../context.js';
import { en } from './en.js';
import { doubtStyles } from './styles.js';

/**
 * The numbers that count the cell are ringed, and mines that they do not count are faint. On an ordinary board, those that no
 * number counts are left out. Flags that the layout agrees with stay as they are.
 */
function marksOf({ shown: { field }, words }: MineContext, { cell, mined }: Doubt): Marks {
  const mines = new Set(mined);
  const cluesOf = (other: number): number[] =>
    neighbours(other, field).filter(near => typeof field.face(near) === 'number');
  const clues = cluesOf(cell);
  return other => {
    const mine = mines.has(other);
    if (clues.includes(other)) return { part: 'clue' };
    const isShown = mine !== (field.codes[other] === FLAGGED) && (field.neighbourhood ?? cluesOf(other).length);
    if (other !== cell && !isShown) return undefined;
    const isNear = cluesOf(other).some(clue => clues.includes(clue));
    const part = other === cell ? 'supposed latest' : isNear ? 'consequence' : 'consequence distant';
    return { part, mark: mine ? 'mine' : 'tick', label: words('isDoubted', { mine }) };
  };
}

/** Notes the mistake, and gives the words for what it cost, if it cost anything. */
function charge({ game }: MineContext, cell: number): 'costsStar' | 'costsTime' | undefined {
  const { record, game: field } = game.session;
  const [stars, wasAssisted] = [starsOf(record), record.assisted];
  if (!field.neighbourhood) {
    game.markAssisted();
    return wasAssisted ? undefined : 'costsTime';
  }
  game.note(mergeNotes([record, { refused: [[record.moves.length, cell]] }]));
  return starsOf(record) < stars ? 'costsStar' : undefined;
}

/** Says whether the cells may open. If not, it shows how one of them could be a mine. */
export async function allowStrictly(context: MineContext, cells: number[]): Promise<boolean> {
  const { game, shown, solver, messages, annotations, grid, localizer, speech, words } = context;
  const { session } = game;
  const start = session.game.isBlank ? session.record.settings.start : undefined;
  const ruling = await solver.ask('dispute', { position: shown.position, cells, start });
  if (!ruling || !session.open) return false;
  const { doubt } = ruling;
  if (!doubt) return true;

  const cost = charge(context, doubt.cell);
  // A listener may have put another game on the board.
  if (session !== game.session) return false;
  localizer.addEnglish(en);
  const onClose = (): void => {
    annotations.set('doubt', undefined);
    grid.keepInView(undefined);
  };
  const write = (): { title: string; text: string } => ({
    title: words(cells.length > 1 ? 'chordNotProved' : 'notProved'),
    text: joined(words('couldBeMine'), cost && words(cost)),
  });
  const { title, text } = write();
  const marks = marksOf(context, doubt);
  const isClosedBy = (cell: number): boolean => marks(cell)?.mark === 'mine';
  context.lateCode.addStyles(doubtStyles);
  messages.show(
    () => ({ ...write(), atFoot: true, isClosedBy, onClose }),
    `${speech.placeOf(doubt.cell)}. ${joined(title, text)}`,
  );
  annotations.set('doubt', marks);
  grid.keepInView({ cells: [doubt.cell], whole: context.showsPuzzle });
  return false;
}

/** Undefined if the move is not to be played. Every move is ruled on, mine or not, so that being asked to confirm one gives nothing away. */
export async function askForgiveness(
  { game, shown, solver, messages, localizer, words }: MineContext,
  cells: number[],
  playUnruled: () => unknown,
): Promise<'ordinary' | 'forced' | undefined> {
  localizer.addEnglish(en);
  const { layout, settings } = game.session.record;
  const { position } = shown;
  const seed = `${settings.seed ?? randomId()} ${cells}`;
  const remedies = (): Action[] => [{ label: words('openAnyway'), run: playUnruled }];
  const hitsMine = cells.some(cell => layout!.mined.includes(cell));
  const ruling = await solver.ask('forgive', { position, cells, hitsMine, seed }, { remedies });
  if (!ruling || !game.session.open) return undefined;
  if (ruling.kind === 'too-tangled') {
    messages.show(() => ({ text: words('tooTangledToForgive'), actions: remedies() }));
    return undefined;
  }
  if (ruling.kind === 'forced' && ruling.mined) game.dealForMove({ layout: { ...layout!, mined: ruling.mined } });
  return ruling.kind;
}
