import type { Advice } from '../../../mines/explain/advice.js';
import type { ReasonedStep } from '../../../mines/explain/reasons.js';
import { FLAGGED, type PositionData } from '../../../mines/rules/position.js';
import { neighbours } from '../../../mines/rules/size.js';
import type { CellMark } from '../annotations.js';
import type { Clue } from '../locales/en.js';
import type { MineWords } from '../locales/index.js';

/** More places than this are no help to the ear. */
const MOST_PLACES_SPOKEN = 8;
const LONGEST_RUN = 2;

/** One screenful of a hint. */
export interface HintPage {
  title?: string;
  text: string;
  /** The same for a screen reader, with places for rings. */
  spoken: string;
  marks: Map<number, CellMark>;
  /** The cell to bring into view. A page that has none gives nothing away. */
  subject?: number;
  /** The label of the button that leads on from it. */
  next?: string;
}

/** Each step by itself, but for long runs of mines that a single clue gives away, which share a page. */
function groupSteps(steps: ReasonedStep[], isShown: (step: ReasonedStep) => boolean): ReasonedStep[][] {
  const isPlain = (step?: ReasonedStep): boolean => step?.reason.kind === 'single' && !step.safe.length;
  const runs: ReasonedStep[][] = [];
  for (const step of steps) {
    if (isPlain(step) && isPlain(runs.at(-1)?.[0])) runs.at(-1)!.push(step);
    else runs.push([step]);
  }
  return runs.flatMap(run => (run.filter(isShown).length > LONGEST_RUN ? [run] : run.map(step => [step])));
}

/** Words and marks the solver's reasons, as pages that a beginner can follow. */
export class HintWriter {
  #position: PositionData;
  #words: MineWords;
  #placeOf: (cell: number) => string;

  constructor(position: PositionData, words: MineWords, placeOf: (cell: number) => string) {
    this.#position = position;
    this.#words = words;
    this.#placeOf = placeOf;
  }

  /** For a game in which no cell is open yet. */
  startPage(start: number | undefined): HintPage {
    const text =
      start === undefined ? this.#words('startAnywhere') : this.#words('startAtMark', { place: this.#placeOf(start) });
    return { text, spoken: text, marks: new Map() };
  }

  pagesOf(advice: Advice): HintPage[] {
    if (advice.kind === 'guess') return [this.#guessPage(advice)];
    const flagged = (cell: number): boolean => this.#position.codes[cell] === FLAGGED;
    const isShown = (step: ReasonedStep): boolean => step.safe.length > 0 || !step.mined.every(flagged);
    const groups = groupSteps(advice.steps, isShown);
    const shown = groups.filter(group => group.some(isShown));
    // What counts is the mine count, if it is used; else the first step that is more than a glance.
    const usesCount = advice.steps.some(step => step.usesMineCount);
    const pages = [this.#pointerPage(usesCount ? [] : shown.find(group => group.length === 1)![0].clues, advice.cell)];
    const knownMines = new Set<number>();
    for (const group of groups) {
      const index = shown.indexOf(group);
      const isLast = group === shown.at(-1);
      if (index >= 0) {
        const page = this.#stepPage(group.filter(isShown), knownMines, isLast && flagged(advice.cell));
        const count = shown.length > 1 ? `${this.#words('stepOf', { step: index + 1, steps: shown.length })} ` : '';
        pages.push({
          ...page,
          title: count + page.title,
          spoken: count + page.spoken,
          next: isLast ? undefined : this.#words('nextStep'),
        });
      }
      for (const cell of group.flatMap(step => step.mined)) knownMines.add(cell);
    }
    return pages;
  }

  #guessPage({ cell, odds }: Advice): HintPage {
    const words = this.#words;
    const title = words('nothingCertain');
    const text = words('bestGuess', { place: this.#placeOf(cell), percent: words('percent', { odds }) });
    const marks = new Map([[cell, { part: 'guess', mark: '?', label: words('isGuess') }]]);
    return { title, text, spoken: `${title} ${text}`, subject: cell, marks };
  }

  #pointerPage(clues: number[], target: number): HintPage {
    const words = this.#words;
    const title = words(this.#position.codes[target] === FLAGGED ? 'lookAtFlag' : 'lookHere');
    const look = (aloud: boolean): string => words('lookAt', { clues: clues.map(cell => this.#clue(cell, aloud)) });
    return {
      title,
      text: look(false),
      spoken: `${title} ${look(true)}`,
      subject: clues[0] ?? target,
      marks: this.#rings(clues),
      next: words('explain'),
    };
  }

  #stepPage(steps: ReasonedStep[], knownMines: Set<number>, wrongFlag: boolean): HintPage {
    const words = this.#words;
    const step = { ...steps[0], clues: steps.flatMap(each => each.clues), mined: steps.flatMap(each => each.mined) };
    const why = (aloud: boolean): string => (steps.length > 1 ? words('cluesAreFull') : this.#wordReason(step, aloud));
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
      why(true),
      ...list('sharedAt', step.reason.shared),
    ].join(' ');
    return {
      title,
      text: why(false),
      spoken,
      marks: this.#marksOf(step, knownMines),
      subject: step.safe[0] ?? step.mined[0],
    };
  }

  #marksOf(
    { clues, usesMineCount, reason, mined, safe }: ReasonedStep,
    knownMines: Set<number>,
  ): Map<number, CellMark> {
    const marks = this.#rings(clues);
    const mark = (cells: number[], look: CellMark): void => cells.forEach(cell => marks.set(cell, look));
    const relevant = usesMineCount ? [...knownMines] : clues.flatMap(clue => neighbours(clue, this.#position));
    const label = this.#words('isMine');
    mark(reason.shared, { part: 'area' });
    // Mines from earlier steps are drawn as mines, so that the dots are only what this step finds.
    mark(
      relevant.filter(cell => knownMines.has(cell)),
      { part: 'known', mark: 'mine', label },
    );
    mark(mined, { part: 'mined', mark: 'dot', label });
    mark(safe, { part: 'safe', mark: 'tick', label: this.#words('isSafe') });
    return marks;
  }

  #wordReason({ reason, clues, safe, mined }: ReasonedStep, aloud: boolean): string {
    const words = this.#words;
    switch (reason.kind) {
      case 'single': {
        const clue = this.#clue(reason.clue, aloud);
        return reason.need ? words('clueIsFull', { clue, need: reason.need }) : words('clueIsMet', { clue });
      }
      case 'pair': {
        const [lesser, greater] = [reason.lesser, reason.greater].map(cell => this.#clue(cell, aloud));
        const { limit, need } = reason;
        if (!mined.length) return words('pairSubset', { inner: lesser, outer: greater, need });
        return words('pairOverlap', { lesser, greater, limit, need, clears: safe.length > 0 });
      }
      case 'chain': {
        if (!reason.supposition) return words('manyClues', { count: clues.length });
        const { cell, mine, broken, tooMany } = reason.supposition;
        return words('supposing', { mine, place: this.#placeOf(cell), clue: this.#clue(broken, true), tooMany });
      }
      case 'count': {
        const { left, usesAll } = reason;
        return left ? words(usesAll ? 'countAllMines' : 'countDecides', { left }) : words('countAllFound');
      }
    }
  }

  #rings(clues: number[]): Map<number, CellMark> {
    return new Map(clues.map(cell => [cell, { part: 'clue', label: this.#words('isClue') }]));
  }

  #clue(cell: number, aloud: boolean): Clue {
    return { number: this.#position.codes[cell], place: aloud ? this.#placeOf(cell) : '' };
  }
}
