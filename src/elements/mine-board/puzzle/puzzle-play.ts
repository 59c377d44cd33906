import { html, type TemplateResult } from 'lit';
import { levelOfChoice } from '../../../mines/puzzles/tiers.js';
import type { Neighbourhood } from '../../../mines/rules/neighbourhoods.js';
import { MOST_STARS, starsOf } from '../../../mines/rules/puzzle-choice.js';
import { neighbours } from '../../../mines/rules/size.js';
import { icon } from '../../../page/icon.js';
import { STAR } from '../../../page/icons.js';
import { joined } from '../../../page/language.js';
import type { MineContext } from '../context.js';
import { noteStyles } from '../note/styles.js';
import { en } from './en.js';
import { hexStyles } from './hex-styles.js';
import { Reach } from './reach.js';
import { puzzleStyles } from './styles.js';

/** What the second and third puzzles of a chapter add to its rule. */
const LESSONS: Record<string, 'countIsClue' | 'compareTwo'> = { 2: 'countIsClue', 3: 'compareTwo' };

/** What a board adds for a puzzle. Each part is undefined while it shows anything else. */
export class PuzzlePlay {
  readonly reach: Reach;
  #context: MineContext;

  constructor(context: MineContext) {
    this.#context = context;
    context.localizer.addEnglish(en);
    context.lateCode.addStyles(noteStyles, puzzleStyles, hexStyles);
    this.reach = new Reach(context);
  }

  /** For the status line, until the end. */
  get state(): string | undefined {
    const { game, words, showsPuzzle } = this.#context;
    const { puzzle } = game.session.record.settings;
    return showsPuzzle && puzzle && !game.session.finished
      ? words('puzzleLevel', { level: levelOfChoice(puzzle.level) })
      : undefined;
  }

  /** For a screen reader, with the keys. */
  get rule(): string | undefined {
    const [{ grid, words }, neighbourhood] = [this.#context, this.#neighbourhood];
    return neighbourhood && joined(words('rule', { neighbourhood }), grid.geometry.isHex && words('rowsAreStaggered'));
  }

  get outcome(): string | undefined {
    const { game, words } = this.#context;
    return this.#neighbourhood && words('stars', { count: starsOf(game.session.record) });
  }

  /** Says the cells that a number at the cursor counts, or would count. */
  readNeighbours(): void {
    const { grid, shown, speech, messages, words } = this.#context;
    const cells = neighbours(grid.cursor, shown.field).map(cell => `${speech.placeOf(cell)}, ${grid.describe(cell)}`);
    messages.say(`${grid.describe(grid.cursor)}. ${words('counts', { cells })}`);
  }

  renderStars(): TemplateResult | undefined {
    const [label, count] = [this.outcome, starsOf(this.#context.game.session.record)];
    const star = (_: unknown, index: number): TemplateResult =>
      html`<i class=${index < count ? 'kept' : ''}>${icon(STAR)}</i>`;
    return label
      ? html`<span class="time" part="stars" role="img" aria-label=${label}
          >${Array.from({ length: MOST_STARS }, star)}</span
        >`
      : undefined;
  }

  renderNote(): TemplateResult | undefined {
    const [{ game, words }, neighbourhood] = [this.#context, this.#neighbourhood];
    if (!neighbourhood) return undefined;
    const lesson = LESSONS[game.session.record.settings.puzzle?.level ?? ''];
    const more = this.reach.isOnHidden
      ? 'aboutHidden'
      : (lesson ?? (neighbourhood === 'square' ? 'aboutHidden' : 'seeItsCells'));
    const text = joined(words('rule', { neighbourhood }), words(more));
    return html`<div part="note"><p>${text}</p></div>`;
  }

  get #neighbourhood(): Neighbourhood | undefined {
    const { game, shown, showsPuzzle } = this.#context;
    return showsPuzzle ? (shown.field.neighbourhood ?? game.session.record.settings.puzzle?.neighbourhood) : undefined;
  }
}
