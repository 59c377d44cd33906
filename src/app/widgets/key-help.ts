import type { GameKind } from '../../core/record.js';
import { keyCap, mayShare } from '../../page/key-bindings.js';
import { COMMANDS, keysIn } from '../settings/keys.js';
import { settings } from '../settings/store.js';
import { strings } from '../locales/index.js';

export type CommandName = keyof typeof strings.commands;

export interface KeyRow {
  name: CommandName;
  /** What it does. */
  use: string;
  /** Its keys, as they are printed. */
  caps: string[];
}

const LEAP_KEYS = ['home', 'end', 'pageup', 'pagedown'];

/** The commands of a game that the player can give keys, in the order of their words in the locale. */
export function keyRows(kind: GameKind): KeyRow[] {
  const keys = keysIn(kind, settings);
  const names = (Object.keys(strings.commands) as CommandName[]).filter(name => name in keys);
  return names.map(name => ({ name, use: strings.commands[name], caps: keys[name].map(keyCap) }));
}

/** What `key` does already in a game that has the command `name`, if it does anything else. */
export function rivalFor(name: CommandName, key: string): string | undefined {
  if (LEAP_KEYS.includes(key)) return strings.leapKeys[1];
  const rivals = (['mines', 'pegs'] as const).flatMap(kind => {
    const [commands, keys] = [COMMANDS[kind], keysIn(kind, settings)];
    // Ending a pause has keys to spare, and gives one up.
    const holds = (other: string): boolean =>
      keys[other].includes(key) && !(other === 'resume' && keys.resume.length > 1);
    const clashes = (row: KeyRow): boolean =>
      row.name !== name && holds(row.name) && !mayShare(key, commands[name], commands[row.name]);
    return name in commands ? keyRows(kind).filter(clashes) : [];
  });
  return rivals[0]?.use;
}
