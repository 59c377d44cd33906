export const THEMES = ['auto', 'light', 'dark', 'contrast', 'plain'] as const;
export type Theme = (typeof THEMES)[number];

/** One value for both, or one for light and one for dark. A value may be another entry's name. */
type Shade = string | [light: string, dark: string];

/** Style sheets read each entry as a custom property of the same name. */
const PALETTE = {
  page: ['#f5f1e8', '#11171b'],
  card: ['#fffdf8', '#1b242a'],
  text: ['#1f2a30', '#eef2f3'],
  quiet: ['#566269', '#a3b1b8'],
  accent: ['#b8431f', '#ff9166'],
  safe: ['#1c7a4a', '#6fdc9c'],
  caution: ['#a66a00', '#ffd166'],
  chart: ['#47768a', '#7fb0c4'],
  line: ['#1f2a301f', '#eef2f326'],
  edge: 'transparent',
  slate: '#47768a',
  gold: '#ffd166',
  'tone-a': ['#b84e08', '#ffa45c'],
  'tone-b': ['#6d3fd0', '#b79bff'],
  'tone-c': ['#0a6a94', '#6cc8f0'],
  'tone-d': ['#b0246f', '#ff8fc4'],

  covered: 'slate',
  'on-covered': '#fff',
  open: ['#fffdf8', '#182026'],
  hit: '#c2281f',
  wrong: '#6b3fa0',
  mine: 'text',
  flag: 'gold',
  'digit-1': ['#1b5fbf', '#7fb5ff'],
  'digit-2': ['#1f7a3a', '#74d68f'],
  'digit-3': ['#c2281f', '#ff8a80'],
  'digit-4': ['#5b35b0', '#c3a6ff'],
  'digit-5': ['#8f3f10', '#f2b078'],
  'digit-6': ['#0b7078', '#5fd6dd'],
  'digit-7': 'text',
  'digit-8': ['#5d676c', '#a3b1b8'],

  board: 'slate',
  'black-peg': '#11171b',
  'white-peg': '#fffdf8',
  legal: 'gold',
  thread: '#d9662b',
  struck: '#ff8a80',
} satisfies Record<string, Shade>;

export type PaletteName = keyof typeof PALETTE;

/** What each theme changes. */
const THEME_CHANGES: Record<Exclude<Theme, 'auto'>, [scheme: string, changes?: Partial<Record<PaletteName, Shade>>]> = {
  light: ['light'],
  dark: ['dark'],
  contrast: [
    'dark',
    {
      ...{ page: '#000', card: '#000', text: '#fff', quiet: '#fff', line: '#888', edge: '#fff' },
      ...{ covered: '#dfe8ec', 'on-covered': '#000', open: '#000', flag: '#a30000' },
    },
  ],
  plain: [
    'light',
    {
      ...{ page: '#fff', card: '#fff', edge: '#000', board: '#9f9f9f', legal: '#c00' },
      ...{ covered: '#3f3f3f', open: '#9f9f9f', hit: '#9f3f3f', wrong: '#7f1f7f', mine: '#000', flag: '#fff' },
      ...{ 'digit-1': '#1f78c8', 'digit-2': '#ff0000', 'digit-3': '#33a02c' },
    },
  ],
};

const isName = (shade: Shade): shade is PaletteName => typeof shade === 'string' && shade in PALETTE;

export function lightColor(name: PaletteName): string {
  const shade: Shade = PALETTE[name];
  return isName(shade) ? lightColor(shade) : [shade].flat()[0];
}

function rule(selector: string, scheme: string, shades: Record<string, Shade> = {}): string {
  const valueOf = (shade: Shade): string =>
    Array.isArray(shade) ? `light-dark(${shade})` : isName(shade) ? `var(--${shade})` : shade;
  const declarations = Object.entries(shades).map(([name, shade]) => `--${name}:${valueOf(shade)};`);
  return `${selector}{color-scheme:${scheme};${declarations.join('')}}`;
}

/** The palette as CSS for the element `root`, whose `data-theme` chooses the theme. */
export function paletteCss(root: string): string {
  const themes = Object.entries(THEME_CHANGES).map(([theme, looks]) => rule(`${root}[data-theme=${theme}]`, ...looks));
  return rule(root, 'light dark', PALETTE) + themes.join('');
}
