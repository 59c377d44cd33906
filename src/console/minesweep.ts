import { refuse } from '../core/checks.js';
import { Game, DEFAULT_BOMBS } from './game.js';
import type { ClickResult, Environment, ShownTile } from './grid.js';

export interface Space {
  x: number;
  y: number;
}

/** Minesweeper for a REPL or a browser's console. */
export class Minesweep {
  /** Set by `createGame`. */
  currentGame!: Game;
  #environment: Environment;

  /** @internal */
  constructor(environment: Environment) {
    this.#environment = environment;
  }

  /** Starts a game `x` wide and `y` high. The bombs are laid at once, so a first click can lose. */
  createGame(x: number, y: number, bombs: number = DEFAULT_BOMBS): void {
    this.currentGame = new Game(x, y, bombs, this.#environment);
  }

  click(x: number, y: number): ClickResult {
    return this.#game.click(x, y);
  }

  show(): ShownTile[] {
    return this.#game.show();
  }

  cheat(): ShownTile[] {
    return this.#game.cheat();
  }

  /** The covered tiles that have no bomb. */
  freeSpaces(): Space[] {
    return this.#game.grid
      .list()
      .filter(tile => tile.status === 'UNKNOWN')
      .map(({ x, y }) => ({ x, y }));
  }

  randomFreeSpace(): Space | 'INVALID' {
    const free = this.freeSpaces();
    return free.length ? free[this.#environment.random(free.length)] : 'INVALID';
  }

  get #game(): Game {
    return this.currentGame ?? refuse('There is no game yet. Start one with createGame(x, y, bombs).');
  }
}
