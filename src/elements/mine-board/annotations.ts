import type { Annotation } from '../../page/mine-board/annotation.js';

/** What is said of one cell. */
export type CellMark = Omit<Annotation, 'x' | 'y'>;

/** The marks that one source makes. */
export type Marks = (cell: number) => CellMark | undefined;

/** Whoever marks cells. Where several mark one cell, the drawing is that of the first. */
const SOURCES = ['start', 'hint', 'doubt', 'ending', 'host', 'tries', 'analysis', 'odds', 'next', 'reach'] as const;
type Source = (typeof SOURCES)[number];

/** Of these, only the first to mark a cell is heard, since their words tell the player how that cell looks. */
const EXCLUSIVE: readonly Source[] = ['start', 'hint', 'doubt', 'ending', 'tries', 'analysis', 'odds'];

/** Both marks' parts and labels, and the first one's drawing if it has one. */
export function combine(first: CellMark | undefined, second: CellMark): CellMark {
  if (!first) return second;
  const join = (key: 'part' | 'label', by: string): string => [first[key], second[key]].filter(Boolean).join(by);
  return {
    part: join('part', ' '),
    mark: first.mark ?? second.mark,
    badge: first.badge ?? second.badge,
    label: join('label', ', '),
  };
}

/** The one layer through which anything marks a cell. */
export class Annotations {
  #onChange: () => void;
  #bySource = new Map<Source, Marks>();
  #inOrder: { marks: Marks; exclusive: boolean }[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Replaces all of one source's marks. */
  set(source: Source, marks: Marks | undefined): void {
    if (marks === this.#bySource.get(source)) return;
    if (marks) this.#bySource.set(source, marks);
    else this.#bySource.delete(source);
    this.#inOrder = SOURCES.filter(each => this.#bySource.has(each)).map(each => ({
      marks: this.#bySource.get(each)!,
      exclusive: EXCLUSIVE.includes(each),
    }));
    this.#onChange();
  }

  at(cell: number): CellMark | undefined {
    let all: CellMark | undefined;
    let claimed = false;
    for (const { marks, exclusive } of this.#inOrder) {
      const mark = exclusive && claimed ? undefined : marks(cell);
      if (!mark) continue;
      all = combine(all, mark);
      claimed ||= exclusive;
    }
    return all;
  }
}
