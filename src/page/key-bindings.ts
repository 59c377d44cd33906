import { fields, oneOf, quote, refuse, text } from '../core/checks.js';
import type { Check, Option } from './options.js';
import { because } from './refusals.js';

/** For a command's name, its key or keys. */
export type KeyChoices = Record<string, string | readonly string[]>;

/** The part of a command that says which keys run it. */
export interface Keyed {
  /** As `KeyboardEvent.key` has them, in lower case. */
  keys?: readonly string[];
  /** It has the keys of that command, and none of its own. */
  keysOf?: string;
  run?: unknown;
}

export const DEFAULT_RESTART_KEY = 'r';

const KEY = /^(.?|f\d\d?|backspace|delete|insert|escape|enter|home|end|page(up|down)|arrow(up|down|left|right))$/u;

/** One character, or the name of a key such as `F2`, in lower case. */
export const checkKey: Check<string> = (name, value) => {
  const key = text(name, value)
    .toLowerCase()
    .replace(/^space$/, ' ');
  return KEY.test(key) ? key : refuse(because('notAKey', { name, value: quote(value) }));
};

function fromJson(name: string, json: string): unknown {
  try {
    return JSON.parse(json || '{}');
  } catch {
    return refuse(because('keysNotJson', { name, value: quote(json) }));
  }
}

/** Lists of tidied keys, whatever commands they are for. */
export const checkKeyLists: Check<Record<string, string[]>> = (name, value) =>
  Object.fromEntries(
    Object.entries(fields(name, value)).map(([command, keys]) => [
      command,
      [keys ?? []].flat().flatMap(key => checkKey(`${name}.${command}`, key) || []),
    ]),
  );

export const rebindable = (commands: Record<string, Keyed>): string[] =>
  Object.keys(commands).filter(name => !commands[name].keysOf);

/** The option that gives some of `commands` other keys. */
export const keysOption = (commands: Record<string, Keyed>): Option<KeyChoices | undefined> => ({
  type: 'text',
  defaultValue: undefined,
  check(name, value) {
    const chosen = checkKeyLists(name, typeof value === 'string' ? fromJson(name, value) : value);
    for (const command of Object.keys(chosen)) oneOf(`Each name in ${name}`, command, rebindable(commands));
    const clash = clashIn(commands, chosen);
    return clash ? refuse(because('keyTwice', { name, ...clash })) : chosen;
  },
});

/** Commands that share a key by default never apply at the same time. */
export const mayShare = (key: string, ...commands: Keyed[]): boolean =>
  commands.every(({ keys }) => keys?.includes(key));

function clashIn(
  commands: Record<string, Keyed>,
  chosen: Record<string, string[]>,
): Record<'key' | 'first' | 'second', string> | undefined {
  const pairs = Object.entries(chosen).flatMap(([name, keys]) => keys.map(key => ({ name, key })));
  for (const { name, key } of pairs) {
    const rival = pairs.find(
      other => other.key === key && other.name !== name && !mayShare(key, commands[name], commands[other.name]),
    );
    if (rival) return { key: keyCap(key), first: name, second: rival.name };
  }
  return undefined;
}

/** The keys that run each command. A chosen key is taken from the command that had it. */
export function boundKeys<Name extends string>(
  commands: Record<Name, Keyed>,
  keys: KeyChoices = {},
): Record<Name, string[]> {
  const rows = commands as Record<string, Keyed>;
  const chosen = Object.entries(keys).filter(([name]) => name in rows);
  // Of two that are given one key, the later has it.
  const owners = new Map(chosen.flatMap(([name, own]) => [own].flat().map(key => [key, name] as const)));
  const keysOf = (name: string): string[] => {
    const own = chosen.find(([each]) => each === name)?.[1] ?? rows[name].keys ?? [];
    const isFree = (key: string, owner = owners.get(key) ?? name): boolean =>
      owner === name || mayShare(key, rows[name], rows[owner]);
    return [own].flat().filter(key => key && isFree(key));
  };
  return Object.fromEntries(Object.keys(rows).map(name => [name, keysOf(rows[name].keysOf ?? name)])) as Record<
    Name,
    string[]
  >;
}

const CAPS: Record<string, string> = {
  ' ': 'Space',
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
  pageup: 'Page Up',
  pagedown: 'Page Down',
};

/** A key as it is printed on a keyboard. */
export const keyCap = (key: string): string => CAPS[key] ?? key.charAt(0).toUpperCase() + key.slice(1);
