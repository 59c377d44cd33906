// A sketch is a small board with marks on it, as text: rows parted by `/`, and cells by spaces.
//   1    a number        1A   with a letter        2A1  and with what it still needs
//   #    covered         F    flagged              33%  covered, with its odds
//   +    safe            *    a mine               ?    supposed to be a mine
//   =    striped         a    in the group of the number with that letter
import { COVERED, FLAGGED, type PositionData } from '../../mines/rules/position.js';
import type { Annotation } from '../../page/mine-board/annotation.js';
import { toneOf } from '../../page/letters.js';
import { learnStrings } from './strings.js';
import { markNamed, marksOn, riskMark, type Mark, type MarkName } from '../../coach/marks.js';

const SIGNS: Record<string, MarkName> = { '+': 'safe', '*': 'mine', '?': 'supposed', '=': 'striped' };

const toneFor = (letter: string): string => toneOf('ABCD'.indexOf(letter));

function markOf(token: string): Mark | undefined {
  const { marks } = learnStrings;
  const [, letter, badge] = /^\d([A-D])(\d)?$/.exec(token) ?? [];
  if (letter) return { part: `clue ${toneFor(letter)}`, mark: letter, badge, label: marks.lettered(letter, badge) };
  if (token.endsWith('%')) return riskMark(learnStrings, parseInt(token));
  const group = /^[a-d]$/.test(token) && token.toUpperCase();
  return group
    ? { part: `area ${toneFor(group)}`, mark: group, label: marks.grouped(group) }
    : SIGNS[token] && markNamed(learnStrings, SIGNS[token]);
}

const codeOf = (token: string): number =>
  /^\d(?!\d*%)/.test(token) ? Number(token[0]) : token === 'F' ? FLAGGED : COVERED;

export function readSketch(sketch: string, mines = 0): { position: PositionData; annotations: Annotation[] } {
  const rows = sketch.split(' / ').map(row => row.split(' '));
  const tokens = rows.flat();
  const position = { width: rows[0].length, height: rows.length, mines, codes: Int8Array.from(tokens, codeOf) };
  const marks = tokens.map(markOf);
  const hasLetters = marks.some(mark => mark?.part?.startsWith('clue'));
  const bystander = (cell: number): Mark | undefined =>
    hasLetters && position.codes[cell] > 0 ? { part: 'dimmed' } : undefined;
  const annotations = marks.flatMap((own, cell) => {
    const mark = own ?? bystander(cell);
    return mark ? marksOn([cell], position, mark) : [];
  });
  return { position, annotations };
}
