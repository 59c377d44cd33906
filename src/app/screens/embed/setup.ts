// What the Embed page has been asked for. Every choice comes from a list or is checked, so no setup gives a bad attribute.
import { DEAL_NAMES } from '../../../mines/rules/deals.js';
import { GRADES } from '../../../mines/rules/grades.js';
import { LEVEL_NAMES, LEVELS, type BoardSize } from '../../../mines/rules/size.js';
import { MINE_OPTIONS } from '../../../page/mine-board/options.js';
import { THEMES } from '../../../page/palette.js';
import { RULE_NAMES } from '../../../pegs/board.js';
import { DIFFICULTIES, LEVEL_COUNT } from '../../../pegs/record.js';
import { LANGUAGE_CODES } from '../../locales/languages.js';
import { readPosition } from '../../../mines/formats/mine-position.js';
import { NEIGHBOURHOOD_NAMES } from '../../../mines/rules/neighbourhoods.js';
import { CHAPTER_LENGTH, PUZZLE_LEVELS } from '../../../mines/rules/puzzle-choice.js';
import { LESSON_IDS } from '../../learn/lessons.js';
import { checkBoardSize } from '../../settings/schema.js';
import { passes } from '../../base/passes.js';

const NUMBERED = Array.from({ length: LEVEL_COUNT }, (_, index) => String(index + 1));
export const COLORS = ['background', 'covered', 'open'] as const;
const USUAL_SIZE = '12x8x15';
const SWITCH = ['', 'on'] as const;

const isGenerated = (puzzle: string): boolean => !NUMBERED.includes(puzzle);

/** What each choice offers, given those above it. The first is the usual one, and with only one there is nothing to ask. */
const CHOICES = {
  way: () => ['frame', 'script', 'modules'] as const,
  game: () => ['mines', 'puzzles', 'drills', 'pegs'] as const,
  technique: ({ game }) => LESSON_IDS.slice(0, game === 'drills' ? undefined : 1),
  chapter: ({ game }) => NEIGHBOURHOOD_NAMES.slice(0, game === 'puzzles' ? undefined : 1),
  rules: ({ game }) => (game === 'pegs' ? RULE_NAMES : RULE_NAMES.slice(0, 1)),
  puzzle: ({ game, rules }) =>
    game === 'puzzles'
      ? [...PUZZLE_LEVELS, ...NUMBERED.slice(0, CHAPTER_LENGTH)]
      : rules === 'classic'
        ? ['1']
        : [...DIFFICULTIES, ...NUMBERED],
  level: ({ game }) => (game === 'mines' ? [...LEVEL_NAMES, 'custom' as const] : LEVEL_NAMES.slice(0, 1)),
  board: ({ game, puzzle }) =>
    (['random', 'fixed', 'position'] as const).slice(
      0,
      game === 'mines' ? 3 : game === 'drills' || isGenerated(puzzle) ? 2 : 1,
    ),
  // Forgiving moves the mines, which a fixed board rules out.
  deal: ({ game, board }) =>
    game !== 'mines' || board === 'position'
      ? (['classic'] as const)
      : DEAL_NAMES.filter(deal => board === 'random' || deal !== 'forgiving'),
  // A Beginner board has too little room to be fiendish.
  grade: ({ deal, level }) => [
    'any' as const,
    ...GRADES.filter(grade => deal === 'no-guess' && (level !== 'beginner' || grade !== 'fiendish')),
  ],
  theme: () => THEMES,
  lang: () => LANGUAGE_CODES,
  finishedNumbers: ({ game }) => MINE_OPTIONS.finishedNumbers.choices!.slice(0, game === 'mines' ? 2 : 1),
  autoFlag: ({ game, board }) => SWITCH.slice(0, game === 'mines' && board !== 'position' ? 2 : 1),
  hideClock: ({ game, board }) =>
    SWITCH.slice(0, board === 'position' || game === 'puzzles' || game === 'drills' ? 1 : 2),
  sound: ({ game }) => SWITCH.slice(0, game === 'drills' ? 1 : 2),
  ownKeys: ({ game }) => SWITCH.slice(0, game === 'drills' ? 1 : 2),
} satisfies Record<string, (earlier: Record<string, string>) => readonly string[]>;

export type Choice = keyof typeof CHOICES;

export type Setup = { [Name in Choice]: ReturnType<(typeof CHOICES)[Name]>[number] } & {
  heading: string;
  /** Which of the fixed boards. */
  seed: string;
  /** A custom size, as `WIDTHxHEIGHTxMINES`. */
  size: string;
  /** What has been made of a position to edit. */
  position: string;
} & Record<(typeof COLORS)[number], string>;

export function sizeOf({ level, size }: Setup): BoardSize {
  const [width, height, mines] = size.split('x').map(Number);
  return level === 'custom' ? { width, height, mines } : LEVELS[level];
}

export const offeredFor = (name: Choice, setup: Setup): readonly string[] => CHOICES[name](setup);

/** A value that is not on offer gives way to the usual one. */
export function setupOf(asked: Partial<Record<keyof Setup, string>>): Setup {
  const chosen: Record<string, string> = {};
  for (const [name, offer] of Object.entries(CHOICES)) {
    const offered: readonly string[] = offer(chosen);
    chosen[name] = offered.find(value => value === asked[name as Choice]) ?? offered[0];
  }
  const setup = {
    ...chosen,
    heading: asked.heading ?? '',
    seed: chosen.board === 'fixed' ? asked.seed || '1' : '',
    size: asked.size ?? '',
  } as Setup;
  setup.size =
    setup.level !== 'custom' ? '' : passes(() => checkBoardSize({ ...sizeOf(setup) })) ? setup.size : USUAL_SIZE;
  const { position = '' } = asked;
  const isOfSize = position.startsWith(`${Object.values(sizeOf(setup)).join('x')}/`);
  setup.position = setup.board === 'position' && isOfSize && passes(() => readPosition(position)) ? position : '';
  for (const name of COLORS) setup[name] = /^#[\da-f]{6}$/.test(asked[name] ?? '') ? asked[name]! : '';
  return setup;
}

/** Only what differs from the usual. */
export function queryOf(setup: Setup): string {
  const isUsual = ([name, value]: [string, string]): boolean =>
    value === (name in CHOICES ? offeredFor(name as Choice, setup)[0] : '');
  return String(new URLSearchParams(Object.entries(setup).filter(entry => !isUsual(entry))));
}
