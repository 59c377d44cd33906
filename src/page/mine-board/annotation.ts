import { fields, list, text, wholeNumber } from '../../core/checks.js';
import { MAX_SIDE } from '../../mines/rules/size.js';

/** A mark on one cell of a mine board. */
export interface Annotation {
  x: number;
  y: number;
  /** Further parts for the cell, parted by spaces. A hint's parts, such as `safe` and `clue`, bring their look. */
  part?: string;
  /** Drawn on a covered cell: `tick`, `dot`, `mine`, `target`, or a short text. On an open cell, a letter for its corner. */
  mark?: string;
  /** A character or two for the opposite corner. */
  badge?: string;
  /** Added to what a screen reader says of the cell. */
  label?: string;
}

export function checkAnnotations(name: string, value: unknown): readonly Annotation[] {
  return list(name, value).map((item, index) => {
    const given = fields(`${name}[${index}]`, item);
    const [x, y] = ['x', 'y'].map(key => wholeNumber(`${name}[${index}].${key}`, given[key], 0, MAX_SIDE - 1));
    const [part, mark, badge, label] = ['part', 'mark', 'badge', 'label'].map(
      key => text(`${name}[${index}].${key}`, given[key] ?? '') || undefined,
    );
    return { x, y, part, mark, badge, label };
  });
}
