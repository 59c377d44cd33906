import type { TemplateResult } from 'lit';
import type { GameRecord, Setup } from '../../core/record.js';
import { isOver, type Playable } from '../../core/session.js';
import type { Commanded } from '../../page/commands.js';
import type { Option, OptionTable } from '../../page/options.js';
import type { SHARED_OPTIONS, SharedValues } from '../../page/shared-options.js';
import { ClockController } from './clock.js';
import type { Commands } from './commands.js';
import { emitterFor, type Emit } from './events.js';
import { Failures } from './failures.js';
import { Frame } from './frame.js';
import { GameController, type GameRules, type PlayedMove } from './game.js';
import type { Host } from './host.js';
import { Keyboard } from './keyboard.js';
import { LateCode } from './late-code.js';
import { Localizer, type SharedTexts, type Words } from './localizer.js';
import { MessageController } from './messages.js';
import { OptionsController, type Attempt } from './options.js';
import { showsUnasked } from './result.js';
import { SolverController } from './solver.js';
import type { Sound } from './sound.js';
import { Surroundings } from './surroundings.js';

export type BoardTable = OptionTable &
  typeof SHARED_OPTIONS & { controls: Option<string | undefined>; keys: Option<SharedValues['keys']> };

/** A context as the controllers that both boards share take it. */
export type SharedContext = BoardContext<GameRecord, Playable, BoardTable, SharedTexts>;

/** One board's controllers, each of which reaches the others through this. A game adds its own, and what follows a move. */
export abstract class BoardContext<
  Record extends GameRecord,
  Game extends Playable,
  Table extends BoardTable,
  Texts extends SharedTexts,
> {
  /** This context, with no type of its own game. */
  readonly shared = this as unknown as SharedContext;
  readonly host: HTMLElement & Host;
  readonly emit: Emit;
  readonly surroundings: Surroundings;
  readonly options: OptionsController<Table>;
  readonly game: GameController<Record, Game>;
  readonly localizer: Localizer<Texts>;
  readonly words: Words<Texts>;
  readonly messages: MessageController;
  readonly failures: Failures;
  readonly lateCode: LateCode;
  readonly solver: SolverController;
  readonly keyboard: Keyboard;
  readonly frame: Frame;
  /** What the commands see and do. */
  abstract readonly commanded: Commanded;
  abstract readonly commands: Pick<
    Commands<string, never, string>,
    'shows' | 'forKey' | 'hasKey' | 'perform' | 'renderButtons'
  >;
  abstract readonly hints: { next(): Promise<void> };
  #clock: ClockController;
  #states?: CustomStateSet;
  #status?: string;
  /** Until the sounds have loaded, it keeps the last one for then. */
  #play = (sound: Sound): void => void (this.#unplayed = sound);
  #unplayed?: Sound;

  constructor(host: HTMLElement & Host, rules: GameRules<Record, Game>, table: Table, english: Partial<Texts>) {
    const { kind } = rules;
    this.host = host;
    this.emit = emitterFor(host, kind);
    this.#states = host.attachInternals?.().states;
    this.surroundings = new Surroundings(host);
    this.options = new OptionsController(host, table, this);
    this.game = new GameController(rules, this);
    const overrides = (): object | undefined => this.options.values.strings;
    this.localizer = new Localizer({ kind, english, language: this.surroundings, overrides, emit: this.emit });
    this.words = this.localizer.words;
    this.messages = new MessageController(this.shared);
    this.failures = new Failures(this.shared);
    this.#clock = new ClockController(host, this.game, () => !this.options.values.readOnly && !this.game.hidden);
    host.addController({ hostUpdate: () => this.#followLanguage() });
    this.lateCode = new LateCode(this.shared);
    this.solver = new SolverController(this.shared);
    this.keyboard = new Keyboard(this.shared);
    this.frame = new Frame(this.shared);
    this.lateCode.when(
      () => this.options.values.sound,
      () => import('./sound.js'),
      ({ soundPlayer }) => {
        this.#play = soundPlayer(this.emit);
        if (this.#unplayed) this.#play(this.#unplayed);
      },
    );
  }

  abstract afterMove(played: PlayedMove): void;
  abstract afterReplace(newGame: boolean): void;
  /** Whatever has been worded is out of date. */
  abstract reword(): void;
  /** The game that the element's properties ask for. Throws if they are bad. */
  abstract readSetup(): Setup<Record>;
  /** The properties that ask for a game like this one. */
  abstract adopt(record: Record): object;
  abstract render(): TemplateResult;

  /** Runs work whose failure must not stop play. */
  readonly guard = (work: () => unknown): void => this.failures.guard(work);

  /** Turns one of the element's `:state()`s on or off. */
  readonly setState = (name: string, on: boolean): void => void this.#states?.[on ? 'add' : 'delete'](name);

  playSound(sound: Sound): void {
    if (this.options.values.sound) this.#play(sound);
  }

  showStatus(status: string): void {
    if (status === this.#status) return;
    if (this.#status) this.setState(this.#status, false);
    this.setState((this.#status = status), true);
  }

  applyOptions(): void {
    this.options.apply();
  }

  afterOptions(attempt: Attempt): void {
    this.#followLanguage();
    this.followOptions?.();
    this.game.follow(attempt(() => this.readSetup()));
    this.#clock.sync();
  }

  afterChange(): void {
    this.frame.announcePause();
  }

  /** A game's own controllers take in new options, before any game that those ask for starts. */
  protected followOptions?(): void;
  /** What a key does as typing, which comes before any command. */
  typing?(key: string): (() => void) | undefined;
  /** The solver's work was cancelled. */
  afterCancel?(): void;
  /** A failure is about to be shown. */
  beforeFailure?(): void;

  get sharedCommanded(): Omit<Commanded, 'hint' | 'canHint' | 'showResult' | 'moveCursor'> {
    const { game, messages, options } = this.shared;
    return {
      paused: () => game.session.paused,
      finished: () => game.session.finished && !game.hidden,
      studying: () => game.hidden,
      canClose: () => messages.current !== undefined,
      close: () => messages.close(),
      forward: () => messages.current?.sheet?.forward.run,
      offersResult: () =>
        isOver(game.session.game.status) && !game.hidden && !messages.current && showsUnasked(options.values),
      setPaused: paused => game.setPaused(paused),
      restart: () => game.restart(),
    };
  }

  #followLanguage(): void {
    if (this.localizer.follow()) this.reword();
  }
}
