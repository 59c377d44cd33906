import type { TemplateResult } from 'lit';
import type { FlagstoneError } from '../../core/errors.js';
import { isOver, replay } from '../../core/session.js';
import { beginMines, type MineRecord } from '../../mines/rules/record.js';
import type { Jobs } from '../../worker/jobs.js';
import { FLAGGED, type PositionData } from '../../mines/rules/position.js';
import { SolverClient } from '../../worker/client.js';
import { Companion } from '../shared/companion.js';
import { randomId } from '../../page/stamp.js';
import { wordsFrom, type Words } from '../shared/strings.js';
import type { CellNote } from './artist.js';
import { Autoplay } from './autoplay.js';
import { mineCompanionStrings, wholePercent } from './companion-strings.js';
import { mineCompanionStyles } from './companion-styles.js';
import { goesOn, isLow } from './edges.js';
import { Lesson, type Page } from './lesson.js';
import type { MineBoard } from './mine-board.js';
import { Pacer } from './pacer.js';
import { Reader } from './reader.js';
import { listenForZoom } from './zoom.js';

export default class MineCompanion extends Companion<MineBoard> {
  protected words: Words<typeof mineCompanionStrings> = wordsFrom(mineCompanionStrings, () => this.host.strings);
  readonly reader = new Reader(this.host, this.words, this.announcer);
  #stage = this.host.renderRoot.querySelector<HTMLElement>('.stage')!;
  #pacer = new Pacer(this.host, this.host.view);
  #solver = new SolverClient();
  #autoplay = new Autoplay(this.host, () => this.#ask('plan'));
  /** Goes up whenever the board changes, so that an answer about an earlier board is dropped. */
  #moment = 0;
  #warmed = false;
  #dealing?: Promise<unknown>;
  /** The cell that the message is about. */
  #subject = 0;
  #notes?: Map<number, CellNote>;
  #pages?: Promise<Page[] | undefined>;
  #page = -1;
  #odds?: Float64Array;
  #oddsAskedAt = -1;
  #oddsUnderWay = false;

  constructor(host: MineBoard) {
    super(host, [mineCompanionStyles]);
    host.view.refresh = scrolled => {
      // The marks are made anew whenever a property changes.
      this.#pacer.refresh(scrolled, [this.#odds, this.#notes, host.view.artist.marks]);
      this.#markEdges();
    };
    listenForZoom(host.renderRoot.querySelector('.scroller')!, host.view.viewport, pitch => {
      host.setOption('zoom', pitch);
      host.requestUpdate();
    });
  }

