import { formatsFor } from '../../../page/language.js';

const { list } = formatsFor('en');

const COLOR_NAMES: Record<string, string> = {
  text: 'Text',
  background: 'Background',
  accent: 'Accent',
  covered: 'Covered cell',
  open: 'Open cell',
  hit: 'Mine that was hit',
  wrong: 'Wrong flag',
  mine: 'Mine',
  flag: 'Flag',
  board: 'Peg board',
  black: 'Black peg',
  white: 'White peg',
};

export const en = {
  changeKeys: 'Change keys',
  pressAKey: 'Press a key',
  noKey: 'No key',
  leaveNoKey: 'Leave it with no key',
  resetKey: 'Use its usual key',
  resetKeys: 'Use the usual keys',
  keyWithModifier: 'Keys with Ctrl, Alt or Command are the browser’s. Press a key by itself.',
  keyUnusable: (key: string) => `${key} cannot be used. Choose another.`,
  keyTaken: (key: string, use: string) => `${key} is already the key for “${use}”. Choose another.`,
  buttonFor: { reveal: 'Mouse button to open', flag: 'Mouse button to flag' },
  mouseButtons: ['Left', 'Middle', 'Right'],
  preview: 'A preview of the boards with your settings',
  changeColors: 'Change colours',
  colorName: (name: string) => COLOR_NAMES[name] ?? `Digit ${name.at(-1)}`,
  hardToRead: (inks: string[], ground: string, isBeside: boolean) =>
    `${list(inks)} would be hard to see ${isBeside ? 'beside' : 'on'} this ${ground.toLowerCase()}.`,
  reset: 'Reset',
  resetColors: 'Use the theme’s colours',
  dataHelp:
    'Games are kept on this device only. A backup holds your history, unfinished games, progress in Learn and settings.',
  restore: 'Restore or import',
  exportCsv: 'Export as CSV',
};
