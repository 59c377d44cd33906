// A program as a user of the first release could have written it. It must compile under `strict`, and run, for ever.
import minesweep from 'flagstone/console';
import { MineBoard, type GameEventMap, type MineStrings } from 'flagstone/mine-board';
import {
  bestGuess,
  FlagstoneError,
  formatLayout,
  formatPosition,
  hint,
  measureLayout,
  MineGame,
  mineOdds,
  noGuessLayout,
  parseLayout,
  parsePosition,
  parseReplay,
  randomLayout,
  reviewGame,
  type ErrorCode,
  type Hint,
  type Layout,
  type MineRecord,
  type Position,
  type Review,
} from 'flagstone/mines';
import { PegBoard, type PegStrings } from 'flagstone/peg-board';
import {
  createBoard,
  FlagstoneError as PegError,
  isGoal,
  isValidMove,
  showPossibleNextStates,
  type Board,
  type NextState,
  type Peg,
  type PegPosition,
  type PegRecord,
  type RuleName,
} from 'flagstone/pegs';

/** Returns its argument, which must be of that type. */
const as = <T>(value: T): T => value;

function expect<T>(found: T, wanted: NoInfer<T>): void {
  const [a, b] = [found, wanted].map(value => JSON.stringify(value));
  if (a !== b) throw new Error(`Found ${a}, not ${b}.`);
}

function codeOf(work: () => unknown): ErrorCode | undefined {
  try {
    work();
  } catch (error) {
    if (error instanceof FlagstoneError && error instanceof PegError && error.message) return error.code;
  }
}

function useMines(): void {
  const layout: Layout = parseLayout('*.../..../...*');
  expect(layout, { width: 4, height: 3, mined: [0, 11] });
  const game = new MineGame(layout);
  expect([game.flag(0), game.reveal(1), game.chord(1).length], [[0], [1], 6].map(as<number[] | number>));
  expect(as<'ready' | 'playing' | 'won' | 'lost'>(game.status), 'playing');
  expect([game.minesLeft, game.position.at(0), game.position.at(8)], [1, 'flagged', 'covered']);
  const size = { width: 9, height: 9, mines: 10 };
  const late = new MineGame(start => randomLayout({ ...size, start, seed: 'a', opening: true }), size);
  late.reveal(40);
  expect([late.position.at(40), new MineGame(() => layout).position.width], [0, 0]);
  expect(randomLayout({ ...size, start: 0, seed: 'a' }).mined.join(), '6,27,38,42,43,44,50,63,71,80');
  expect(noGuessLayout({ ...size, start: 0, seed: 'a' }).mined.join(), '5,8,13,28,32,34,45,50,73,80');

  const position: Position = parsePosition('4x3x3\n11HH\nHHHH\nHHHH');
  const advice: Hint = hint(position);
  expect(as<'safe' | 'guess'>(advice.kind), 'safe');
  expect(advice.steps, [{ clues: [0, 1], usesMineCount: false, safe: [2, 6], mined: [] }]);
  expect([as<Float64Array>(mineOdds(position))[4], mineOdds(position)[advice.cell]], [0.5, 0]);
  expect(bestGuess({ width: 3, height: 1, mines: 1, at: cell => (cell ? 'covered' : 1) }), 2);
  expect(formatPosition(position), '4x3x3\n11HH\nHHHH\nHHHH\n');

  const { threeBV, openings, islands } = measureLayout(layout);
  expect([threeBV, openings, islands], [2, 2, 0]);
  expect(
    [formatLayout(layout, 'grid'), formatLayout(layout, 'hex')],
    ['*...\n....\n...*\n', '04 03 00 02 00 00 03 02\n'],
  );
  expect(parseLayout(as<Uint8Array>(formatLayout(layout, 'mbf'))), layout);

  const record: MineRecord = parseReplay('Width: 3\nHeight: 1\nBoard:\n*00\nEvents:\n0 lc (40 4)\n0.2 lr (40 4)\n');
  expect([record.format, record.kind, record.origin, record.assisted], [1, 'mines', 'imported', false]);
  expect(record.moves, [[0, 'reveal', 2]]);
  const review: Review = reviewGame(record);
  expect([review.won, review.timeMs, review.threeBV, review.solvedThreeBV, review.clicks], [true, 0, 1, 1, 1]);
  const [{ atMs, type, cell, verdict, odds, bestOdds }] = review.moves;
  as<'certain' | 'forced-guess' | 'needless-guess' | 'provable-mine' | undefined>(verdict);
  expect([atMs, type, cell, verdict, odds, bestOdds], [0, 'reveal', 2, 'certain', 0, 0]);

  expect(
    codeOf(() => game.reveal(99)),
    'invalid-argument',
  );
  expect(
    codeOf(() => reviewGame({ ...record, layout: null })),
    'invalid-record',
  );
  expect(
    codeOf(() => parseLayout('*./.')),
    'invalid-file',
  );
  expect(
    codeOf(() => reviewGame({ ...record, format: 99 as 1 })),
    'newer-format',
  );
  expect(
    codeOf(() => parseLayout(new Uint8Array(2 ** 25))),
    'too-large',
  );
  expect(
    codeOf(() => mineOdds(parsePosition('3x1x1/1H0'))),
    'impossible-position',
  );
  expect(
    codeOf(() => noGuessLayout({ width: 2, height: 2, mines: 1, start: 0, seed: '' })),
    'no-guess-unavailable',
  );
  as<ErrorCode[]>(['invalid-attribute', 'too-complex', 'load-failed']);
}

