import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import type { Progress } from '../../data/progress.js';
import { removeBest } from '../../travel/carrying.js';
import { reportError } from '../../ui/notices.js';
import { describeBest } from '../../widgets/group-names.js';
import { DELETE } from '../../widgets/icons.js';
import { strings } from '../../locales/index.js';

/** The bests that came from another device and still stand. Each can be removed. */
export function renderCarriedBests({ carried, bests }: Progress): TemplateResult | undefined {
  const rows = Object.entries(carried.bests).flatMap(([key, best]) => {
    const [name, figure] = (best === bests[key] && describeBest(key, best)) || [];
    if (!name) return [];
    return html`<tr>
      <th scope="row">${name}</th>
      <td><b>${figure}</b></td>
      <td>
        <button class="plain" aria-label=${strings.removeBest(name)} @click=${() => removeBest(key).catch(reportError)}>
          ${icon(DELETE)}
        </button>
      </td>
    </tr>`;
  });
  if (!rows.length) return undefined;
  return html`<section class="card">
    <h2>${strings.bestTimes} <small>${strings.fromAnotherDevice}</small></h2>
    <table>
      ${rows}
    </table>
  </section>`;
}
