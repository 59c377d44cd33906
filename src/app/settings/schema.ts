import { fields, flag, mustBe, oneOf, refuse, text } from '../../core/checks.js';
import { checkDigits, checkZoom, type Zoom } from '../../elements/mine-board/options.js';
import { among, between, keyName, THEMES, type Check } from '../../elements/shared/options.js';
import { checkMineCount, checkSize, LEVELS, type BoardSize } from '../../mines/rules/size.js';
import { FIRST_MOVES } from '../../mines/rules/record.js';
import type { StoredSettings } from '../../storage/settings.js';

const DIGIT_COLORS = [1, 2, 3, 4, 5, 6, 7, 8].map(digit => `digit-${digit}`);
export const COLORS = [
  'text',
  'background',
  'accent',
  'covered',
  'open',
  'hit',
  'wrong',
  'mine',
  'flag',
  ...DIGIT_COLORS,
  'board',
  'black',
  'white',
];

const setting = <T>(usual: NoInfer<T>, check: Check<T>): { usual: T; check: Check<T> } => ({ usual, check });

const mapOf =
  <T>(check: Check<T>): Check<Record<string, T>> =>
  (name, value) =>
    Object.fromEntries(Object.entries(fields(name, value)).map(([key, item]) => [key, check(key, item)]));

const color: Check<string> = (name, value) =>
  /^#[\da-f]{6}$/i.test(text(oneOf('A colour', name, COLORS), value))
    ? (value as string)
    : mustBe(name, 'a colour as #rrggbb', value);

const board: Check<BoardSize> = (name, value) => {
  const { width, height, mines } = fields(name, value);
  const size = checkSize(width, height, ['Columns', 'Rows']);
  return { ...size, mines: checkMineCount(mines, size, 'Mines') };
};

const buttons: Check<{ reveal: number; flag: number }> = (name, value) => {
  const [reveal, flag] = ['reveal', 'flag'].map(action => between(0, 2)(action, fields(name, value)[action]));
  return reveal === flag
    ? refuse('Opening and flagging need different buttons: left, middle or right.')
    : { reveal, flag };
};

const digits: Check<string> = (name, value) => checkDigits(name, value) && (value as string);

/** The names and meanings are part of the stored format. */
const SCHEMA = {
  board: setting(LEVELS.beginner, board),
  noGuess: setting(true, flag),
  firstMove: setting('safe', among(FIRST_MOVES)),
  theme: setting('auto', among(THEMES)),
  heading: setting('', text),
  timePrecision: setting(3, between(0, 3)),
  restartKey: setting('r', keyName),
  bossPresses: setting(2, between(0, 10)),
  bossCloses: setting(false, flag),
  buttons: setting({ reveal: 0, flag: 2 }, buttons),
  tap: setting('reveal', among(['reveal', 'flag'])),
  holdMs: setting(350, between(50, 5000)),
  questionMarks: setting(false, flag),
  sound: setting(false, flag),
  digitChars: setting('12345678', digits),
  mineChar: setting('', text),
  flagChar: setting('', text),
  colors: setting({}, mapOf(color)),
  /** By board size, as `30x16`. */
  zooms: setting({}, mapOf<Zoom>(checkZoom)),
};

export type SettingName = keyof typeof SCHEMA;
export type Settings = { [Name in SettingName]: (typeof SCHEMA)[Name]['usual'] };

export const usualSettings = (): Settings =>
  Object.fromEntries(Object.entries(SCHEMA).map(([name, { usual }]) => [name, usual])) as Settings;

/** The known settings among `values`, checked. A message calls a setting `label`, or else by its name. */
export function checkSettings(values: StoredSettings, label?: string): Partial<Settings> {
  const known = Object.entries(SCHEMA).filter(([name]) => name in values);
  return Object.fromEntries(known.map(([name, { check }]) => [name, check(label ?? name, values[name])]));
}
