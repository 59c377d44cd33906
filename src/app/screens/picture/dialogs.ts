// The questions that the player answers about a reading.
import { html, type TemplateResult } from 'lit';
import { numeric, wholeNumber } from '../../../core/checks.js';
import { choiceTile, closing, openDialog } from '../../ui/dialog.js';
import { FACES, renderFace } from '../../widgets/faces.js';
import { switchField } from '../../widgets/fields.js';
import { renderNumberForm } from '../../widgets/size-form.js';
import { corrected, usualMines, type Check } from './check.js';
import { boxOfCell } from '../../../picture/tiles.js';
import { strings } from '../../locales/index.js';

type Change = (check: Check) => void;

export function askForCell(pixels: ImageData, check: Check, cell: number, change: Change): void {
  const box = boxOfCell(check, cell);
  openDialog(strings.screenshot.whatIs, dialog => {
    const render = (face: string): TemplateResult =>
      renderFace(
        face,
        face === check.names[cell],
        closing(dialog, () => change(corrected(check, [cell], face))),
      );
    return html`<picture-view .pixels=${pixels} .frame=${box} .margin=${box.width}></picture-view>
      <div class="brushes">${FACES.map(render)}</div>`;
  });
}

export function askForMines(check: Check, change: Change): void {
  const [{ screenshot }, usual] = [strings, usualMines(check)];
  const flags = check.names.filter(name => name === 'F').length;
  const give = (count: Check['count']): void => change({ ...check, count });
  openDialog(strings.sizeFields.mines, dialog => {
    if (check.goesOn.includes(true))
      return html`<p>${screenshot.countNeedsWhole}</p>
        <button @click=${closing(dialog, () => askForEdges(check, change))}>${screenshot.edges}</button>`;
    const take = (typed: FormData): void => {
      const left = wholeNumber(screenshot.counter, numeric(typed.get('left')), -flags, check.names.length - 1 - flags);
      closing(dialog, () => give({ left }))();
    };
    return html`${renderNumberForm([['left', screenshot.counter, '']], strings.analysis.apply, take)}
      <div class="tiles">
        ${usual ? choiceTile(dialog, strings.size({ width: check.columns, height: check.rows, mines: usual }), () => give({ total: usual })) : ''}
        ${choiceTile(dialog, screenshot.notKnown, () => give(undefined))}
      </div>`;
  });
}

export function askForEdges(check: Check, change: Change): void {
  openDialog(strings.screenshot.edges, dialog => {
    const render = (label: string, side: number): TemplateResult =>
      switchField(label, check.goesOn[side], on => change((check = { ...check, goesOn: check.goesOn.with(side, on) })));
    return html`${strings.screenshot.goesOn.map(render)}
      <button class="primary" @click=${dialog.close}>${strings.done}</button>`;
  });
}
