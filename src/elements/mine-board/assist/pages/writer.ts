import type { Explanation, ExplanationStep } from '../../../../mines/explain/explanation.js';
import type { MoveProof } from '../../../../mines/review/move-proof.js';
import { BEYOND, FLAGGED, type PositionData } from '../../../../mines/rules/position.js';
import type { Page } from './page.js';
import { coveredCells, Scene, type Knowns } from './scene.js';
import { StepPages } from './step-pages.js';
import { joined } from '../../../../page/language.js';
import { Wording, type Voice } from './wording.js';

const LONGEST_RUN = 2;
const MOST_CLUES_POINTED_AT = 4;

/** Each step by itself, but for long runs of mines that a single clue gives away, which share a page. */
function groupSteps(steps: ExplanationStep[]): ExplanationStep[][] {
  const isPlain = (step?: ExplanationStep): boolean =>
    step?.technique === 'single' && !step.safe.length && step !== steps.at(-1);
  const runs: ExplanationStep[][] = [];
  for (const step of steps) {
    if (isPlain(step) && isPlain(runs.at(-1)?.[0])) runs.at(-1)!.push(step);
    else runs.push([step]);
  }
  return runs.flatMap(run => (run.length > LONGEST_RUN ? [run] : run.map(step => [step])));
}

/** Words and marks explanations of one position, as pages that a beginner can follow. */
export class PageWriter {
  #position: PositionData;
  #voice: Voice;

  constructor(position: PositionData, voice: Voice) {
    this.#position = position;
    this.#voice = voice;
  }

  /** For a game in which no cell is open yet. */
  start(start: number | undefined): Page[] {
    const { words, placeOf } = this.#voice;
    if (start === undefined)
      return [{ text: words('startAnywhere'), spoken: words('startAnywhere'), marks: new Map(), subjects: [] }];
    const [text, spoken] = [false, true].map(aloud => words('startAtMark', { place: placeOf(start), aloud }));
    const marks = new Map([[start, { part: 'start', mark: 'target', label: words('start') }]]);
    return [{ text, spoken, marks, subjects: [start] }];
  }