function usePegs(): void {
  const centre: PegPosition = { x: 0, y: 0 };
  const cross: Board = createBoard(centre);
  expect(as<Peg>(cross.pegs[0]), { x: -3, y: -1, color: 'black' });
  expect([cross.pegs.length, isGoal(cross), isValidMove({ x: 1, y: 0 }, cross)], [33, false, true]);
  const pegs: Peg[] = [
    { ...centre, color: 'white' },
    { x: 1, y: 0, color: 'black', count: 1 },
  ];
  for (const rules of as<RuleName[]>(['classic', 'trail', 'tally'])) {
    const [next]: NextState[] = showPossibleNextStates({ pegs, rules, last: centre, goal: { x: 1, y: 0 } });
    expect([next.move.x, isGoal(next.board)], [1, true]);
  }
}

function useConsole(): void {
  const ms = minesweep();
  ms.createGame(4, 3, 2);
  const game = ms.currentGame;
  const { grid } = game;
  expect([grid.x, grid.y, game.numBombs, ms.freeSpaces().length, ms.show().length], [4, 3, 2, 10, 12]);
  const [bomb] = ms.cheat();
  const tile = grid.tiles[bomb.x][bomb.y];
  expect([tile.x, tile.y, tile.status, tile.show(), tile.cheat()], [bomb.x, bomb.y, 'BOMB', '=', '*']);
  expect([ms.click(9, 9), game.click(bomb.x, bomb.y), game.over(), game.moves], ['INVALID', 'BOMB', true, 1]);
  expect([game.show().length, game.cheat().length, typeof game.stringify()], [12, 2, 'string']);
  game.start(1);
  const saved: string = grid.stringifyTiles();
  grid.setup();
  grid.layBombs(3);
  grid.updateTiles();
  expect([grid.cheat().length, grid.show().length], [3, 12]);
  grid.parseTiles(saved);
  const free = ms.randomFreeSpace();
  if (free === 'INVALID') throw new Error('No tile is free.');
  grid.tiles[free.x][free.y].updateTouch(5);
  expect([grid.cheat().length, grid.tiles[free.x][free.y].touch], [1, 5]);
  minesweep('DEBUG').createGame(4, 4);
}

/** Only compiled: the host page runs the same things. */
export async function useBoard(board: MineBoard | PegBoard, key: KeyboardEvent): Promise<void> {
  board.heading = as<string>(board.heading);
  for (const theme of ['auto', 'light', 'dark', 'contrast', 'plain'] as const) board.theme = theme;
  board.controls = as<string | undefined>(board.controls);
  board.sound = board.readOnly = as<boolean>(board.sound && board.readOnly && board.paused);
  board.timePrecision = board.bossPresses = as<number>(board.timePrecision + board.bossPresses + board.elapsedMs);
  board.restartKey = as<string>(board.restartKey);
  board.seed = as<string | undefined>(board.seed);
  board.restart();
  board.pause();
  board.resume();
  board.cancel();
  board.seek(0);
  as<boolean>(board.handleKey(key));
  as<void>(await board.hint());
  const { id, startedAt, elapsedMs, assisted, origin, paused, seen, daily, timeToBeatMs } = board.record;
  as<[string, number, number, boolean]>([id, startedAt, elapsedMs, assisted]);
  as<'played' | 'daily' | 'shared' | 'imported' | 'practice'>(origin);
  as<Partial<[boolean, boolean, string, number]>>([paused, seen, daily, timeToBeatMs]);
  const element: HTMLElement = board;
  element.addEventListener('game-start', ({ detail }) => as<number>(detail.move.x + detail.move.y));
  element.addEventListener('game-move', ({ detail }) => as<string>(detail.move.type));
  document.addEventListener('game-end', ({ detail }) => detail.kind === 'pegs' && as<PegRecord>(detail.record));
  window.addEventListener('game-change', ({ detail }) => as<'mines' | 'pegs'>(detail.kind));
  element.addEventListener('option-change', ({ detail }) => as<[string, unknown]>([detail.name, detail.value]));
  element.addEventListener('game-error', ({ detail }) => as<[ErrorCode, string]>([detail.code, detail.message]));
  element.addEventListener('boss-key', (event: GameEventMap['boss-key']) => event.preventDefault());
}

