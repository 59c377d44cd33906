// Whether a picture cuts its board.
import type { GoesOn } from '../mines/rules/part.js';
import { quantile, range } from './figures.js';
import type { Picture } from './pixels.js';
import type { Grid } from './tiles.js';

/** How far outside the board to look, and the least room that this takes, as shares of a cell. */
const OUTSIDE = 0.22;
const LEAST_GAP = 0.3;
/** A line through cells changes by at least this much for each cell, unless the skin draws no borders. */
const BORDERS = 8;

/** How much the colour changes, for each cell, along a line that is `depth` cells outside a side. */
function changeAlong({ width, data }: Picture, { box, columns, rows }: Grid, side: number, depth: number): number {
  const [start, length, count] = side < 2 ? [box.y, box.height, rows] : [box.x, box.width, columns];
  const [near, breadth, others] = side < 2 ? [box.x, box.width, columns] : [box.y, box.height, rows];
  const place = Math.round(side % 2 ? near + breadth + (depth * breadth) / others : near - (depth * breadth) / others);
  const greenAt = (at: number): number => data[4 * (side < 2 ? at * width + place : place * width + at) + 1];
  const changes = range(count - 1).map(border => {
    const around = range(Math.ceil(length / count / 2)).map(step =>
      greenAt(Math.round(start + ((border + 0.75) * length) / count) + step),
    );
    return Math.max(...around) - Math.min(...around);
  });
  return quantile(changes, 0.4);
}

/** The sides past which the cells' borders go on, or where the picture ends too soon to tell. */
export function cutSides(picture: Picture, grid: Grid): GoesOn {
  const { box, columns, rows } = grid;
  return [box.x, picture.width - box.x - box.width, box.y, picture.height - box.y - box.height].map((room, side) => {
    const gap = room / (side < 2 ? box.width / columns : box.height / rows);
    if (gap < LEAST_GAP) return true;
    const [inside, outside] = [OUTSIDE - 1, OUTSIDE].map(depth => changeAlong(picture, grid, side, depth));
    return inside < BORDERS ? gap < 1 : outside > inside / 2;
  });
}
