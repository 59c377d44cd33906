import { html, type TemplateResult } from 'lit';
import './figures.css';

export const renderFigures = (figures: [name: string, value: string][]): TemplateResult =>
  html`<dl class="figures">
    ${figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