export async function useMineBoard(): Promise<void> {
  const board: MineBoard = document.createElement('mine-board');
  board.cols = board.rows = board.mines = as<number>(board.cols + board.rows + board.mines + board.minesLeft);
  board.cols = board.rows = board.mines = undefined;
  for (const level of ['beginner', 'intermediate', 'expert', undefined] as const) board.level = level;
  board.layout = board.start = board.position = as<string | undefined>(board.layout ?? board.start ?? board.position);
  delete board.layout;
  board.firstMove = as<'safe' | 'opening'>(board.firstMove);
  board.noGuess = board.odds = as<boolean>(board.noGuess && board.odds);
  board.autoplay = board.questionMarks = as<boolean>(board.autoplay && board.questionMarks);
  board.revealButton =
    board.flagButton =
    board.holdMs =
      as<number>(board.revealButton + board.flagButton + board.holdMs);
  board.tap = as<'reveal' | 'flag'>(board.tap);
  board.orientation = as<'fixed' | 'auto'>(board.orientation);
  board.zoom = as<'auto' | 'fit' | number>(board.zoom);
  board.digitChars = board.mineChar = as<string>(board.digitChars);
  board.flagChar = as<[string, string]>([board.mineChar, board.flagChar]).join();
  as<'ready' | 'playing' | 'won' | 'lost'>(board.status);
  as<boolean[]>([await board.reveal(0, 0), await board.flag(0, 0), await board.chord(0, 0)]);
  const { settings, layout, moves } = as<MineRecord>(board.recordSince(1));
  as<[number, number, number, boolean]>([settings.width, settings.height, settings.mines, settings.noGuess]);
  as<Partial<[string, string, number, boolean]>>([settings.firstMove, settings.seed, settings.start, settings.fixed]);
  as<[Layout | null, [number, 'reveal' | 'chord' | 'flag' | 'question', number][]]>([layout, moves]);
  board.record.moves.length = 0;
  board.addEventListener('game-end', ({ detail }) => {
    as<[boolean, number, boolean]>([detail.won, detail.timeMs, detail.assisted]);
    board.load(detail.record);
  });
  board.strings = MINE_STRINGS;
}

export async function usePegBoard(): Promise<void> {
  const board: PegBoard = document.querySelector('peg-board')!;
  board.rules = as<RuleName>(board.rules);
  board.start = as<string>(board.start);
  for (const level of [1, 30, 'easy', 'medium', 'hard', undefined] as const) board.level = level;
  board.puzzle = as<Board | undefined>(board.puzzle ?? as<NextState[]>(board.nextStates)[0].board);
  as<'ready' | 'playing' | 'stuck' | 'won'>(board.status);
  as<boolean[]>([await board.flip(0, 0), await board.undo(), await board.redo()]);
  const { settings, puzzle, moves } = as<PegRecord>(board.recordSince(1));
  as<[RuleName, Board | null, [number, 'flip' | 'undo', number][]]>([settings.rules, puzzle, moves]);
  as<Partial<[string, string | number, string, boolean]>>([
    settings.start,
    settings.level,
    settings.seed,
    settings.fixed,
  ]);
  board.addEventListener('game-end', event => board.load(event.detail.record));
  board.strings = PEG_STRINGS;
}

const fixed = <const Key extends string>(...keys: Key[]) =>
  Object.fromEntries(keys.map(key => [key, String(key)])) as Record<Key, string>;
const counted = ({ count }: { count: number }): string => count.toFixed();
const placed = ({ place }: { place: string }): string => place;
const listed = ({ places }: { places: string[] }): string => places.join();
const clueText = (clue: { number: number; place: string }): string => clue.number.toFixed() + clue.place;

