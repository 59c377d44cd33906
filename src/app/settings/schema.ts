import { fields, flag, mustBe, oneOf, refuse, text } from '../../core/checks.js';
import { GRADES } from '../../mines/rules/grades.js';
import { checkMineCount, checkSize, LEVELS, type BoardSize } from '../../mines/rules/size.js';
import { MINE_COLORS, PEG_COLORS, SHARED_COLORS } from '../../page/host-colors.js';
import { checkKeyLists } from '../../page/key-bindings.js';
import { MINE_OPTIONS } from '../../page/mine-board/options.js';
import {
  anyText,
  choice,
  toggle,
  defaultValues,
  type Check,
  type Option,
  type OptionTable,
  type Values,
} from '../../page/options.js';
import { PEG_OPTIONS } from '../../page/peg-board/options.js';
import { checkLevel, checkStart, type PegSettings } from '../../pegs/record.js';
import type { StoredSettings } from '../../storage/settings.js';

export const COLORS = { ...SHARED_COLORS, ...MINE_COLORS, ...PEG_COLORS };

type SettingsIn<Table> = {
  [Name in keyof Table as Table[Name] extends { setting: unknown } ? Name : never]: Table[Name];
};

/** The options of an element that are settings of the app too, under the same names. */
export const settingsIn = <Table extends OptionTable>(table: Table): SettingsIn<Table> =>
  Object.fromEntries(Object.entries(table).filter(([, option]) => option.setting)) as SettingsIn<Table>;

const structured = <Value>(defaultValue: NoInfer<Value>, check: Check<Value>): Option<Value> => ({
  type: 'data',
  defaultValue,
  check,
});

const mapOf =
  <T>(check: Check<T>): Check<Record<string, T>> =>
  (name, value) =>
    Object.fromEntries(Object.entries(fields(name, value)).map(([key, item]) => [key, check(key, item)]));

const checkColor: Check<string> = (name, value) =>
  /^#[\da-f]{6}$/i.test(text(oneOf('A colour', name, Object.keys(COLORS)), value))
    ? (value as string)
    : mustBe(name, 'a colour as #rrggbb', value);

/** A message calls the three numbers by `names`. */
export function checkBoardSize(given: Record<string, unknown>, names = ['width', 'height', 'mines']): BoardSize {
  const size = checkSize(given.width, given.height, names);
  return { ...size, mines: checkMineCount(given.mines, size, names[2]) };
}

const { revealButton, flagButton, noGuess, forgiving, firstMove, zoom } = MINE_OPTIONS;

const checkButtons: Check<{ reveal: number; flag: number }> = (name, value) => {
  const given = fields(name, value);
  const buttons = { reveal: revealButton.check('reveal', given.reveal), flag: flagButton.check('flag', given.flag) };
  return buttons.reveal === buttons.flag ? refuse('Opening and flagging need different buttons.') : buttons;
};

const checkPuzzleChoice: Check<PegSettings> = (name, value) => {
  const { rules, level, start } = fields(name, value);
  if (level === undefined) return { rules: PEG_OPTIONS.rules.check('rules', rules), start: checkStart(start) };
  return { rules: oneOf('The rules of a level', rules, ['trail', 'tally']), level: checkLevel(level) };
};

/** The names and meanings are part of the stored format. */
export const SETTINGS = {
  ...settingsIn(MINE_OPTIONS),
  ...settingsIn(PEG_OPTIONS),
  board: structured(LEVELS.beginner, (name, value) => checkBoardSize(fields(name, value))),
  noGuess: { ...noGuess, defaultValue: true as boolean },
  forgiving,
  /** For games that need no guess. */
  strict: toggle(),
  /** `starter` is what a new player has until they choose: easy on a Beginner board, and any grade on others. */
  grade: choice(['any', ...GRADES, 'starter']),
  firstMove,
  /** The peg puzzle that was chosen last. */
  puzzle: structured({ rules: 'classic', start: 'choose' }, checkPuzzleChoice),
  /** A language's code, or empty to follow the browser. */
  language: anyText(),
  /** A result shows 3BV/s and the like. */
  racing: toggle(),
  /** What a friend sees in a race. */
  name: anyText(),
  /** The window's title. */
  heading: anyText(),
  colors: structured({}, mapOf(checkColor)),
  buttons: structured({ reveal: revealButton.defaultValue, flag: flagButton.defaultValue }, checkButtons),
  /** The keys that the player has chosen, by command. */
  keys: structured({}, checkKeyLists),
  bossCloses: toggle(),
  /** By board size, as `30x16`. */
  zooms: structured({}, mapOf(zoom.check)),
} satisfies OptionTable;

export type Settings = Values<typeof SETTINGS>;

export const defaultSettings = (): Settings => defaultValues(SETTINGS);

/** An element takes any value for a switch or a text, but stored data must be of the right type. */
const TYPE_CHECKS: Partial<Record<Option['type'], Check<unknown>>> = { switch: flag, text };

/** The known settings among `values`, checked. A message calls a setting `label`, or else by its name. */
export function checkSettings(values: StoredSettings, label?: string): Partial<Settings> {
  const known = Object.entries<Option>(SETTINGS).filter(([name]) => name in values);
  return Object.fromEntries(
    known.map(([name, { type, check }]) => {
      TYPE_CHECKS[type]?.(label ?? name, values[name]);
      return [name, check(label ?? name, values[name])];
    }),
  );
}
