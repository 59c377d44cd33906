import type { GameKind } from '../../core/record.js';
import { boundKeys, rebindable, DEFAULT_RESTART_KEY, type Keyed } from '../../page/key-bindings.js';
import { hasModifier, isForFocusedControl, namesOf } from '../../page/keys.js';
import { MINE_COMMANDS } from '../../page/mine-board/commands.js';
import { PEG_COMMANDS } from '../../page/peg-board/commands.js';
import type { Settings } from './schema.js';
import { GAME_KINDS } from '../../storage/kinds.js';

/** The app's own commands, which the Mines screen runs. */
export const LEVEL_COMMANDS = { beginner: { keys: ['1'] }, intermediate: { keys: ['2'] }, expert: { keys: ['3'] } };

/** F2 is as in Windows Minesweeper. */
const restart = { keys: [DEFAULT_RESTART_KEY, 'f2'] };
const OF_BOARDS = { mines: MINE_COMMANDS, pegs: PEG_COMMANDS };

/** Every command of a game's screen. */
export const COMMANDS = {
  mines: { ...MINE_COMMANDS, restart, ...LEVEL_COMMANDS },
  pegs: { ...PEG_COMMANDS, restart },
} as Record<GameKind, Record<string, Keyed>>;

/** The keys that run each command of a game's screen. */
export const keysIn = (kind: GameKind, { keys }: Pick<Settings, 'keys'>): Record<string, string[]> =>
  boundKeys(COMMANDS[kind], keys);

/** Which of `commands` a press runs on a game's screen, if any. */
export function commandFor<Name extends string>(
  event: KeyboardEvent,
  kind: GameKind,
  commands: Record<Name, unknown>,
  chosen: Pick<Settings, 'keys'>,
): Name | undefined {
  if (hasModifier(event) || isForFocusedControl(event)) return undefined;
  const [keys, names] = [keysIn(kind, chosen), namesOf(event)];
  return (Object.keys(commands) as Name[]).find(name => keys[name]?.some(key => names.includes(key)));
}

/** Those of them that the board itself runs, as its `keys` option. */
export function boardKeys(kind: GameKind, chosen: Pick<Settings, 'keys'>): Record<string, string[]> {
  const keys = keysIn(kind, chosen);
  return Object.fromEntries(rebindable(OF_BOARDS[kind]).map(name => [name, keys[name]]));
}

/** Whether the key does anything on any screen. The analysis board takes digits and the keys that cover a cell. */
export function hasUse(event: KeyboardEvent, chosen: Pick<Settings, 'keys'>): boolean {
  const used = GAME_KINDS.flatMap(kind => Object.values(keysIn(kind, chosen)).flat());
  return namesOf(event).some(name => used.includes(name) || /^([0-8.]|delete|backspace)$/.test(name));
}
