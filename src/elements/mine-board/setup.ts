import { coordinates, numeric, refuse, text } from '../../core/checks.js';
import { blaming } from '../../core/errors.js';
import type { Setup } from '../../core/record.js';
import { formatGrid, parseGrid } from '../../mines/formats/text-grid.js';
import { dealSettingsOf } from '../../mines/rules/deals.js';
import { sizeOf } from '../../mines/rules/field.js';
import { checkAnyLayout, checkLayout, isPuzzle } from '../../mines/rules/layout.js';
import { checkPuzzleLevel } from '../../mines/rules/puzzle-choice.js';
import { fixedSettings, isOfPuzzle, mineSetup, puzzleSettings, type MineRecord } from '../../mines/rules/record.js';
import {
  cellAt,
  checkMineCount,
  checkNeighbourhood,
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
  Pick<
    MineValues,
    | 'level'
    | 'seed'
    | 'layout'
    | 'start'
    | 'firstMove'
    | 'noGuess'
    | 'grade'
    | 'forgiving'
    | 'position'
    | 'puzzle'
    | 'neighbourhood'
  >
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

function readPuzzle({ puzzle, neighbourhood, seed }: Readonly<Asked>): Setup<MineRecord> {
  if (typeof puzzle === 'object') {
    const layout = blaming('invalid-attribute', 'puzzle is not valid.', () =>
      checkAnyLayout({ ...puzzle, given: puzzle.given ?? null }),
    );
    return mineSetup(fixedSettings(layout), layout);
  }
  const choice = {
    neighbourhood: checkNeighbourhood(neighbourhood || 'square'),
    level: checkPuzzleLevel('puzzle', puzzle),
  };
  return mineSetup(puzzleSettings(choice, String(seed ?? '') || undefined), null);
}

function readSetup(asked: Readonly<Asked>, given: GivenSize): Setup<MineRecord> {
  if (asked.puzzle != null) return readPuzzle(asked);
  if (checkNeighbourhood(asked.neighbourhood || 'square') !== 'square') refuse('That neighbourhood needs a puzzle.');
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
  #puzzle?: BoardSize;

  constructor(properties: Readonly<Asked>) {
    this.#asked = properties;
  }

  /** What `cols`, `rows` and `mines` read as. */
  get size(): BoardSize {
    return (
      this.#studied ?? this.#puzzle ?? sizeOfLayout(this.#asked.layout) ?? resolveSize(this.#given, this.#asked.level)
    );
  }

  give(name: 'cols' | 'rows' | 'mines', value: unknown): void {
    this.#given[name] = value ?? undefined;
  }

  /** A position that is shown in place of the game lends the element its size. */
  study(position: BoardSize | undefined): void {
    this.#studied = position;
  }

  /** So does a puzzle. */
  follow(record: Pick<MineRecord, 'settings' | 'layout'>): void {
    this.#puzzle = isOfPuzzle(record) ? record.settings : undefined;
  }

  /** Throws if the properties are bad. */
  read(): Setup<MineRecord> {
    return readSetup(this.#asked, this.#given);
  }

  /** Takes the size of a loaded game, and gives the other properties that ask for such a game. */
  adopt({ settings, layout }: MineRecord): Asked {
    const { width, height, mines, start, seed, firstMove, noGuess, grade, forgiving = false } = settings;
    const level = levelOf(settings);
    const puzzle = settings.puzzle?.level ?? (isPuzzle(layout) ? layout : undefined);
    this.#given = { loaded: level || puzzle || !mines ? undefined : { width, height, mines } };
    return {
      ...{ level, seed, firstMove, noGuess, grade, forgiving, position: undefined },
      ...{ puzzle, neighbourhood: settings.puzzle?.neighbourhood },
      layout: settings.fixed && !puzzle ? formatGrid(layout!) : undefined,
      start: start == null ? undefined : Object.values(coordinatesOf(start, settings)).join(),
    };
  }
}
