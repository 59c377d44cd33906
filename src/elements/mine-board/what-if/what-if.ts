import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { isOver } from '../../../core/session.js';
import { mergeNotes, type Try } from '../../../mines/rules/record.js';
import { faultsOf, standingTries, TRIED_MINE, TRIED_SAFE, UNTRIED } from '../../../mines/what-if/tries.js';
import { icon } from '../../../page/icon.js';
import { ERASER, UNDO } from '../../../page/icons.js';
import { joined } from '../../../page/language.js';
import type { Icon } from '../../../page/svg.js';
import type { CellMark } from '../annotations.js';
import type { MineContext } from '../context.js';
import { noteStyles } from '../note/styles.js';
import { en } from './en.js';
import { whatIfStyles } from './styles.js';

const NEXT_MARK = [TRIED_MINE, TRIED_SAFE, UNTRIED] as const;

/** The player's trial marks, and what they would break. A game's are kept in its record. They are neither moves nor help. */
export class WhatIf implements ReactiveController {
  #context: MineContext;
  #tries: Try[] = [];
  #faults: ReturnType<typeof faultsOf> = { numbers: new Map() };
  /** Those on a position, which has no record, and its cells when they were last drawn. */
  #onPosition: { tries?: readonly Try[]; codes?: Int8Array } = {};
  #drawn = '';
  #wasOn = false;
  /** What was last rubbed out, and the record's tries after that. It can be undone until those change. */
  #rubbed?: { tries: Try[]; left: unknown };

  constructor(context: MineContext) {
    this.#context = context;
    context.localizer.addEnglish(en);
    context.lateCode.addStyles(noteStyles, whatIfStyles);
    context.host.addController(this);
  }

  hostUpdate(): void {
    const { game, shown, options, annotations, messages, words } = this.#context;
    const [before, codes] = [this.#onPosition.codes, shown.studying ? shown.field.codes : undefined];
    // Tries outlast an edit, but not another position.
    const isEdit =
      before?.length === codes?.length &&
      (codes ?? new Int8Array()).filter((code, cell) => code !== before![cell]).length < 2;
    this.#onPosition = { codes, tries: isEdit ? this.#onPosition.tries : undefined };
    const { draft, tap } = options.values;
    if (draft !== this.#wasOn)
      messages.say(draft ? `${words('whatIf')}. ${words('howToTry')}` : words(tap === 'flag' ? 'flag' : 'dig'));
    this.#wasOn = draft;
    this.#tries = !shown.studying && game.session.finished ? [] : standingTries(this.#kept ?? [], shown.field);
    this.#faults = faultsOf(this.#tries, shown.field);
    const drawn = String([this.#tries, [...this.#faults.numbers]]);
    if (drawn !== this.#drawn) annotations.set('tries', cell => this.#markOn(cell));
    this.#drawn = drawn;
  }

  get hasTries(): boolean {
    return this.#tries.length > 0;
  }

  tryCell(cell: number): void {
    if (!this.#context.shown.field.canOpen(cell)) return;
    this.hostUpdate();
    this.#mark([cell], NEXT_MARK[this.#tries.find(([tried]) => tried === cell)?.[1] ?? UNTRIED]);
  }

  undo(): void {
    const [restored, last] = [this.#toRestore, this.#tries.at(-1)];
    for (const [cell, mark] of restored) this.#mark([cell], mark);
    if (last && !restored.length) this.#mark([last[0]], UNTRIED);
  }

  rubOut(): void {
    const tries = this.#tries;
    if (!tries.length) return;
    // Also those under a flag, which would come back without it.
    this.#mark(
      this.#kept!.flatMap(([cell, mark]) => (mark ? cell : [])),
      UNTRIED,
    );
    this.#rubbed = { tries, left: this.#kept };
  }

  renderNote(): TemplateResult | undefined {
    const { game, shown, options, actions, words } = this.#context;
    if (!actions.isDrafting || options.values.readOnly || isOver(shown.field.status)) return undefined;
    const fault = !game.session.paused && this.#fault;
    const button = (picture: Icon, label: string, run: () => void): TemplateResult =>
      html`<button
        part="button"
        tabindex="-1"
        ?data-repeats=${picture === UNDO}
        aria-label=${label}
        title=${label}
        aria-disabled=${!(this.hasTries || (picture === UNDO && this.#toRestore.length)) || nothing}
        @click=${run}
      >
        ${icon(picture)}
      </button>`;
    return html`<div part="note" class=${this.#context.showsPuzzle ? '' : 'passing'}>
      ${button(UNDO, words('undoTry'), () => this.undo())}
      <p class=${fault ? 'breaks' : ''}>${fault || words('howToTry')}</p>
      ${button(ERASER, words('rubOut'), () => this.rubOut())}
    </div>`;
  }

  get #kept(): readonly Try[] | undefined {
    const { shown, game } = this.#context;
    return (shown.studying ? this.#onPosition : game.session.record).tries;
  }

  get #toRestore(): Try[] {
    return this.#rubbed && this.#rubbed.left === this.#kept ? this.#rubbed.tries : [];
  }

  get #fault(): string | undefined {
    const [{ words }, { numbers, count }] = [this.#context, this.#faults];
    if (numbers.size > 1) return words('numbersBreak');
    const [fault] = numbers.values();
    return fault
      ? words('numberBreaks', { tooMany: fault === 'many' })
      : count && words('countBreaks', { tooMany: count === 'many' });
  }

  #markOn(cell: number): CellMark | undefined {
    const [{ words }, fault] = [this.#context, this.#faults.numbers.get(cell)];
    if (fault)
      return {
        part: 'overrun',
        badge: fault === 'many' ? '+' : '−',
        label: words('wouldBreak', { tooMany: fault === 'many' }),
      };
    const mark = this.#context.shown.field.canOpen(cell) && this.#tries.find(([tried]) => tried === cell)?.[1];
    const mine = mark === TRIED_MINE;
    return mark ? { part: 'tried', mark: mine ? 'mine' : 'tick', label: words('isTried', { mine }) } : undefined;
  }

  #mark(cells: number[], mark: Try[1]): void {
    const { host, game, shown, actions, grid, speech, messages, words } = this.#context;
    const record = shown.studying ? this.#onPosition : game.session.record;
    if (!cells.length || !actions.takesMoves) return;
    const turn = 1 + (record.tries ?? []).reduce((last, each) => Math.max(last, each[2]), 0);
    const notes = mergeNotes([record, { tries: cells.map(cell => [cell, mark, turn]) }]);
    if (shown.studying) this.#onPosition.tries = notes.tries;
    else game.note(notes);
    host.requestUpdate();
    this.hostUpdate();
    const done = cells.length > 1 ? words('rubbedOut') : `${speech.placeOf(cells[0])}, ${grid.describe(cells[0])}`;
    messages.say(joined(`${done}.`, this.#fault, [...this.#faults.numbers.keys()].map(speech.placeOf).join('; ')));
  }
}
