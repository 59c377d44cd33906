import { neighbours } from '../../mines/rules/size.js';
import { FLAGGED, type PositionData } from '../../mines/rules/position.js';
import type { Advice } from '../../mines/explain/advice.js';
import type { Step } from '../../mines/solver/prover.js';
import type { Words } from '../shared/strings.js';
import type { CellNote } from './artist.js';
import type { Clue, mineCompanionStrings } from './companion-strings.js';

/** More places than this are no help to the ear. */
const MOST_PLACES_SPOKEN = 8;
const LONGEST_RUN = 2;

/** One screenful of a hint. */
export interface Page {
  title: string;
  text: string;
  /** The same for a screen reader, with places for rings. */
  spoken: string;
  notes: Map<number, CellNote>;
  /** The cell to bring into view. */
  subject: number;
  /** The label of the button that leads on from it. */
  next?: string;
}

interface Reason {
  /** The cells to dash. */
  shared: number[];
  say(clue: (cell: number) => Clue): string;
}

/** Each step by itself, but for long runs of mines that a single clue gives away, which share a page. */
function groupSteps(steps: Step[], isShown: (step: Step) => boolean): Step[][] {
  const isPlain = (step?: Step): boolean => step?.clues.length === 1 && !step.usesMineCount && !step.safe.length;
  const runs: Step[][] = [];
  for (const step of steps) {
    if (isPlain(step) && isPlain(runs.at(-1)?.[0])) runs.at(-1)!.push(step);
    else runs.push([step]);
  }
  return runs.flatMap(run => (run.filter(isShown).length > LONGEST_RUN ? [run] : run.map(step => [step])));
}

/** Turns the solver's steps into pages that a beginner can follow. */
export class Lesson {
  #position: PositionData;
  #words: Words<typeof mineCompanionStrings>;
  #placeOf: (cell: number) => string;
  /** By cell, whether the steps so far proved it a mine or safe. */
  #isMine = new Map<number, boolean>();

  constructor(position: PositionData, words: Words<typeof mineCompanionStrings>, placeOf: (cell: number) => string) {
    this.#position = position;
    this.#words = words;
    this.#placeOf = placeOf;
  }

