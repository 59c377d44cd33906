import type { ExplanationStep, Grounds, Supposition } from '../../../../mines/explain/explanation.js';
import { FLAGGED } from '../../../../mines/rules/position.js';
import { spotsOf as cellsOf } from '../../../../mines/solver/prover.js';
import type { Page } from './page.js';
import { consequenceText, contradictionText, conclusionText } from './reasons.js';
import { coveredCells, Scene, sharedBy, type Knowns } from './scene.js';
import { joined } from '../../../../page/language.js';
import { Wording, type Voice } from './wording.js';

/** The pages of one step. */
export class StepPages {
  #step: ExplanationStep;
  #knowns: Knowns;
  #voice: Voice;

  constructor(step: ExplanationStep, knowns: Knowns, voice: Voice) {
    this.#step = step;
    this.#knowns = knowns;
    this.#voice = voice;
  }

  /** `title` says what the step found. */
  write(title: string): Page[] {
    const { supposition } = this.#step;
    return [...(supposition ? this.#chainPages(supposition) : []), this.#lastPage(title)];
  }

  #lastPage(title: string): Page {
    const step = this.#step;
    // It has no argument to draw, and shows all the cells of its clues alike.
    const general = Boolean(step.exhaustive);
    const isDrawn = !general && !step.supposition;
    const scene = this.#letter(
      this.#backdrop(),
      isDrawn ? step : { ...step, technique: 'chain', areas: step.clues.map(() => []) },
    );
    const shared = general ? [...new Set(step.areas.flat())] : isDrawn ? stripedIn(step) : [];
    if (general) scene.mark(shared, { part: 'area' });
    scene.conclude(step);
    return this.#page(scene, title, !step.supposition || general, wording =>
      joined(
        wording.places('safeAt', step.safe),
        wording.places('minesAt', step.mined),
        conclusionText(step, wording),
        wording.places('sharedAt', shared),
      ),
    );
  }

  #chainPages({ cell, mine, consequences, contradiction }: Supposition): Page[] {
    const { words } = this.#voice;
    const links = [{ safe: mine ? [] : [cell], mined: mine ? [cell] : [] }, ...consequences];
    const sceneAfter = (count: number, grounds?: Grounds): Scene => {
      const scene = grounds ? this.#letter(this.#backdrop(), grounds) : this.#backdrop();
      links.slice(0, count).forEach(({ safe, mined }, index) => {
        const order = index + 1;
        const part = `${index ? 'consequence' : 'supposed'}${order === count && grounds !== contradiction ? ' latest' : ''}`;
        scene.mark(safe, { part, mark: 'tick', badge: `${order}`, label: words('isSupposed', { order, mine: false }) });
        scene.mark(mined, { part, mark: 'mine', badge: `${order}`, label: words('isSupposed', { order, mine: true }) });
      });
      return scene;
    };
    const undecided = this.#undecided().length - links.flatMap(cellsOf).length;
    return [
      this.#page(sceneAfter(1), words('suppose', { mine }), false, wording =>
        joined(wording.places('cellsAt', [cell]), words('followSupposition')),
      ),
      ...consequences.map((step, index) => {
        const title = words('wouldFollow', { safe: step.safe.length, mined: step.mined.length });
        return this.#page(sceneAfter(index + 2, step), title, false, wording =>
          joined(
            wording.places('safeAt', step.safe),
            wording.places('minesAt', step.mined),
            consequenceText(step, wording),
            wording.places('sharedAt', stripedIn(step)),
          ),
        );
      }),
      this.#page(sceneAfter(links.length, contradiction), words('cannotBe'), true, wording =>
        joined(
          contradictionText(contradiction, this.#step, undecided, wording),
          wording.places('sharedAt', stripedIn(contradiction)),
        ),
      ),
    ];
  }

  #undecided(): number[] {
    const { position, provedFlags, found } = this.#knowns;
    return coveredCells(position).filter(cell => !provedFlags.has(cell) && !found.has(cell));
  }

  /** A count is about every cell that is not flagged for good. */
  #backdrop(): Scene {
    const { position, provedFlags } = this.#knowns;
    const counted =
      this.#step.technique === 'count' ? coveredCells(position).filter(cell => !provedFlags.has(cell)) : [];
    return new Scene(this.#knowns, this.#voice.words).light(counted).lightAround(this.#step.clues);
  }

  #letter(scene: Scene, grounds: Grounds): Scene {
    return scene.letter(grounds, this.#step.clues, (letter, need) => this.#voice.words('isLettered', { letter, need }));
  }

  /** A page that `counts` names the number of mines left, if its step is a count. */
  #page(scene: Scene, title: string, counts: boolean, text: (wording: Wording) => string): Page {
    const step = this.#step;
    const { position, found } = this.#knowns;
    const unproved = scene.unprovedFlags;
    const doubted = unproved.filter(
      cell => !scene.marks.get(cell)!.badge && !/safe|mined|cleared/.test(scene.marks.get(cell)!.part ?? ''),
    );
    scene.add(doubted, {
      part: 'unproved',
      badge: '?',
      label: this.#knowns.checksFlag ? '' : this.#voice.words('isUnproved'),
    });
    const setAside = this.#knowns.checksFlag || unproved.some(cell => step.mined.includes(cell));
    const before = step.technique === 'count' && counts && this.#counterNote(unproved.length, setAside);
    const after =
      !before &&
      doubted.length > 0 &&
      this.#voice.words(this.#knowns.checksFlag ? 'flagsSetAside' : 'flagsUnproved', { count: doubted.length });
    const [forEye, forEar] = [false, true].map(aloud =>
      joined(before, text(new Wording(this.#voice, position, step.clues, aloud)), after),
    );
    const label = this.#voice.words('technique', { name: step.technique });
    // A count lights the mines found all over the board, but they need not all be in view.
    const lit = [...scene.marks.keys()].filter(cell => step.technique !== 'count' || !found.has(cell));
    const subjects = [...cellsOf(step), ...lit];
    return {
      label,
      technique: step.technique,
      title,
      text: forEye,
      spoken: joined(`${label}.`, title, forEar),
      marks: scene.marks,
      subjects,
    };
  }

  /** Why the counter shows another number than the step counts from, if it does. */
  #counterNote(unproved: number, setAside: boolean): string {
    const { position, found } = this.#knowns;
    const unflagged = [...found].filter(([cell, mine]) => mine && position.codes[cell] !== FLAGGED).length;
    const counter = this.#step.minesLeft! - unproved + unflagged;
    return unproved || unflagged ? this.#voice.words('counterDiffers', { counter, unproved, unflagged, setAside }) : '';
  }
}

const stripedIn = (grounds: Grounds): number[] =>
  grounds.clues.length === 2 && grounds.technique !== 'count' ? sharedBy(grounds) : [];
