// A program as a user of the second release could have written it. It must compile under `strict`, and run, for ever.
import 'flagstone/locales/de';
import type { Annotation, KeyChoices, MineBoard, MineStrings, TextTemplate } from 'flagstone/mine-board';
import {
  explain,
  formatReplay,
  gradeLayout,
  LEVELS,
  MineGame,
  neighbours,
  noGuessLayout,
  parseLayout,
  parsePosition,
  parseReplay,
  reviewGame,
  sampleLayout,
  zini,
  type Cause,
  type ErrorCode,
  type Explanation,
  type ExplanationStep,
  type Grade,
  type Grading,
  type MineRecord,
  type Position,
  type Supposition,
  type Technique,
} from 'flagstone/mines';
import type { PegBoard, PegStrings } from 'flagstone/peg-board';
import {
  explainMove,
  generatePuzzle,
  levelBoard,
  solve,
  type Board,
  type Difficulty,
  type Outlook,
  type PegPosition,
  type PegReason,
  type PencilMark,
} from 'flagstone/pegs';

/** Returns its argument, which must be of that type. */
const as = <T>(value: T): T => value;

function expect<T>(found: T, wanted: NoInfer<T>): void {
  const [a, b] = [found, wanted].map(value => JSON.stringify(value));
  if (a !== b) throw new Error(`Found ${a}, not ${b}.`);
}

function useLayouts(): void {
  expect(LEVELS.master, { width: 30, height: 20, mines: 130 });
  expect(neighbours(0, LEVELS.beginner), [1, 9, 10]);
  for (const grade of as<Grade[]>(['easy', 'medium', 'hard', 'fiendish'])) {
    const grading: Grading = gradeLayout(noGuessLayout({ ...LEVELS.intermediate, start: 0, seed: 'a', grade }));
    expect([grading.grade, grading.stalls > 0], [grade, grade === 'hard' || grade === 'fiendish']);
  }
  expect(
    noGuessLayout({ ...LEVELS.beginner, start: 0, seed: 'a', grade: 'medium' }).mined.join(),
    '5,8,13,28,32,34,45,50,73,80',
  );
  expect(gradeLayout({ ...parseLayout('*./..'), start: 3 }).grade, null);
  expect(sampleLayout(parsePosition('3x1x1/H1H'), { seed: 'a', clear: [0] }).mined, [2]);
  expect(zini(parseLayout('*.../..../...*')), 2);
}

function useExplanations(): void {
  const position = parsePosition('3x3x4\n121\nHHH\nHHH');
  const { kind, cell, odds, provedFlags, steps }: Explanation = explain(position, { near: 8 });
  expect([kind, cell, odds, provedFlags], ['safe', 4, 0, []]);
  const { technique, clues, safe, mined, needs, areas, minesLeft, supposition, exhaustive }: ExplanationStep = steps[0];
  expect([as<Technique>(technique), clues, safe, mined, needs], ['1-2-1', [0, 1, 2], [4], [3, 5], [1, 2, 1]]);
  expect(areas[0], [3, 4]);
  as<Partial<[number, Supposition, boolean]>>([minesLeft, supposition, exhaustive]);
  if (supposition) {
    as<[number, boolean, ExplanationStep[]]>([supposition.cell, supposition.mine, supposition.consequences]);
    as<boolean>(supposition.contradiction.tooMany);
  }
  expect([explain(position, { cell: 3 }).kind, explain(position, { cell: 6 }).kind], ['mine', 'guess']);
  as<Technique[]>(['single', '1-1', '1-2', '1-2-1', '1-2-2-1', 'hole', 'pair', 'chain', 'count']);
}

