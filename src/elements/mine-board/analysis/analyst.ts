import type { ReactiveController } from 'lit';
import { BEYOND, FLAGGED } from '../../../mines/rules/position.js';
import type { Analysis } from '../../../mines/solver/analysis.js';
import { combine, type Marks } from '../annotations.js';
import { oddsMark } from '../assist/odds-mark.js';
import type { MineContext } from '../context.js';
import { en } from './en.js';

/** Follows a position as it is edited. It marks the numbers that conflict, or else the odds and the best guess. */
export class Analyst implements ReactiveController {
  #context: MineContext;
  /** The solver's moment that was last asked about, and the answer if it had one. */
  #latest?: { moment: number; analysis?: Analysis; marks?: Marks };
  #asking = false;

  constructor(context: MineContext) {
    this.#context = context;
    context.localizer.addEnglish(en);
    context.host.addController(this);
  }

  /** For the status line. */
  get state(): string {
    const { options, words } = this.#context;
    const analysis = this.#latest?.analysis;
    return this.#conflict || (options.values.odds && analysis && 'guess' in analysis ? words('guessIsRinged') : '');
  }

  /** The last answer stays until the next arrives, or the odds would blink at every edit. */
  hostUpdate(): void {
    const { options, shown, solver, annotations } = this.#context;
    if (!shown.editing || (!shown.goesOn && this.#latest?.moment !== solver.moment)) this.#latest = undefined;
    annotations.set('analysis', options.values.odds || this.#conflict ? this.#latest?.marks : undefined);
  }

  hostUpdated(): void {
    const { host, shown, solver } = this.#context;
    if (shown.editing && this.#latest?.moment !== solver.moment && !this.#asking && host.isConnected) void this.#ask();
  }

  get #conflict(): string {
    const { words } = this.#context;
    const analysis = this.#latest?.analysis;
    if (!analysis || !('conflict' in analysis)) return '';
    const { clues, usesMineCount } = analysis.conflict;
    return words(usesMineCount ? 'countConflicts' : 'cluesConflict', { count: clues.length });
  }

  async #ask(): Promise<void> {
    const { host, shown, solver, messages } = this.#context;
    const { moment } = solver;
    this.#asking = true;
    const analysis = await solver.ask('analyse', shown.position);
    this.#asking = false;
    if (moment === solver.moment && (analysis || host.isConnected)) {
      this.#latest = { moment, analysis, marks: analysis && this.#marksOf(analysis) };
      if (this.#conflict) messages.say(this.#conflict);
    }
    host.requestUpdate();
  }

  #marksOf(analysis: Analysis): Marks {
    const { shown, words } = this.#context;
    if ('conflict' in analysis) {
      const clues = new Set(analysis.conflict.clues);
      return cell => (clues.has(cell) ? { part: 'clue conflict', label: words('isConflicting') } : undefined);
    }
    const { codes } = shown.position;
    return cell => {
      if (codes[cell] >= 0 || codes[cell] === BEYOND || shown.field.codes[cell] >= 0) return undefined;
      const mark = oddsMark(analysis.odds[cell], shown.field.codes[cell] === FLAGGED, words);
      return cell === analysis.guess ? combine(mark, { part: 'guess', label: words('isGuess') }) : mark;
    };
  }
}
