import type { TemplateResult } from 'lit';
import { isOver } from '../../core/session.js';
import { Companion } from '../shared/companion.js';
import { wordsFrom, type Words } from '../shared/strings.js';
import { mineCompanionStrings } from './companion-strings.js';
import type { MineBoard } from './mine-board.js';
import { Reader } from './reader.js';
import { listenForZoom } from './zoom.js';

export default class MineCompanion extends Companion<MineBoard> {
  words: Words<typeof mineCompanionStrings> = wordsFrom(mineCompanionStrings, () => this.host.strings);
  readonly reader = new Reader(this.host, this.words);
  /** The cell that the message is about. */
  #subject = 0;

  constructor(host: MineBoard) {
    super(host, []);
    listenForZoom(host.renderRoot.querySelector('.scroller')!, host.view.viewport, pitch =>
      host.setOption('zoom', pitch),
    );
  }

  async hint(): Promise<void> {}

  cancel(): void {}

  boardReplaced(): void {
    this.#subject = this.host.view.cursor;
    if (isOver(this.host.status)) this.#tellEnd();
    else this.tell();
  }

  played(type: string, cell: number, changed: number[]): void {
    const { status, hit } = this.host.session.game;
    const opens = type === 'reveal' || type === 'chord';
    const spoken = this.reader.describeMove(opens, changed);
    if (!changed.length) return this.host.announcer.say(spoken);
    this.#subject = hit < 0 ? cell : hit;
    this.playSound(status === 'won' || status === 'lost' ? status : opens ? 'move' : 'mark');
    if (isOver(status)) this.#tellEnd();
    else this.tell(undefined, spoken);
  }

  override renderPanel(): TemplateResult | undefined {
    return super.renderPanel(this.host.view.viewport.isLow(this.#subject));
  }

  #tellEnd(): void {
    if (this.host.status === 'won') this.tellWin();
    else this.tellResult(this.words('hitMine'));
  }
}
