import { colorProperty, type DETAIL_COLORS } from '../../page/host-colors.js';
import { themeColor, type PaletteName, type Theme } from '../../page/palette.js';
import { COLORS } from './schema.js';
import { settings } from './store.js';

export type ColorName = keyof typeof COLORS;

/** The least contrast at which small text can be read, by WCAG. */
export const TEXT_CONTRAST = 4.5;

function themeInUse(): Exclude<Theme, 'auto'> {
  if (settings.theme !== 'auto') return settings.theme;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

function luminance(color: string): number {
  const [red, green, blue] = [1, 3, 5]
    .map(at => parseInt(color.slice(at, at + 2), 16) / 255)
    .map(share => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Of two colours as #rrggbb, from 1 to 21. */
export function contrast(...colors: [string, string]): number {
  const [darker, lighter] = colors.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The player's colour, or else the theme's. Text and the accent take the other theme's where the background needs it. */
export function colorInUse(name: ColorName): string {
  const { colors } = settings;
  const shade: PaletteName = COLORS[name];
  const own = themeColor(shade, themeInUse());
  if (colors[name] || !colors.background || (name !== 'text' && name !== 'accent')) return colors[name] ?? own;
  return inkOn(colors.background, shade);
}

/** The theme's ink of that name, or another theme's if that shows better on `ground`. */
function inkOn(ground: string, shade: PaletteName): string {
  const [own, ...others] = [themeInUse(), 'light' as const, 'dark' as const].map(theme => themeColor(shade, theme));
  const byContrast = [own, ...others].sort((a, b) => contrast(b, ground) - contrast(a, ground));
  return contrast(own, ground) >= TEXT_CONTRAST ? own : byContrast[0];
}

/** The player's colours as styles for the whole page. Cards and buttons follow its background and its text. */
export function colorStyles(): string {
  const { colors } = settings;
  const all: Partial<Record<ColorName | keyof typeof DETAIL_COLORS, string>> = { ...colors };
  if (colors.background) {
    Object.assign(all, {
      text: colorInUse('text'),
      accent: colorInUse('accent'),
      safe: inkOn(colors.background, 'safe'),
    });
    // A card is lighter than the page, unless nothing could be.
    const lightness = luminance(colors.background);
    all.panel = `color-mix(in srgb,${colors.background},${lightness > 0.9 ? '#000 5%' : lightness > 0.2 ? '#fff 45%' : '#fff 6%'})`;
  }
  if (all.text) all['panel-text'] = all.text;
  return Object.entries(all)
    .map(([name, color]) => `${colorProperty(name)}:${color}`)
    .join(';');
}