  async hint(): Promise<void> {
    const { host, words } = this;
    // The first move is played as soon as its board is dealt, and the hint is about what that shows.
    if (this.#dealing)
      await this.#dealing.then(
        () => new Promise(resolve => setTimeout(resolve)),
        () => {},
      );
    const { game, record } = host.session;
    if (host.paused || isOver(host.shown.status)) return;
    const start = record.settings.start;
    if (game.status === 'ready' && !host.position && (start !== undefined || !record.layout)) {
      return this.tell({
        text:
          start === undefined ? words('startAnywhere') : words('startAtMark', { place: this.reader.placeOf(start) }),
      });
    }
    const position = this.#position();
    const asked = (this.#pages ??= this.#ask('advise').then(
      advice => advice && new Lesson(position, words, cell => this.reader.placeOf(cell)).pagesOf(advice),
    ));
    const pages = await asked;
    if (!pages && asked === this.#pages) this.#pages = undefined;
    if (!pages || asked !== this.#pages) return;
    this.#page = Math.min(this.#page + 1, pages.length - 1);
    const { title, text, spoken, notes, subject, next } = pages[this.#page];
    this.markAssisted();
    this.#show(subject, notes);
    this.tell({ title, text, actions: next ? [{ label: next, run: () => host.hint() }] : [] }, spoken);
  }

  cancel(): void {
    this.#solver.close();
    this.#autoplay.reset();
    if (this.host.isConnected) this.host.setOption('autoplay', false);
    else this.#oddsAskedAt = -1;
  }

  /** Deals a board that needs no guess from `start`, and says whether it could. */
  async deal(record: MineRecord, start: number): Promise<boolean> {
    const { host, words } = this;
    if (record !== host.session.record) return false;
    const { width, height, mines, seed = randomId() } = record.settings;
    const onProgress = (progress: number): void => {
      const message = {
        title: words('dealing'),
        progress,
        actions: [{ label: words('cancel'), run: () => host.cancel() }],
      };
      this.tell(message, this.message?.title === message.title ? '' : message.title);
    };
    const dealing = (this.#dealing = this.#solver.run('deal', { width, height, mines, seed, start }, onProgress));
    const layout = await dealing.finally(() => {
      if (dealing === this.#dealing) this.#dealing = undefined;
      if (this.message?.progress !== undefined) this.tell();
      if (!host.isConnected) this.#solver.close();
    });
    if (layout && record === host.session.record && !record.paused) record.layout = layout;
    return record.layout !== null;
  }

  /** Starts whatever the board's properties ask of the solver. Called after every update. */
  refresh(): void {
    const { host } = this;
    if (!host.isConnected) return;
    if (!this.#warmed && !host.session.record.layout && host.noGuess) {
      this.#warmed = true;
      // If it fails, the first move will say so.
      this.#solver.run('warm', undefined).catch(() => {});
    }
    if (this.#wantsOdds && this.#oddsAskedAt !== this.#moment && !this.#oddsUnderWay) void this.#updateOdds();
    this.#autoplay.refresh();
  }

  noteOn(cell: number): CellNote | undefined {
    const note = this.#notes?.get(cell) ?? this.#oddsNoteOn(cell);
    const { record, shown } = this.host.session;
    if (cell !== record.moves[shown]?.[2]) return note;
    return {
      ...note,
      part: `${note?.part ?? ''} next`,
      spoken: [note?.spoken, this.words('isNext')].filter(Boolean).join(', '),
    };
  }

  #oddsNoteOn(cell: number): CellNote | undefined {
    const odds = this.#odds?.[cell];
    if (odds === undefined || !this.#wantsOdds || this.host.shown.codes[cell] >= 0) return undefined;
    if (odds === 0) return { part: 'odds safe', mark: 'tick', spoken: this.words('isSafe') };
    // While a hint speaks of dotted cells, they are its own.
    if (odds === 1) return { part: 'odds mined', mark: this.#notes ? 'mine' : 'dot', spoken: this.words('isMine') };
    const percent = this.words('percent', { odds });
    return { part: 'odds', mark: String(wholePercent(odds)), spoken: this.words('chanceOfMine', { percent }) };
  }

  boardReplaced(newGame = true): void {
    if (newGame) this.#solver.cancel();
    this.#autoplay.reset();
    this.#pacer.boardChanged();
    this.#boardChanged(true);
    this.#subject = this.host.view.cursor;
    if (isOver(this.host.shown.status) && newGame) this.#tellEnd();
    else this.tell();
  }

  played(type: string, cell: number, changed: number[]): void {
    const { status, hit } = this.host.session.game;
    const opens = type === 'reveal' || type === 'chord';
    const spoken = this.reader.describeMove(opens, changed);
    if (!changed.length) return this.announcer.say(spoken);
    this.#pacer.boardChanged(changed.length);
    this.playSound(status === 'won' || status === 'lost' ? status : opens ? 'move' : 'mark');
    // Flagging a mine that a hint has just shown is part of following it.
    if (!opens && this.#notes?.get(cell)?.mark && !this.#notes.get(cell)?.part?.includes('safe'))
      return this.announcer.say(spoken);
    this.#boardChanged(opens);
    this.#subject = hit < 0 ? cell : hit;
    if (isOver(status)) this.#tellEnd();
    else this.tell(undefined, spoken);
  }

  override gameChanged(): void {
    this.#pacer.boardChanged();
    super.gameChanged();
  }

  override markAssisted(): void {
    if (!this.host.position) super.markAssisted();
  }

  override dismiss(): void {
    this.#forgetHint();
    super.dismiss();
  }

  override tellFailure(error: FlagstoneError): void {
    const { host } = this;
    const classic = { label: this.words('playClassic'), run: () => host.setOption('noGuess', false) };
    host.setOption('autoplay', false);
    this.tell({
      text: error.message,
      alert: true,
      actions: host.noGuess && !host.session.record.layout && !host.position ? [classic] : [],
    });
  }

  override renderPanel(): TemplateResult | undefined {
    return super.renderPanel(isLow(this.host.view.viewport, this.#subject));
  }

  get #wantsOdds(): boolean {
    const { odds, position, session } = this.host;
    return odds && (Boolean(position) || session.game.status === 'playing');
  }

  #markEdges(): void {
    const { dataset } = this.#stage;
    const edges = String(goesOn(this.host.view.viewport));
    if (dataset.goesOn !== edges) dataset.goesOn = edges;
  }

  #position(): PositionData {
    const { width, height, mines, codes } = this.host.shown;
    return { width, height, mines, codes: codes.slice() };
  }

  /** Asks the solver about the board as it is. A failure is shown; an answer that comes too late is dropped. */
  async #ask<Job extends 'odds' | 'advise' | 'plan'>(
    job: Job,
    position = this.#position(),
  ): Promise<ReturnType<Jobs[Job]> | undefined> {
    const moment = this.#moment;
    try {
      const answer = await this.#solver.run(job, position as never);
      return moment === this.#moment ? answer : undefined;
    } catch (error) {
      if (moment === this.#moment) this.host.fail(error);
      return undefined;
    } finally {
      if (!this.host.isConnected) this.#solver.close();
    }
  }

  async #updateOdds(): Promise<void> {
    this.#oddsAskedAt = this.#moment;
    this.#oddsUnderWay = true;
    this.markAssisted();
    this.#odds = await this.#ask('odds');
    this.#oddsUnderWay = false;
    this.host.requestUpdate();
  }

  #boardChanged(opened: boolean): void {
    this.#forgetHint();
    if (!opened) return;
    this.#moment++;
    this.#odds = undefined;
  }

  #forgetHint(): void {
    this.#pages = this.#notes = undefined;
    this.#page = -1;
  }

  #show(subject: number, notes: Map<number, CellNote>): void {
    this.#subject = subject;
    this.#notes = notes;
    this.host.view.viewport.reveal(subject);
  }

  #tellEnd(): void {
    if (this.host.status === 'won') return this.tellWin();
    this.tellResult(this.words('hitMine'));
    if (this.chatty && this.host.shared.controls.includes('hint')) void this.#tellWhatWasSafe();
  }

  /** Says whether logic offered a safe cell before the fatal move, and where. */
  async #tellWhatWasSafe(): Promise<void> {
    const { host, words } = this;
    const { record, game } = host.session;
    const before = replay(beginMines(record), record, 0, record.moves.length - 1);
    const { width, height, mines, codes } = before;
    const odds = await this.#ask('odds', { width, height, mines, codes });
    if (!odds || !this.message?.end) return;
    const distance = (cell: number): number =>
      Math.hypot((cell % width) - (game.hit % width), Math.floor(cell / width) - Math.floor(game.hit / width));
    const marked = before.status === 'ready' ? record.settings.start : undefined;
    const safe = [...odds.keys()]
      .filter(cell => cell === marked || (odds[cell] === 0 && codes[cell] < 0))
      .sort((a, b) => distance(a) - distance(b));
    if (!safe.length) return this.tellResult(words('hitMine'), words('noSafeExisted'));
    // A wrong flag keeps its own look.
    const ticked = safe.filter(cell => codes[cell] !== FLAGGED);
    const nearest = ticked[0] ?? safe[0];
    const notes = new Map(ticked.map(cell => [cell, { part: 'safe', mark: 'tick', spoken: words('isSafe') }]));
    const show = (): void => {
      this.#show(nearest, notes);
      host.requestUpdate();
    };
    this.#notes = notes;
    const place = this.reader.placeOf(nearest);
    const text = ticked.length
      ? words('safeExisted', { count: ticked.length, place })
      : words('flagWasSafe', { place });
    this.tellResult(words('hitMine'), text, host.view.viewport.fits ? [] : [{ label: words('showSafe'), run: show }]);
  }
}
