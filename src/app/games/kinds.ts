import { dealOf, dealSettingsOf } from '../../mines/rules/deals.js';
import type { Grade } from '../../mines/rules/grades.js';
import type { PuzzleChoice } from '../../mines/rules/puzzle-choice.js';
import { newMineRecord, puzzleSettings, type MineRecord, type MineSettings } from '../../mines/rules/record.js';
import { levelOf } from '../../mines/rules/size.js';
import { newStamp } from '../../page/stamp.js';
import { newPegRecord, type PegRecord, type PegSettings } from '../../pegs/record.js';
import type { Pastime } from '../../storage/kinds.js';
import type { AnyRecord } from '../../storage/records.js';
import { today } from '../base/local-time.js';
import type { Settings } from '../settings/schema.js';
import { settings } from '../settings/store.js';
import type { TemplateResult } from 'lit';
import { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
import { loadFeature, strings } from '../locales/index.js';
import { renderMineLessonLinks, renderPegLessonLinks } from '../ui/lesson-links.js';

/** What the app needs to know of one kind of game. */
interface Kind {
  /** Where its board is shown. */
  route: string;
  createBoard(): Promise<MineBoard | PegBoard>;
  /** What the board's hints link to. */
  renderLessonLinks(record: AnyRecord): TemplateResult[];
  /** The rules and the size, under the bar. */
  caption(record: AnyRecord): string;
  /** A game of the sort that the player last chose. */
  create(): AnyRecord;
  /** The same text for games that were asked for alike. */
  rulesOf(record: AnyRecord): string;
  matches(record: AnyRecord): boolean;
  /** The settings that ask for a game like this. */
  choicesFor(record: AnyRecord): Partial<Settings>;
  /** Whether New should not repeat this game, but start a usual one. */
  isOneOff(record: AnyRecord): boolean;
  /** The game to play in place of `fresh`, with which the board has restarted `before`, if there is another. */
  afterRestart(fresh: AnyRecord, before: AnyRecord): AnyRecord | undefined;
}

/** The grade that the settings ask for at a size. */
function usualGrade(board = settings.board): Grade | undefined {
  const { grade } = settings;
  if (grade === 'starter') return levelOf(board) === 'beginner' ? 'easy' : undefined;
  return grade === 'any' ? undefined : grade;
}

export const mineSettings = (board = settings.board): MineSettings => ({
  ...board,
  firstMove: settings.firstMove,
  ...dealSettingsOf({ ...settings, grade: usualGrade(board) }),
});
const mineRules = (game: MineSettings): string =>
  [game.width, game.height, game.mines, game.firstMove, dealOf(game), game.grade].join();
const pegRules = ({ rules, level, start }: PegSettings): string => [rules, level, start].join();

/** A daily or shared board starts afresh as what it was. */
function asItWas(fresh: AnyRecord, { origin, daily, timeToBeatMs, rival }: AnyRecord): AnyRecord | undefined {
  const late = daily !== undefined && daily < today();
  if (fresh.origin === origin && (fresh.late || !late)) return undefined;
  return { ...fresh, ...newStamp(), origin, daily, timeToBeatMs, rival, ...(late && { late }) };
}

const mines: Kind = {
  route: 'mines',
  createBoard: async () =>
    Object.assign(new MineBoard(), {
      controls: 'status mode hint odds pause restart zoom',
      orientation: 'auto',
    } as const),
  renderLessonLinks: renderMineLessonLinks,
  caption(record) {
    const { settings } = record as MineRecord;
    return `${strings.deals[dealOf(settings)]} · ${strings.size(settings)}`;
  },
  create: () => newMineRecord(mineSettings(), null, newStamp()),
  rulesOf: record => mineRules((record as MineRecord).settings),
  matches: record => mines.rulesOf(record) === mineRules(mineSettings()),
  choicesFor(record) {
    const {
      width,
      height,
      mines: count,
      noGuess,
      forgiving = false,
      grade,
      firstMove,
    } = (record as MineRecord).settings;
    const board = { width, height, mines: count };
    return {
      board,
      noGuess,
      forgiving,
      firstMove,
      ...(noGuess && grade !== usualGrade(board) && { grade: grade ?? 'any' }),
    };
  },
  isOneOff: record => Boolean(record.settings.fixed) || !mines.matches(record),
  afterRestart: fresh => (mines.isOneOff(fresh) ? mines.create() : undefined),
};

const pegs: Kind = {
  route: 'pegs',
  async createBoard() {
    const { PegBoard } = await loadFeature(import('../../elements/peg-board/index.js'));
    return Object.assign(new PegBoard(), { controls: 'status undo redo pencil hint moves pause restart' });
  },
  renderLessonLinks: record => renderPegLessonLinks((record as PegRecord).settings.rules),
  caption: () => strings.games.pegs,
  create: () => newPegRecord(settings.puzzle, null, newStamp()),
  rulesOf: record => pegRules((record as PegRecord).settings),
  matches: record => pegs.rulesOf(record) === pegRules(settings.puzzle),
  choicesFor(record) {
    const { rules, level, start } = (record as PegRecord).settings;
    return { puzzle: level === undefined ? { rules, start } : { rules, level } };
  },
  isOneOff: () => false,
  afterRestart: asItWas,
};

const choiceOf = (record: AnyRecord): PuzzleChoice | undefined => (record as MineRecord).settings.puzzle;

export const newPuzzle = (choice: PuzzleChoice): MineRecord => newMineRecord(puzzleSettings(choice), null, newStamp());

const puzzles: Kind = {
  route: 'puzzles/play',
  createBoard: async () => Object.assign(new MineBoard(), { controls: 'status mode hint restart' }),
  renderLessonLinks: renderMineLessonLinks,
  caption: record => ((record as MineRecord).layout ? strings.size((record as MineRecord).settings) : ''),
  create: () => newPuzzle({ neighbourhood: 'square', level: 1 }),
  rulesOf: record => JSON.stringify(choiceOf(record)),
  matches: () => true,
  choicesFor: () => ({}),
  isOneOff: record => typeof choiceOf(record)?.level === 'string',
  afterRestart: (fresh, before) => (choiceOf(fresh) ? undefined : asItWas(fresh, before)),
};

export const KINDS: Record<Pastime, Kind> = { mines, pegs, puzzles };
