import { html, type TemplateResult } from 'lit';
import './figures.css';

export type Figure = [name: string, value: string];

export const renderFigures = (figures: Figure[]): TemplateResult =>
  html`<dl class="figures">
    ${figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
