// The `b=` and `m=` links of the community's calculators and of LlamaSweeper.
import { quote, refuse } from '../../core/checks.js';
import type { Layout } from '../rules/layout.js';
import { checkSize, LEVELS, type Size } from '../rules/size.js';
import { layoutFromBitmap } from './mine-lists.js';
import { because } from './board-refusals.js';

const BITS = 5;
const PRESETS: Record<string, Size> = { 1: LEVELS.beginner, 2: LEVELS.intermediate, 3: LEVELS.expert };

const valueIn = (link: string, name: string): string | undefined =>
  new RegExp(`(?:^|[?&#;"])${name}=([a-z\\d]*)`, 'i').exec(link)?.[1];

export const isBoardLink = (text: string): boolean =>
  /^\d/.test(valueIn(text, 'b') ?? '') && valueIn(text, 'm') !== undefined;

export function readBoardLink(link: string): Layout {
  const [b, m] = ['b', 'm'].map(name => valueIn(link, name)!);
  const half = b.length >> 1;
  const size =
    PRESETS[b] ??
    checkSize(Number(b.slice(0, half)), Number(b.slice(half)), [because('theWidth'), because('theHeight')]);
  const [stray] = /[w-z]/i.exec(m) ?? [];
  if (stray) refuse(because('strayInLink', { mark: quote(stray) }));
  const digits = Math.ceil((size.width * size.height) / BITS);
  if (/[^0]/.test(m.slice(digits)))
    refuse(because('otherDigits', { width: size.width, height: size.height, digits, found: m.length }));
  return layoutFromBitmap(
    size,
    Array.from(m.slice(0, digits), digit => parseInt(digit, 2 ** BITS)),
    BITS,
  );
}
