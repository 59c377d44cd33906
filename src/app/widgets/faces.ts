import './faces.css';
import { html, type TemplateResult } from 'lit';
import { icon } from '../../page/icon.js';
import { FLAG } from '../../page/icons.js';
import { strings } from '../locales/index.js';

/** All that a cell of a position can show, as `.mine` writes it. */
export const FACES = [...'HF012345678'];

/** A button for a face. With none, it is for the next number. */
export function renderFace(face: string | undefined, isChosen: boolean, choose: () => void): TemplateResult {
  const [drawn, name] = !face
    ? [strings.analysis.stepFace, strings.analysis.step]
    : face === 'H'
      ? [html`<i></i>`, strings.analysis.covered]
      : face === 'F'
        ? [icon(FLAG), strings.commands.flag]
        : [face, face];
  return html`<button aria-pressed=${isChosen} aria-label=${name} title=${name} @click=${choose}>${drawn}</button>`;
}
