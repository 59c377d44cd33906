import { fields, list, oneOf, refuse, text, wholeNumber } from '../core/checks.js';
import { messageOf } from '../core/errors.js';
import { MAX_SIDE, type Size } from '../mines/rules/size.js';
import { STATUSES, type TileData } from './tile.js';

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return refuse(`The tiles are not JSON: ${messageOf(error)}`);
  }
}

/** Reads a JSON list of tiles, which must fill a rectangle, into row-major order. */
export function parseTileList(json: string): Size & { tiles: TileData[] } {
  const given = list('The tiles', parseJson(text('The tiles', json))).map((item, index): TileData => {
    const { x, y, touch, status } = fields(`Tile ${index}`, item);
    return {
      x: wholeNumber(`The x of tile ${index}`, x, 0, MAX_SIDE - 1),
      y: wholeNumber(`The y of tile ${index}`, y, 0, MAX_SIDE - 1),
      touch: wholeNumber(`The touch of tile ${index}`, touch, 0, 8),
      status: oneOf(`The status of tile ${index}`, status, STATUSES),
    };
  });
  const [width, height] = (['x', 'y'] as const).map(axis =>
    given.reduce((most, tile) => Math.max(most, tile[axis] + 1), 1),
  );
  const tiles = given.sort((a, b) => a.y - b.y || a.x - b.x);
  if (tiles.length !== width * height || tiles.some(({ x, y }, cell) => y * width + x !== cell)) {
    refuse(
      `A ${width}×${height} grid needs each of its ${width * height} tiles once; the list has ${tiles.length}, with some missing or repeated.`,
    );
  }
  if (tiles.every(tile => tile.status === 'BOMB')) refuse('At least one tile must be free of bombs.');
  return { width, height, tiles };
}
