import type { CellView } from './cell-view.js';
import { clamp, type Geometry } from './geometry.js';

const PITCH = 30;
const SIDE = 3 * PITCH + 8;
/** How far from the pressed cell's middle it stays, to be clear of the finger. */
const CLEARANCE = 44;

/** Shows a pressed cell among its neighbours, enlarged, where the finger does not hide it. */
export class Loupe {
  #cellView: Pick<CellView, 'draw'>;
  #element?: HTMLElement;

  constructor(cellView: Pick<CellView, 'draw'>) {
    this.#cellView = cellView;
  }

  /** `pressed` is the element of `cell`. */
  show(stage: HTMLElement, pressed: HTMLElement, cell: number, geometry: Geometry): void {
    const element = (this.#element ??= Object.assign(document.createElement('div'), {
      className: 'loupe',
      ariaHidden: 'true',
    }));
    const [column, row] = geometry.placeOf(cell);
    const places = [row - 1, row, row + 1].flatMap(y => [column - 1, column, column + 1].map(x => [x, y]));
    element.replaceChildren(
      ...places.map(([x, y]) => {
        const copy = document.createElement('div');
        if (x < 0 || y < 0 || x >= geometry.columns || y >= geometry.rows) return copy;
        copy.role = 'gridcell';
        this.#cellView.draw(copy, geometry.cellAt(x, y));
        return copy;
      }),
    );
    const [left, top] = placeClearOf(pressed.getBoundingClientRect(), stage.getBoundingClientRect());
    element.style.cssText = `--pitch:${PITCH}px;left:${left}px;top:${top}px`;
    stage.append(element);
  }

  hide(): void {
    this.#element?.remove();
    this.#element = undefined;
  }
}

/** Above the cell, or where there is no room for that, on its roomier side. */
function placeClearOf(cell: DOMRect, stage: DOMRect): [left: number, top: number] {
  const [x, y] = [cell.x + cell.width / 2 - stage.x, cell.y + cell.height / 2 - stage.y];
  if (y >= CLEARANCE + SIDE) return [clamp(x - SIDE / 2, 0, stage.width - SIDE), y - CLEARANCE - SIDE];
  return [x > stage.width / 2 ? x - CLEARANCE - SIDE : x + CLEARANCE, 0];
}