function useRecords(): void {
  const game = new MineGame(parseLayout('.*..'));
  game.reveal(0);
  game.reveal(1);
  const record: MineRecord = game.record;
  const { cause, coinToss } = reviewGame(record).moves[1];
  expect([cause, as<boolean | undefined>(coinToss) ?? false], ['provable-mine', false]);
  as<Cause[]>(['bad-luck', 'long-odds', 'needless-guess', 'provable-mine', 'wrong-flag']);
  for (const file of [as<Uint8Array>(formatReplay(record, 'evf')), as<string>(formatReplay(record, 'rawvf'))])
    expect(parseReplay(file).moves, record.moves);
  const { late, endedAt, forkOf, givenMoves, afterHelp, boardGrade, settings } = record;
  as<Partial<[boolean, number, string, number, boolean]>>([late, endedAt, forkOf, givenMoves, afterHelp]);
  as<Partial<[Grade, Grade, boolean]>>([boardGrade, settings.grade, settings.forgiving]);
  expect(parseLayout('7x5:5,4,mc1d93c350').start, 33);
  as<ErrorCode[]>(['solver-failed', 'strings-failed', 'sound-failed', 'internal-error']);
}

function usePegs(): void {
  const board: Board = levelBoard('trail', 31);
  const solved = solve(board);
  if (solved.outlook !== 'winnable') throw new Error(as<'lost' | 'unknown'>(solved.outlook));
  const { outlook, reason, pegs } = explainMove(solved.moves[0], board);
  expect(as<[Outlook, PegReason]>([outlook, reason]), ['winnable', 'two-ways']);
  as<PegPosition[]>(pegs);
  as<Difficulty[]>(['easy', 'medium', 'hard', 'expert']);
  const puzzle = generatePuzzle({ rules: 'tally', level: 'easy', seed: 'a' });
  expect(puzzle.pegs.map(({ count }) => count ?? '.').join(''), '..2......1122..12......31');
}

/** Only compiled: the host page runs the same things. */
export async function useMineBoard(board: MineBoard): Promise<void> {
  board.hideClock = board.forgiving = as<boolean>(board.hideClock && board.forgiving);
  board.editable = board.autoFlag = as<boolean>(board.editable && board.autoFlag);
  board.finishedNumbers = as<'recede' | 'stay'>(board.finishedNumbers);
  board.grade = as<Grade | undefined>(board.grade);
  board.level = 'master';
  board.keys = as<KeyChoices>({ flag: ['g', 'x'], pause: [] });
  board.annotations = as<Annotation[]>([{ x: 0, y: 0, part: 'clue', mark: 'tick', badge: '1', label: 'here' }]);
  as<[Position, number, number]>([board.visible, board.room.width, board.room.height]);
  as<boolean>(board.perform('hint'));
  board.focus({ preventScroll: true });
  await Promise.all([board.why(), board.why(0, 0), board.explainMove()]);
  board.addEventListener('cell-action', ({ detail }) => as<[string, number]>([detail.type, detail.x + detail.y]));
  board.addEventListener('sheet-toggle', ({ detail }) => as<boolean>(detail.open));
  board.addEventListener('game-change', ({ detail }) => as<MineRecord | undefined>(detail.replaced));
  board.addEventListener('game-error', ({ detail }) => as<unknown>(detail.cause));
  board.strings = as<MineStrings>({
    opened: as<TextTemplate>({ one: '{count} case ouverte', other: '{count} cases ouvertes' }),
    grade: { by: 'grade', easy: 'Facile', medium: 'Moyen', other: 'Difficile' },
    wonIn: ({ time }) => `Gagné en ${time} !`,
  });
}

export function usePegBoard(board: PegBoard): void {
  for (const level of [60, 'expert'] as const) board.level = level;
  board.keys = { pencil: ['x'] };
  as<PencilMark[] | undefined>(board.record.pencil);
  as<PencilMark[]>([
    [0, 1, 'link'],
    [0, 1, 'cross'],
    [0, 1, 'before'],
  ]);
  board.strings = as<PegStrings>({ pencil: 'Crayon', drawn: ({ first, second }) => first + second });
}

useLayouts();
useExplanations();
useRecords();
usePegs();
console.log('The program ran.');
