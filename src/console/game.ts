import { checkMineCount, checkSize } from '../mines/rules/size.js';
import { Grid, type ClickResult, type Environment, type ShownTile } from './grid.js';

export const DEFAULT_BOMBS = 8;

export class Game {
  readonly grid: Grid;
  /** Valid clicks so far. */
  moves = 0;
  #environment: Environment;

  /** @internal */
  constructor(x: number, y: number, bombs: number, environment: Environment) {
    this.#environment = environment;
    this.grid = new Grid(checkSize(x, y, ['x', 'y']), environment);
    this.start(bombs);
  }

  get numBombs(): number {
    return this.grid.bombCount;
  }

  /** Starts a new game on the same grid. */
  start(bombs: number = this.numBombs || DEFAULT_BOMBS): void {
    checkMineCount(
      bombs,
      { width: this.grid.x, height: this.grid.y },
      `The number of bombs (${DEFAULT_BOMBS} unless given)`,
    );
    this.grid.setup();
    this.grid.layBombs(bombs);
    this.moves = 0;
  }

  click(x: number, y: number): ClickResult {
    const result = this.grid.open(x, y);
    if (result !== 'INVALID') this.moves++;
    this.#environment.debug(`Clicked ${String(x)},${String(y)}: ${result}.`);
    if (result === 'OK' && this.over()) this.#environment.debug('The game is won.');
    return result;
  }

  show(): ShownTile[] {
    return this.grid.show();
  }

  cheat(): ShownTile[] {
    return this.grid.cheat();
  }

  /** Whether the game is won or lost. */
  over(): boolean {
    return this.grid.over;
  }

  /** The game as JSON. */
  stringify(): string {
    const { moves, numBombs, grid } = this;
    return JSON.stringify({ moves, numBombs, over: this.over(), grid: { x: grid.x, y: grid.y, tiles: grid.tiles } });
  }
}
