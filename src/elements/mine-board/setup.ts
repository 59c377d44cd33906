import { coordinates, numeric, text } from '../../core/checks.js';
import { blaming } from '../../core/errors.js';
import type { Setup } from '../../core/record.js';
import { formatGrid, parseGrid } from '../../mines/formats/text-grid.js';
import { dealSettingsOf } from '../../mines/rules/deals.js';
import { sizeOf } from '../../mines/rules/field.js';
import { checkLayout } from '../../mines/rules/layout.js';
import { fixedSettings, type MineRecord } from '../../mines/rules/record.js';
import {
  cellAt,
  checkMineCount,
  checkSize,
  coordinatesOf,
  levelOf,
  LEVELS,
  type BoardSize,
  type Level,
  type Size,
} from '../../mines/rules/size.js';
import { MINE_OPTIONS, type MineValues } from '../../page/mine-board/options.js';

const DEFAULT_DENSITY = 0.2;

/** The element's properties that say which game to play, as the host set them. */
type Asked = Partial<
  Pick<MineValues, 'level' | 'seed' | 'layout' | 'start' | 'firstMove' | 'noGuess' | 'grade' | 'forgiving' | 'position'>
>;

/** The size as the host gave it: unchecked, and undefined where it gave none. */
interface GivenSize {
  cols?: unknown;
  rows?: unknown;
  mines?: unknown;
  /** The size of a loaded game, which stands in for a level until there is one. */
  loaded?: BoardSize;
}

/** The size that `given` and `level` come to, unchecked. */
function resolveSize(given: GivenSize, level?: Level): BoardSize {
  const preset: Partial<BoardSize> = LEVELS[level!] ?? given.loaded ?? {};
  const width = numeric(given.cols ?? preset.width ?? MINE_OPTIONS.cols.defaultValue) as number;
  const height = numeric(given.rows ?? preset.height ?? MINE_OPTIONS.rows.defaultValue) as number;
  const isPreset = width === preset.width && height === preset.height;
  const defaultValue = isPreset ? preset.mines : Math.max(1, Math.round(width * height * DEFAULT_DENSITY));
  return { width, height, mines: numeric(given.mines ?? defaultValue) as number };
}

function sizeOfLayout(layout: string | undefined): BoardSize | undefined {
  try {
    return layout ? sizeOf(parseGrid(layout)) : undefined;
  } catch {
    // It is reported when the game is set up.
    return undefined;
  }
}

function startCell(start: string | undefined, size: Size): number | undefined {
  if (!start) return undefined;
  const { x, y } = coordinates('start', start);
  return cellAt(x, y, size, ['The x of start', 'The y of start']);
}

function readSetup(asked: Readonly<Asked>, given: GivenSize): Setup<MineRecord> {
  if (asked.layout) {
    const grid = blaming('invalid-attribute', 'layout is not valid.', () => parseGrid(text('It', asked.layout)));
    const layout = checkLayout({ ...grid, start: startCell(asked.start, grid) });
    return { settings: fixedSettings(layout), layout };
  }
  const { level, firstMove, grade } = MINE_OPTIONS;
  const size = resolveSize(given, asked.level ? level.check('level', asked.level) : undefined);
  checkMineCount(size.mines, checkSize(size.width, size.height, ['cols', 'rows']));
  const settings = {
    ...size,
    firstMove: firstMove.check('first-move', asked.firstMove ?? firstMove.defaultValue),
    ...dealSettingsOf({
      noGuess: Boolean(asked.noGuess),
      forgiving: Boolean(asked.forgiving),
      grade: asked.grade ? grade.check('grade', asked.grade) : undefined,
    }),
    seed: String(asked.seed ?? '') || undefined,
    start: startCell(asked.start, size),
  };
  return { settings, layout: null };
}

export const DEFAULT_SETUP = readSetup({}, {});

/** Goes between an element's properties and the game that they ask for. */
export class MineSetup {
  #asked: Readonly<Asked>;
  #given: GivenSize = {};
  #studied?: BoardSize;

  constructor(properties: Readonly<Asked>) {
    this.#asked = properties;
  }

  /** What `cols`, `rows` and `mines` read as. */
  get size(): BoardSize {
    return this.#studied ?? sizeOfLayout(this.#asked.layout) ?? resolveSize(this.#given, this.#asked.level);
  }

  give(name: 'cols' | 'rows' | 'mines', value: unknown): void {
    this.#given[name] = value ?? undefined;
  }

  /** A position that is shown in place of the game lends the element its size. */
  study(position: BoardSize | undefined): void {
    this.#studied = position;
  }

  /** Throws if the properties are bad. */
  read(): Setup<MineRecord> {
    return readSetup(this.#asked, this.#given);
  }

  /** Takes the size of a loaded game, and gives the other properties that ask for such a game. */
  adopt({ settings, layout }: MineRecord): Asked {
    const { width, height, mines, start, seed, firstMove, noGuess, grade, forgiving = false } = settings;
    const level = levelOf(settings);
    this.#given = { loaded: level || !mines ? undefined : { width, height, mines } };
    return {
      ...{ level, seed, firstMove, noGuess, grade, forgiving, position: undefined },
      layout: settings.fixed ? formatGrid(layout!) : undefined,
      start: start == null ? undefined : Object.values(coordinatesOf(start, settings)).join(),
    };
  }
}
