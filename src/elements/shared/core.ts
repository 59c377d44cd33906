import type { GameRecord, Setup } from '../../core/record.js';
import { isOver, type Playable } from '../../core/session.js';
import type { Commanded } from '../../page/commands.js';
import type { Option, OptionTable, Values } from '../../page/options.js';
import type { SHARED_OPTIONS, SharedValues } from '../../page/shared-options.js';
import { ClockController } from './clock.js';
import { emitterFor, type Emit } from './events.js';
import { Failures } from './failures.js';
import { GameController, type GameRules } from './game.js';
import type { Host } from './host.js';
import { LateCode } from './late-code.js';
import { Localizer, type SharedTexts, type Words } from './localizer.js';
import { MessageController } from './messages.js';
import { OptionsController, type Attempt } from './options.js';
import { showsUnasked } from './result.js';
import { SolverController } from './solver.js';
import { soundPlayer } from './sound.js';
import { Surroundings } from './surroundings.js';

type BoardTable = OptionTable & typeof SHARED_OPTIONS & { controls: Option<string | undefined> };

interface BoardKind<Record extends GameRecord, Game, Table extends BoardTable, Texts> {
  rules: GameRules<Record, Game>;
  table: Table;
  english: Texts;
  /** The game that the element's properties ask for. Throws if they are bad. */
  readSetup(): Setup<Record>;
  /** Whether a move of this type changes what the solver would answer. */
  mattersToSolver(type: string): boolean;
  reconcile?(values: Values<Table>, attempt: Attempt): Partial<Values<Table>>;
}

/** The controllers that both elements have. */
export interface Core<
  Record extends GameRecord,
  Game extends Playable,
  Table extends BoardTable,
  Texts extends object,
> {
  host: Host;
  emit: Emit;
  options: OptionsController<Table>;
  game: GameController<Record, Game>;
  surroundings: Surroundings;
  localizer: Localizer<Texts>;
  words: Words<Texts>;
  messages: MessageController;
  failures: Failures;
  lateCode: LateCode;
  solver: SolverController;
  playSound: ReturnType<typeof soundPlayer>;
  guard(work: () => unknown): void;
  /** Turns one of the element's `:state()`s on or off. */
  setState(name: string, on: boolean): void;
  /** What the shared commands see and do. */
  commanded: Omit<Commanded, 'hint' | 'canHint' | 'showResult' | 'moveCursor'>;
  /** To be called last in an element's wiring, so that its own controllers hear of new options before a game starts. */
  followOptions(): void;
}

export function createCore<
  Record extends GameRecord,
  Game extends Playable,
  Table extends BoardTable,
  Texts extends SharedTexts,
>(element: HTMLElement & Host, kind: BoardKind<Record, Game, Table, Texts>): Core<Record, Game, Table, Texts> {
  const host: Host = element;
  const emit = emitterFor(element, kind.rules.kind);
  const states = element.attachInternals?.().states;
  const guard = (work: () => unknown): void => failures.guard(work);
  const setState = (name: string, on: boolean): void => void states?.[on ? 'add' : 'delete'](name);
  let shownStatus: string | undefined;
  const showStatus = (status: string): void => {
    if (status === shownStatus) return;
    if (shownStatus) setState(shownStatus, false);
    setState((shownStatus = status), true);
  };
  const surroundings = new Surroundings(element);
  const options = new OptionsController(element, kind.table, emit, kind.reconcile);
  const game = new GameController(kind.rules, { host, emit, guard, showStatus, applyOptions: () => options.apply() });
  const localizer = new Localizer({
    kind: kind.rules.kind,
    english: kind.english,
    language: surroundings,
    overrides: () => options.values.strings,
    emit,
  });
  const shared = localizer as unknown as Localizer<SharedTexts>;
  const messages = new MessageController(host, game, shared);
  const failures = new Failures(messages, shared, emit);
  const clock = new ClockController(host, game, () => !options.values.readOnly && !game.hidden);
  host.addController({ hostUpdate: () => localizer.follow() });
  options.applied.listen(() => localizer.follow());
  return {
    ...{ host, emit, options, game, surroundings, localizer, messages, failures, guard, setState },
    words: localizer.words,
    lateCode: new LateCode(failures),
    solver: new SolverController(host, game, failures, kind.mattersToSolver),
    playSound: soundPlayer(() => options.values.sound, emit),
    commanded: {
      paused: () => game.session.paused,
      finished: () => game.session.finished && !game.hidden,
      studying: () => game.hidden,
      canClose: () => messages.current !== undefined,
      close: () => messages.close(),
      forward: () => messages.current?.sheet?.forward.run,
      offersResult: () =>
        isOver(game.session.game.status) &&
        !game.hidden &&
        !messages.current &&
        showsUnasked(options.values as SharedValues),
      setPaused: paused => game.setPaused(paused),
      restart: () => game.restart(),
    },
    followOptions: () =>
      options.applied.listen(attempt => {
        game.follow(attempt(kind.readSetup));
        clock.sync();
      }),
  };
}