  pagesOf(advice: Advice): Page[] {
    if (advice.kind === 'guess') return [this.#guessPage(advice)];
    const flagged = (cell: number): boolean => this.#position.codes[cell] === FLAGGED;
    const isShown = (step: Step): boolean => step.safe.length > 0 || !step.mined.every(flagged);
    const groups = groupSteps(advice.steps, isShown);
    const shown = groups.filter(group => group.some(isShown));
    // What counts is the mine count, if it is used; else the first step that is more than a glance.
    const crux = advice.steps.find(step => step.usesMineCount);
    const pages = [this.#pointerPage(crux ? [] : shown.find(group => group.length === 1)![0].clues, advice.cell)];
    for (const group of groups) {
      const index = shown.indexOf(group);
      const isLast = group === shown.at(-1);
      if (index >= 0) {
        const page = this.#stepPage(group.filter(isShown), isLast && flagged(advice.cell));
        const count = shown.length > 1 ? `${this.#words('stepOf', { step: index + 1, steps: shown.length })} ` : '';
        pages.push({
          ...page,
          title: count + page.title,
          spoken: count + page.spoken,
          next: isLast ? undefined : this.#words('nextStep'),
        });
      }
      for (const { safe, mined } of group)
        for (const cell of [...safe, ...mined]) this.#isMine.set(cell, mined.includes(cell));
    }
    return pages;
  }

  #guessPage({ cell, odds }: Advice): Page {
    const words = this.#words;
    const [title, text] = [
      words('nothingCertain'),
      words('bestGuess', { place: this.#placeOf(cell), percent: words('percent', { odds }) }),
    ];
    return {
      title,
      text,
      spoken: `${title} ${text}`,
      subject: cell,
      notes: new Map([[cell, { part: 'guess', mark: '?', spoken: words('isGuess') }]]),
    };
  }

  #pointerPage(clues: number[], target: number): Page {
    const words = this.#words;
    const title = words(this.#position.codes[target] === FLAGGED ? 'lookAtFlag' : 'lookHere');
    const look = (aloud: boolean): string => words('lookAt', { clues: clues.map(cell => this.#clue(cell, aloud)) });
    return {
      title,
      text: look(false),
      spoken: `${title} ${look(true)}`,
      subject: clues[0] ?? target,
      notes: this.#rings(clues),
      next: words('explain'),
    };
  }

  #stepPage(steps: Step[], wrongFlag: boolean): Page {
    const words = this.#words;
    const step = { ...steps[0], clues: steps.flatMap(each => each.clues), mined: steps.flatMap(each => each.mined) };
    const { shared, say }: Reason =
      steps.length > 1 ? { shared: [], say: () => words('cluesAreFull') } : this.#reasonFor(step);
    const notes = this.#rings(step.clues);
    const relevant = step.usesMineCount
      ? [...this.#isMine.keys()]
      : step.clues.flatMap(clue => neighbours(clue, this.#position));
    for (const cell of shared) notes.set(cell, { part: 'area' });
    // Mines from earlier steps are drawn as mines, so that the dots are only what this step finds.
    for (const cell of relevant)
      if (this.#isMine.get(cell)) notes.set(cell, { part: 'known', mark: 'mine', spoken: words('isMine') });
    for (const cell of step.mined) notes.set(cell, { part: 'mined', mark: 'dot', spoken: words('isMine') });
    for (const cell of step.safe) notes.set(cell, { part: 'safe', mark: 'tick', spoken: words('isSafe') });
    const title = wrongFlag
      ? words('foundWrongFlag')
      : step.safe.length
        ? words('foundSafe', { count: step.safe.length })
        : words('foundMines', { count: step.mined.length });
    const list = (key: 'safeAt' | 'minesAt' | 'sharedAt', cells: number[]): string[] =>
      cells.length ? [words(key, { places: cells.slice(0, MOST_PLACES_SPOKEN).map(this.#placeOf) })] : [];
    const spoken = [
      ...(wrongFlag ? [words('lookAtFlag')] : []),
      ...list('safeAt', step.safe),
      ...list('minesAt', step.mined),
      say(cell => this.#clue(cell, true)),
      ...list('sharedAt', shared),
    ];
    return {
      title,
      text: say(cell => this.#clue(cell, false)),
      spoken: spoken.join(' '),
      notes,
      subject: step.safe[0] ?? step.mined[0],
    };
  }

  #reasonFor(step: Step): Reason {
    const words = this.#words;
    const [first] = step.clues;
    if (step.usesMineCount) return this.#countReason(step);
    if (step.clues.length === 2) return this.#pairReason(step);
    if (step.clues.length > 2) return this.#chainReason(step);
    const need = this.#needOf(first);
    return {
      shared: [],
      say: clue =>
        need ? words('clueIsFull', { clue: clue(first), need }) : words('clueIsMet', { clue: clue(first) }),
    };
  }

  #pairReason({ clues, safe, mined }: Step): Reason {
    const [lesser, greater] = [...clues].sort(
      (a, b) => this.#needOf(a) - this.#needOf(b) || this.#unknownAround(a).length - this.#unknownAround(b).length,
    );
    const shared = this.#unknownAround(lesser).filter(cell => this.#unknownAround(greater).includes(cell));
    const [limit, need] = [this.#needOf(lesser), this.#needOf(greater)];
    return {
      shared,
      say: clue =>
        mined.length
          ? this.#words('pairOverlap', {
              lesser: clue(lesser),
              greater: clue(greater),
              limit,
              need,
              clears: safe.length > 0,
            })
          : this.#words('pairSubset', { inner: clue(lesser), outer: clue(greater), need }),
    };
  }

  #chainReason({ clues, safe, mined }: Step): Reason {
    const shared = [...new Set(clues.flatMap(clue => this.#unknownAround(clue)))];
    for (const cell of [...safe, ...mined]) {
      const mine = safe.includes(cell);
      const broken = this.#brokenBy(clues, new Map(this.#isMine).set(cell, mine));
      if (!broken) continue;
      const values = { mine, place: this.#placeOf(cell), clue: this.#clue(broken.clue, true), tooMany: broken.tooMany };
      return { shared, say: () => this.#words('supposing', values) };
    }
    return { shared, say: () => this.#words('manyClues', { count: clues.length }) };
  }

  /** Follows single clues from a supposition, to the one that it breaks, if it does. */
  #brokenBy(clues: number[], supposed: Map<number, boolean>): { clue: number; tooMany: boolean } | undefined {
    for (let known = 0; known < supposed.size;) {
      known = supposed.size;
      for (const clue of clues) {
        const [need, room] = [this.#needOf(clue, supposed), this.#unknownAround(clue, supposed)];
        if (need < 0 || need > room.length) return { clue, tooMany: need < 0 };
        if (need === 0 || need === room.length) for (const other of room) supposed.set(other, need > 0);
      }
    }
    return undefined;
  }

  #countReason({ clues, safe }: Step): Reason {
    const left = this.#position.mines - [...this.#isMine.values()].filter(Boolean).length;
    const touched = new Set(clues.flatMap(clue => this.#unknownAround(clue)));
    const usesAll = safe.some(cell => !touched.has(cell));
    const words = this.#words;
    return {
      shared: [...touched],
      say: () => (!left ? words('countAllFound') : words(usesAll ? 'countAllMines' : 'countDecides', { left })),
    };
  }

  #rings(clues: number[]): Map<number, CellNote> {
    return new Map(clues.map(cell => [cell, { part: 'clue', spoken: this.#words('isClue') }]));
  }

  #clue(cell: number, aloud: boolean): Clue {
    return { number: this.#position.codes[cell], place: aloud ? this.#placeOf(cell) : '' };
  }

  #unknownAround(clue: number, known = this.#isMine): number[] {
    return neighbours(clue, this.#position).filter(cell => this.#position.codes[cell] < 0 && !known.has(cell));
  }

  #needOf(clue: number, known = this.#isMine): number {
    return this.#position.codes[clue] - neighbours(clue, this.#position).filter(cell => known.get(cell)).length;
  }
}
