import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** What the largest code holds. */
const MOST_BYTES = 2953;

/** Undefined if the text is too long for one code. */
export function renderQr(text: string, label: string): TemplateResult | undefined {
  if (text.length > MOST_BYTES) return undefined;
  const { data, size } = encode(text, { ecc: 'L', border: 4 });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}><path d=${path} /></svg>`;
}