  /** In a game that `forgives`, the best guess is as safe as any other. */
  hint(explanation: Explanation, forgives = false): Page[] {
    return explanation.kind === 'guess'
      ? [this.#guess(explanation, forgives)]
      : [this.#pointer(explanation), ...this.#steps(explanation)];
  }

  why(explanation: Explanation): Page[] {
    const pages = explanation.kind === 'guess' ? [this.#undecided(explanation)] : this.#steps(explanation);
    return pages.map(page => this.#withRing(page, explanation.cell, 'asked'));
  }

  move({ move, staked, better }: MoveProof): Page[] {
    const remark = move.coinToss
      ? 'isCoinToss'
      : better && (better.kind === 'guess' ? 'betterWasOffered' : 'safeWasOffered');
    const own = remark ? [this.#undecided(staked, this.#voice.words(remark))] : this.why(staked);
    const offered = !better ? [] : better.kind === 'guess' ? [this.#guess(better)] : this.#steps(better);
    return [...own, ...offered].map(page => this.#withRing(page, move.cell, 'next'));
  }

  #withRing(page: Page, cell: number, part: string): Page {
    const mark = page.marks.get(cell);
    const parts = new Set([mark?.part?.split(' ') ?? [], part].flat());
    const marks = new Map(page.marks).set(cell, { ...mark, part: [...parts].join(' ') });
    return { ...page, marks, about: cell };
  }

  #knownsOf({ kind, cell, provedFlags }: Explanation, found = new Map<number, boolean>()): Knowns {
    return {
      position: this.#position,
      provedFlags: new Set(provedFlags),
      found,
      checksFlag: kind === 'mine' && this.#isFlagged(cell),
    };
  }

  #placeOf(cell: number): string {
    return this.#voice.words('cellsAt', { places: [this.#voice.placeOf(cell)], more: 0 });
  }

  #isFlagged(cell: number): boolean {
    return this.#position.codes[cell] === FLAGGED;
  }

  #guess(explanation: Explanation, forgives = false): Page {
    const { words, placeOf } = this.#voice;
    const { cell, odds } = explanation;
    const scene = new Scene(this.#knownsOf(explanation), words);
    // A player who trusts such a flag sees safe cells where there are none.
    const flags = new Scene(this.#knownsOf(explanation), words).light(coveredCells(this.#position)).unprovedFlags;
    const others = flags.filter(flag => flag !== cell);
    scene.mark(others, { part: 'unproved', badge: '?', label: words('isUnproved') });
    scene.mark([cell], { part: 'guess', mark: 'target', label: words('isGuess') });
    const title = words(Number.isNaN(odds) ? 'nothingProved' : 'nothingCertain');
    const text = joined(
      Number.isNaN(odds)
        ? this.#uncountedGuess(explanation)
        : words('bestGuess', { place: placeOf(cell), percent: words('percent', { odds }) }),
      forgives && words('guessIsForgiven'),
      this.#isFlagged(cell) && words('flagIsUnproved'),
      others.length > 0 && words('flagsUnproved', { count: others.length }),
    );
    return {
      title,
      text,
      spoken: joined(title, text, this.#placeOf(cell)),
      marks: scene.marks,
      subjects: [cell],
    };
  }

  #uncountedGuess({ settledBy }: Explanation): string {
    const [{ words }, { codes }] = [this.#voice, this.#position];
    const flags = codes.filter(code => code === FLAGGED).length;
    const outlook = settledBy?.length
      ? words('countWouldSettle', { counts: settledBy.map(mines => mines - flags) })
      : settledBy && words('countWouldNotSettle');
    return joined(codes.includes(BEYOND) ? words('restMaySettle') : outlook, words('usualGuess'));
  }

  #undecided(explanation: Explanation, remark?: string): Page {
    const { words } = this.#voice;
    const { cell, odds } = explanation;
    const percent = words('percent', { odds });
    const chance = Number.isNaN(odds) ? words('chanceUnknown') : undefined;
    const title = words('undecided');
    const text = joined(
      chance ?? words('chanceIs', { percent }),
      remark,
      this.#isFlagged(cell) && words('flagIsUnproved'),
    );
    const marks = new Map([[cell, { part: 'asked', mark: '?', label: chance ?? words('chanceOfMine', { percent }) }]]);
    return { title, text, spoken: joined(title, text, this.#placeOf(cell)), marks, subjects: [cell] };
  }

  /** It points at the mine count if that is used; else at all the clues if they are few, or at the hardest step's. */
  #pointer(explanation: Explanation): Page {
    const { words } = this.#voice;
    const { steps, cell } = explanation;
    const all = [...new Set(steps.flatMap(step => step.clues))];
    const hardest = steps.reduce((most, step) => (step.clues.length >= most.clues.length ? step : most));
    const counts = steps.some(step => step.technique === 'count');
    const clues = counts ? [] : all.length > MOST_CLUES_POINTED_AT ? hardest.clues : all;
    const knowns = this.#knownsOf(explanation);
    const { marks } = new Scene(knowns, words)
      .light(counts ? coveredCells(this.#position).filter(each => !knowns.provedFlags.has(each)) : [])
      .lightAround(clues)
      .ring(clues);
    const title = words(this.#isFlagged(cell) ? 'lookAtFlag' : 'lookHere');
    const [text, aloud] = [false, true].map(aloud =>
      words('lookAt', { clues: clues.map(new Wording(this.#voice, this.#position, [], aloud).clue) }),
    );
    return {
      title,
      text,
      spoken: joined(title, aloud),
      marks,
      subjects: counts ? [] : [...marks.keys()],
      onlyPoints: true,
    };
  }

  #steps(explanation: Explanation): Page[] {
    const { words } = this.#voice;
    const found = new Map<number, boolean>();
    const knowns = this.#knownsOf(explanation, found);
    return groupSteps(explanation.steps).flatMap(group => {
      const [{ safe, mined }] = group;
      const isLast = group[0] === explanation.steps.at(-1);
      const title =
        isLast && explanation.kind === 'mine'
          ? words('foundMines', { count: mined.length })
          : safe.some(cell => this.#isFlagged(cell)) && (!isLast || this.#isFlagged(explanation.cell))
            ? words('foundWrongFlag', { count: safe.filter(cell => this.#isFlagged(cell)).length })
            : words(safe.length ? 'foundSafe' : 'foundMines', { count: safe.length || mined.length });
      const pages =
        group.length > 1 ? [this.#run(group, knowns)] : new StepPages(group[0], knowns, this.#voice).write(title);
      for (const step of group)
        for (const cell of [...step.safe, ...step.mined]) found.set(cell, step.mined.includes(cell));
      return pages;
    });
  }

  #run(steps: ExplanationStep[], knowns: Knowns): Page {
    const { words } = this.#voice;
    const [clues, mined] = [steps.flatMap(step => step.clues), steps.flatMap(step => step.mined)];
    const { marks } = new Scene(knowns, words).lightAround(clues).ring(clues).conclude({ safe: [], mined });
    const [title, text] = [words('foundMines', { count: mined.length }), words('cluesAreFull')];
    const places = new Wording(this.#voice, this.#position, [], true).places('minesAt', mined);
    const label = words('technique', { name: 'single' });
    return {
      label,
      technique: 'single',
      title,
      text,
      spoken: joined(title, places, text),
      marks,
      subjects: [...marks.keys()],
    };
  }
}