const SHARED_STRINGS = {
  ...fixed('restart', 'hint', 'pause', 'resume', 'name', 'newGame', 'paused', 'resumeGame', 'resumed', 'close'),
  keys: () => 'keys',
  withHelp: 'withHelp',
  place: ({ row, column }: { row: number; column: number }) => `${row} ${column}`,
  wonIn: ({ time }: { time: string }) => time,
};

const PLAIN_MINE_STRINGS = {
  ...SHARED_STRINGS,
  ...fixed('alive', 'won', 'lost', 'dig', 'flag', 'odds', 'zoomIn', 'zoomOut', 'fit', 'covered', 'flagged'),
  ...fixed('question', 'blank', 'mine', 'hit', 'wrong', 'start', 'unchanged', 'noUnfinished', 'hitMine'),
  ...fixed('noSafeExisted', 'showSafe', 'dealing', 'cancel', 'playClassic', 'isSafe', 'isMine', 'isClue', 'isNext'),
  ...fixed('isGuess', 'startAnywhere', 'lookHere', 'lookAtFlag', 'explain', 'nextStep', 'foundWrongFlag'),
  ...fixed('cluesAreFull', 'countAllFound', 'nothingCertain'),
};
// A spread may hold keys that the type has lost, so they are checked by themselves.
as<(keyof MineStrings)[]>(Object.keys(PLAIN_MINE_STRINGS) as (keyof typeof PLAIN_MINE_STRINGS)[]);

const MINE_STRINGS: MineStrings = {
  ...PLAIN_MINE_STRINGS,
  minesLeft: counted,
  opened: counted,
  openedOne: ({ cell }) => cell,
  marked: ({ cell, count }) => cell + count.toFixed(),
  neighbours: ({ cells }) => cells.map(cell => cell?.trim()).join(),
  safeExisted: ({ count, place }) => count.toFixed() + place.trim(),
  flagWasSafe: placed,
  percent: ({ odds }) => odds.toFixed(),
  chanceOfMine: ({ percent }) => percent,
  startAtMark: placed,
  lookAt: ({ clues }) => clues.map(clueText).join(),
  stepOf: ({ step, steps }) => (step / steps).toFixed(),
  foundSafe: counted,
  foundMines: counted,
  safeAt: listed,
  minesAt: listed,
  sharedAt: listed,
  clueIsMet: ({ clue }) => clueText(clue),
  clueIsFull: ({ clue, need }) => clueText(clue) + need.toFixed(),
  pairSubset: ({ inner, outer, need }) => clueText(inner) + clueText(outer) + need.toFixed(),
  pairOverlap: ({ lesser, greater, limit, need, clears }) =>
    clueText(lesser) + clueText(greater) + (need - limit) + as<boolean>(clears),
  supposing: ({ mine, place, clue, tooMany }) => place.trim() + clueText(clue) + as<boolean[]>([mine, tooMany]),
  manyClues: counted,
  countAllMines: ({ left }) => left.toFixed(),
  countDecides: ({ left }) => left.toFixed(),
  bestGuess: ({ place, percent }) => place.trim() + percent.trim(),
};

const PLAIN_PEG_STRINGS = {
  ...SHARED_STRINGS,
  ...fixed('toFlip', 'stuck', 'won', 'undo', 'redo', 'moves', 'black', 'white', 'legal', 'goal', 'last', 'hopeless'),
  ...fixed('choose', 'classic', 'trail', 'tally', 'trailToGoal', 'suggested', 'suggestion', 'lostPosition'),
  ...fixed('neverWinnable', 'unknownOutlook', 'markWinnable', 'winnable', 'lost', 'unknown', 'hopelessStart'),
  ...fixed('noMoves', 'undoLast', 'startOver', 'nextBoards', 'spoiled', 'alreadyWhite', 'noWhiteNeighbour'),
  ...fixed('offTrail', 'goalTooSoon', 'tooFew', 'tooMany'),
};
as<(keyof PegStrings)[]>(Object.keys(PLAIN_PEG_STRINGS) as (keyof typeof PLAIN_PEG_STRINGS)[]);

const PEG_STRINGS: PegStrings = {
  ...PLAIN_PEG_STRINGS,
  needs: counted,
  flipped: counted,
  undone: counted,
  suggestionAt: placed,
  undoToWinnable: counted,
};

useMines();
usePegs();
useConsole();
expect([typeof MineBoard, typeof PegBoard], ['function', 'function']);
console.log('The program ran.');
