import type { GameKind } from '../core/record.js';
import { replay } from '../core/session.js';
import { keepsItsLayout } from '../mines/rules/deals.js';
import { isPuzzle } from '../mines/rules/layout.js';
import { beginMines, checkMineRecord, isOfPuzzle, mergeNotes, type MineRecord } from '../mines/rules/record.js';
import { mergePencils } from '../pegs/pencil.js';
import { beginPegs, checkPegRecord, type PegRecord } from '../pegs/record.js';

export type AnyRecord = MineRecord | PegRecord;

/** What storage needs to know of one kind of game. */
interface StoredKind<Record> {
  check(data: unknown): Record;
  statusOf(record: Record): string;
  isDealt(record: Record): boolean;
  /** Whether its board stays the same from the first move to the last. */
  keepsItsBoard(record: Record): boolean;
  /** What tells its board from any other. It is part of the stored format. */
  boardOf(record: Record): unknown[];
  /** The player's work beside moves. */
  marksOf(record: Record): readonly unknown[];
  /** Whether there was any such work, even if none is left. */
  wasMarked(record: Record): boolean;
  /** The fields that hold the marks of all these copies of a game, the first of which has every move. */
  mergeMarks(copies: Record[]): Partial<Record>;
}

const KINDS: { [Kind in GameKind]: StoredKind<Extract<AnyRecord, { kind: Kind }>> } = {
  mines: {
    check: checkMineRecord,
    statusOf: record => replay(beginMines(record), record).status,
    isDealt: ({ layout }) => layout !== null,
    keepsItsBoard: ({ settings }) => keepsItsLayout(settings),
    boardOf: ({ settings, layout }) => [
      ...[settings.width, settings.height, layout?.mined],
      ...(isPuzzle(layout) ? [layout.neighbourhood, layout.given, layout.hidden] : []),
    ],
    marksOf: ({ tries = [], refused = [] }) => [...tries.filter(([, mark]) => mark), ...refused],
    // A hint has cost a puzzle a star, even before its first move.
    wasMarked: record => Boolean(record.tries ?? record.refused ?? (record.assisted && isOfPuzzle(record))),
    mergeMarks: mergeNotes,
  },
  pegs: {
    check: checkPegRecord,
    statusOf: record => replay(beginPegs(record), record).status,
    isDealt: ({ puzzle }) => puzzle !== null,
    keepsItsBoard: () => true,
    boardOf: ({ settings, puzzle }) => [
      settings.rules,
      puzzle?.goal?.x,
      puzzle?.goal?.y,
      puzzle?.pegs.map(peg => [peg.x, peg.y, peg.color, peg.count]),
    ],
    marksOf: ({ pencil }) => pencil ?? [],
    wasMarked: ({ pencil, pencilEdits }) => Boolean(pencil?.length || pencilEdits),
    mergeMarks: copies => (copies[0].puzzle ? mergePencils(copies, copies[0].puzzle) : {}),
  },
};

export const GAME_KINDS = Object.keys(KINDS) as GameKind[];

/** The kind of game with that name, or else the first. */
export const kindNamed = (name: unknown): GameKind => GAME_KINDS.find(kind => kind === name) ?? GAME_KINDS[0];

export const kindOf = ({ kind }: { kind: GameKind }): StoredKind<AnyRecord> => KINDS[kind];

/** What the app keeps a game of. A puzzle is played on a mine board, and has nothing else to do with Minesweeper. */
export type Pastime = GameKind | 'puzzles';

export const pastimeOf = (record: AnyRecord): Pastime =>
  record.kind === 'mines' && isOfPuzzle(record) ? 'puzzles' : record.kind;
