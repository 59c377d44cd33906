import type { Voice } from './assist/pages/wording.js';
import type { MineGameView, ShownBoard } from './shown-board.js';

interface Needs {
  game: Pick<MineGameView, 'session'>;
  shown: Pick<ShownBoard, 'studying'>;
  referee: { readonly lastWasForced: boolean };
  voice: Voice;
}

/** What the status line and the result say of the game beside its figures. */
export class StateWords {
  #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** A host that has worded the status line, and not the grades, gets none. */
  get grade(): string | undefined {
    const { game, voice } = this.#needs;
    const { settings, boardGrade: grade = settings.grade } = game.session.record;
    return grade && (voice.isGiven('grade') || !voice.isGiven('alive')) ? voice.words('grade', { grade }) : undefined;
  }

  get state(): string {
    const { game, shown, referee, voice } = this.#needs;
    const [{ status }, { words }, { grade }] = [game.session.game, voice, this];
    if (shown.studying) return words('alive');
    if (status === 'won' || status === 'lost') return words(status);
    if (referee.lastWasForced) return words('forcedGuess');
    return grade ? words('stateAndGrade', { state: words('alive'), grade }) : words('alive');
  }
}
