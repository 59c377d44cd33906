import { pegIndex, type Board, type PegPosition } from '../../../../pegs/board.js';
import type { Rival } from '../../../../pegs/reasons/explain.js';
import type { Loss, Suggestion } from '../../../../pegs/reasons/hint.js';
import type { Step } from '../../../../pegs/reasons/step.js';
import { flipPeg } from '../../../../pegs/rules.js';
import { joined } from '../../../../page/language.js';
import type { DrawnMark } from '../../grid/spotlight.js';
import { pageOf, type Page, type Voice } from './page.js';
import { isLatest, litBy, stepPages } from './step-pages.js';

/** Writes the pages of each kind of explanation. */
export class PageWriter {
  #voice: Voice;

  constructor(voice: Omit<Voice, 'letters'>) {
    this.#voice = { ...voice, letters: [] };
  }

  /** It points, gives the reason, and only then names the move. */
  suggestion(board: Board, hint: Suggestion): Page[] {
    const [voice, { peg, reason, steps, rivals, proved, wrong, correction, winners }] = [this.#voice, hint];
    const { words, placeOf } = voice;
    const known = proved.map((mark): DrawnMark => [mark, 'pencilled']);
    const marks = [
      ...known,
      ...steps.flatMap(({ finds }) => finds.map((mark): DrawnMark => [mark, 'pencilled'])),
    ].filter(isLatest);
    const move = joined(
      reason === 'search' && words('bySearch'),
      words('suggestionAt', { place: placeOf(peg) }),
      correction && wrong.length > 1 && words('anotherWrongMark'),
    );
    const last = pageOf(voice, { suggested: peg, marks }, () => move, { title: words('suggestion') });
    if (reason === 'search') return [{ ...last, spotlight: { suggested: peg } }];

    if (winners && !rivals.length && !correction) {
      const text = joined(words('allWin'), move);
      return [pageOf(voice, { suggested: peg, marks }, () => text, { title: words('suggestion') })];
    }

    const about = litBy({ pegs: winners ?? [peg] }, board);
    // A flip that spoils a number at once needs no page to show it.
    const shownRivals = rivals.filter(rival => rival.steps[0]?.kind !== 'spoiled');
    const first = steps[0] ?? { pegs: shownRivals.length ? [shownRivals[0].peg] : [peg] };
    const area = [...new Set(litBy(first, board))];
    const hasArrows = board.rules === 'tally' && steps.length + rivals.length > 0;
    const pointer = joined(
      words('lookHere'),
      hasArrows && words('aboutArrows'),
      wrong.length > 0 && words('wrongMarks', { count: wrong.length }),
    );
    const closing = this.#closingOf(board, hint);
    return [
      pageOf(voice, { area, lit: [], marks: known }, () => pointer),
      ...(correction ? this.#correction(board, correction, known) : []),
      ...stepPages(voice, steps, { board, isOther: false, marks: known }),
      ...shownRivals.flatMap(rival => this.#rival(board, rival)),
      ...(winners && winners.length > 1
        ? [pageOf(voice, { area: winners, lit: about, marks }, () => words(rivals.length ? 'restWin' : 'allWin'))]
        : closing
          ? [
              pageOf(voice, { lettered: [peg], lit: about, marks }, name => words(closing, { peg: name(peg) }), {
                reason: steps.length || board.rules !== 'trail' ? reason : undefined,
              }),
            ]
          : []),
      last,
    ];
  }

  /** `flipped` are the pegs that were flipped to make `boards` from the first of them. */
  loss(boards: Board[], flipped: number[], { keep, steps }: Loss): Page[] {
    const { words } = this.#voice;
    const board = boards[(keep ?? -1) + 1];
    const lettered = keep === undefined ? [] : [flipped[keep]];
    const write = (name: (peg: number) => string): string =>
      keep === undefined ? words('neverWinnable') : words('lostBy', { flip: keep + 1, peg: name(flipped[keep]) });
    return this.#refutation(board, lettered, write, steps, { title: words('lostPosition') });
  }

  wouldLose(board: Board, move: PegPosition, steps: Step[]): Page[] {
    const peg = pegIndex(move, board);
    return this.#refutation(
      flipPeg(move, board),
      [peg],
      name => this.#voice.words('supposeFlip', { peg: name(peg) }),
      steps,
      { reason: 'what-if' },
    );
  }

  #correction(board: Board, { mark, steps }: NonNullable<Suggestion['correction']>, known: DrawnMark[]): Page[] {
    const [voice, pegs] = [this.#voice, mark.slice(0, 2) as number[]];
    const spotlight = { lettered: pegs, lit: litBy({ pegs }, board), marks: [...known, [mark, 'found'] as DrawnMark] };
    return [
      pageOf(voice, spotlight, name => voice.words('wrongMark', { pegs: pegs.map(name) })),
      ...stepPages(voice, steps, { board, isOther: false, marks: known }),
    ];
  }

  /** `after` is the supposed flip that it would follow, if any. */
  #rival(board: Board, { peg, steps, then }: Rival, after?: number): Page[] {
    const voice = this.#voice;
    const flipped = flipPeg(board.pegs[peg], board);
    const lettered = after === undefined ? [peg] : [after, peg];
    const write = (name: (peg: number) => string): string =>
      after === undefined
        ? voice.words('supposeFlip', { peg: name(peg) })
        : voice.words('supposeNext', { pegs: lettered.map(name) });
    if (!then) return this.#refutation(flipped, lettered, write, steps, { reason: 'what-if' });
    const spotlight = {
      board: flipped,
      lettered,
      area: then.map(next => next.peg),
      lit: [...board.pegs.keys()],
      marks: [],
    };
    return [
      pageOf(voice, spotlight, name => joined(write(name), voice.words('nextFlips')), { reason: 'what-if' }),
      ...then.flatMap(next => this.#rival(flipped, next, peg)),
    ];
  }

  #refutation(
    board: Board,
    lettered: number[],
    write: (name: (peg: number) => string) => string,
    steps: Step[],
    head: Pick<Page, 'reason' | 'title'>,
  ): Page[] {
    const voice = this.#voice;
    const spotlight = { board, lettered, lit: [...board.pegs.keys()], marks: [] };
    return [
      pageOf(voice, spotlight, name => joined(write(name), !steps.length && voice.words('lostBySearch')), head),
      ...stepPages(voice, steps, { board, isOther: true, marks: [] }),
    ];
  }

  /** What leads from the steps to the move. In Trail the last step has said it already. */
  #closingOf(
    board: Board,
    { reason, steps }: Suggestion,
  ): 'isReady' | 'isHarmless' | 'goesFirst' | 'isLeft' | 'isLinked' | undefined {
    if (reason === 'elimination') return 'isLeft';
    if (board.rules === 'trail') return steps.length ? undefined : 'isLinked';
    return reason === 'ready' ? 'isReady' : reason === 'harmless' ? 'isHarmless' : 'goesFirst';
  }
}
