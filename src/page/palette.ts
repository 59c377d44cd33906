import { FROM_HOST, hostColorsCss } from './following-colors.js';

export const THEMES = ['auto', 'light', 'dark', 'contrast', 'plain', 'classic'] as const;
export type Theme = (typeof THEMES)[number];

/** One value for both, or one for light and one for dark. A value may be another entry's name. */
type Shade = string | [light: string, dark: string];

/** Style sheets read each entry as a custom property of the same name. */
const PALETTE = {
  page: ['#f5f1e8', '#11171b'],
  card: ['#fffdf8', '#1b242a'],
  soft: ['#ece6d9', '#26323a'],
  ink: ['#1f2a30', '#eef2f3'],
  text: 'ink',
  'on-page': 'ink',
  quiet: ['#566269', '#a3b1b8'],
  accent: ['#b8431f', '#ff9166'],
  safe: ['#1c7a4a', '#6fdc9c'],
  caution: ['#a66a00', '#ffd166'],
  chart: ['#47768a', '#7fb0c4'],
  line: ['#1f2a301f', '#eef2f326'],
  edge: 'transparent',
  slate: '#47768a',
  gold: '#ffd166',
  'on-gold': '#1f2a30',
  today: ['#24485a', '#1f3d4c'],
  puzzles: ['#a63a1a', '#7f3018'],
  'tone-a': ['#b84e08', '#ffa45c'],
  'tone-b': ['#6d3fd0', '#b79bff'],
  'tone-c': ['#0a6a94', '#6cc8f0'],
  'tone-d': ['#b0246f', '#ff8fc4'],
  'on-mark': ['#fffdf8', '#1b242a'],
  'on-accent': 'on-mark',
  'on-safe': 'on-mark',
  'on-tone-a': 'on-mark',
  'on-tone-b': 'on-mark',
  'on-tone-c': 'on-mark',
  'on-tone-d': 'on-mark',

  covered: 'slate',
  'on-covered': '#fff',
  open: ['#fffdf8', '#182026'],
  turned: '#267550',
  hit: '#c2281f',
  'on-hit': '#fff',
  wrong: '#6b3fa0',
  'on-wrong': '#fff',
  mine: 'ink',
  flag: 'gold',
  guess: 'flag',
  'digit-1': ['#1b5fbf', '#7fb5ff'],
  'digit-2': ['#1f7a3a', '#74d68f'],
  'digit-3': ['#c2281f', '#ff8a80'],
  'digit-4': ['#5b35b0', '#c3a6ff'],
  'digit-5': ['#8f3f10', '#f2b078'],
  'digit-6': ['#0b7078', '#5fd6dd'],
  'digit-7': 'ink',
  'digit-8': ['#5d676c', '#a3b1b8'],

  board: 'slate',
  'on-board': '#fff',
  'black-peg': '#11171b',
  'white-peg': '#fffdf8',
  legal: 'gold',
  thread: '#d9662b',
  struck: '#ff8a80',
  pencil: '#bfe9ff',
} satisfies Record<string, Shade>;

export type PaletteName = keyof typeof PALETTE;

/** What each theme changes. */
const THEME_CHANGES: Record<Exclude<Theme, 'auto'>, [scheme: string, changes?: Partial<Record<PaletteName, Shade>>]> = {
  light: ['light'],
  dark: ['dark'],
  contrast: [
    'dark',
    {
      ...{
        page: '#000',
        card: '#000',
        soft: '#000',
        ink: '#fff',
        today: '#000',
        puzzles: '#000',
        quiet: '#fff',
        line: '#888',
        edge: '#fff',
      },
      ...{ covered: '#dfe8ec', 'on-covered': '#000', open: '#000', flag: '#a30000', turned: 'covered' },
    },
  ],
  classic: [
    'light',
    {
      ...{
        covered: '#bbb',
        'on-covered': 'ink',
        open: '#e0e0e0',
        turned: 'covered',
        flag: '#c00',
        guess: 'caution',
      },
      ...{ 'digit-1': '#00e', 'digit-2': '#060', 'digit-3': '#a00', 'digit-6': '#055', 'digit-8': '#555' },
    },
  ],
  plain: [
    'light',
    {
      ...{ page: '#fff', card: '#fff', soft: '#fff', edge: '#000', board: '#9f9f9f', legal: '#c00', pencil: '#00e' },
      ...{
        covered: '#3f3f3f',
        turned: 'covered',
        open: '#9f9f9f',
        hit: '#9f3f3f',
        wrong: '#7f1f7f',
        mine: '#000',
        flag: '#fff',
      },
      ...{ 'digit-1': '#1f78c8', 'digit-2': '#ff0000', 'digit-3': '#33a02c' },
    },
  ],
};

const isName = (shade: Shade): shade is PaletteName => typeof shade === 'string' && shade in PALETTE;

/** An entry as a theme has it. `auto` must first be settled as light or dark. */
export function themeColor(name: PaletteName, theme: Exclude<Theme, 'auto'> = 'light'): string {
  const [scheme, changes] = THEME_CHANGES[theme];
  const shade: Shade = changes?.[name] ?? PALETTE[name];
  if (isName(shade)) return themeColor(shade, theme);
  const color = Array.isArray(shade) ? shade[Number(scheme === 'dark')] : shade;
  return color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
}

function declare([name, shade]: [string, Shade]): string {
  const value = Array.isArray(shade) ? `light-dark(${shade})` : isName(shade) ? `var(--${shade})` : shade;
  return `--${name}:${name in FROM_HOST ? `var(--own-${name},${value})` : value};`;
}

const rule = (selector: string, scheme: string, shades: Record<string, Shade> = {}): string =>
  `${selector}{color-scheme:${scheme};${Object.entries(shades).map(declare).join('')}}`;

/** The palette as CSS for the element `root`, whose `data-theme` chooses the theme. */
export function paletteCss(root: string): string {
  const themes = Object.entries(THEME_CHANGES).map(([theme, looks]) => rule(`${root}[data-theme=${theme}]`, ...looks));
  return `${hostColorsCss(root)}${rule(root, 'light dark', PALETTE)}${themes.join('')}`;
}
