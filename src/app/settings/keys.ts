import type { GameKind } from '../../core/record.js';
import { boundKeys, rebindable, USUAL_RESTART_KEY, type Keyed } from '../../page/key-bindings.js';
import { hasModifier, isForFocusedControl, namesOf } from '../../page/keys.js';
import { MINE_COMMANDS } from '../../page/mine-board/commands.js';
import { PEG_COMMANDS } from '../../page/peg-board/commands.js';
import type { Settings } from './schema.js';

/** As in Windows Minesweeper. It stays beside the restart key, until the player chooses other keys for a new game. */
const NEW_GAME_KEY = 'f2';

/** The app's own commands, which the Mines screen runs. */
export const LEVEL_COMMANDS = { beginner: { keys: ['1'] }, intermediate: { keys: ['2'] }, expert: { keys: ['3'] } };

const restart = { keys: [USUAL_RESTART_KEY, NEW_GAME_KEY] };
const OF_BOARDS = { mines: MINE_COMMANDS, pegs: PEG_COMMANDS };

/** Every command of a game's screen. */
export const COMMANDS = {
  mines: { ...MINE_COMMANDS, restart, ...LEVEL_COMMANDS },
  pegs: { ...PEG_COMMANDS, restart },
} as Record<GameKind, Record<string, Keyed>>;

/** The keys that run each command of a game's screen. */
export function keysIn(
  kind: GameKind,
  { keys, restartKey }: Pick<Settings, 'keys' | 'restartKey'>,
): Record<string, string[]> {
  const hasOwnRestart = restartKey !== USUAL_RESTART_KEY && !keys.restart;
  const chosen = hasOwnRestart ? { ...keys, restart: [...new Set([restartKey, NEW_GAME_KEY])] } : keys;
  return boundKeys(COMMANDS[kind], { keys: chosen, restartKey: USUAL_RESTART_KEY });
}

/** Which of `commands` a press runs on a game's screen, if any. */
export function commandFor<Name extends string>(
  event: KeyboardEvent,
  kind: GameKind,
  commands: Record<Name, unknown>,
  chosen: Pick<Settings, 'keys' | 'restartKey'>,
): Name | undefined {
  if (hasModifier(event) || isForFocusedControl(event)) return undefined;
  const [keys, names] = [keysIn(kind, chosen), namesOf(event)];
  return (Object.keys(commands) as Name[]).find(name => keys[name]?.some(key => names.includes(key)));
}

/** Those of them that the board itself runs, as its `keys` option. */
export function boardKeys(kind: GameKind, chosen: Pick<Settings, 'keys' | 'restartKey'>): Record<string, string[]> {
  const keys = keysIn(kind, chosen);
  return Object.fromEntries(rebindable(OF_BOARDS[kind]).map(name => [name, keys[name]]));
}

/** Whether the key does anything on any screen. The analysis board takes digits and the keys that cover a cell. */
export function hasUse(event: KeyboardEvent, chosen: Pick<Settings, 'keys' | 'restartKey'>): boolean {
  const used = (['mines', 'pegs'] as const).flatMap(kind => Object.values(keysIn(kind, chosen)).flat());
  return namesOf(event).some(name => used.includes(name) || /^([0-8.]|delete|backspace)$/.test(name));
}
