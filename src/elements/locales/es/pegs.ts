import { formatsFor } from '../../../page/language.js';
import type { BoardTexts } from '../../peg-board/locales/en.js';
import { shared } from './shared.js';

const formats = formatsFor('es');
const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, many: `de ${other}`, other });
const toGo = (count: number): string => `${count === 1 ? 'falta' : 'faltan'} ${formats.number(count)}`;

const SIDES = { left: 'de la izquierda', right: 'de la derecha', above: 'de arriba', below: 'de abajo' };
const MARKS = { link: 'unida a', cross: 'sin unir a', before: 'antes de', after: 'después de' };

export const pegs: BoardTexts = {
  ...shared,
  why: '¿Por qué?',
  area: 'con aro',
  dotted: 'con punto',

  name: 'Volteafichas',
  keys: ({ flip, undo, redo, pencil, moves, pause }) =>
    `Muévete con las flechas. ${[flip && `${flip} voltea`, undo && `${undo} deshace`, redo && `${redo} rehace`, pencil && `${pencil} activa el lápiz`, moves && `${moves} muestra las jugadas`, pause && `${pause} pausa`].filter(Boolean).join(', ')}.`,
  toFlip: 'por voltear',
  stuck: 'Sin salida',
  won: 'Resuelto',
  undo: 'Deshacer',
  redo: 'Rehacer',
  moves: 'Jugadas',
  black: 'negra',
  white: 'blanca',
  legal: 'se puede voltear',
  goal: 'debe voltearse la última',
  last: 'final del sendero',
  hopeless: 'desde aquí no se puede ganar',
  needs: ({ count }) => `necesita ${counted(count, 'vecina blanca', 'vecinas blancas')}`,
  flipped: ({ count }) => `Volteada, ${toGo(count)}`,
  undone: ({ count }) => `Jugada deshecha, ${toGo(count)}`,
  choose: 'Elige la ficha que empieza blanca.',
  classic: 'Deja blancas todas las fichas. Una ficha se voltea si tiene una blanca al lado.',
  trail: 'Voltea todas en un solo sendero: cada una junto a la anterior.',
  tally: 'Voltea todas. Un número solo se voltea con justo esas vecinas blancas.',
  trailToGoal: 'Voltea todas en un sendero, cada una junto a la anterior, y acaba en la estrella.',
  suggested: 'sugerida',
  suggestion: 'Aún se puede ganar.',
  suggestionAt: ({ place }) => `Voltea la ficha de borde discontinuo, en la ${place}.`,
  lostPosition: 'Esta posición está perdida.',
  neverWinnable: 'No se podía ganar desde el principio.',
  undoToWinnable: ({ count }) => `Deshacer ${counted(count, 'jugada')} para poder ganar`,
  unknownOutlook: 'Este tablero es demasiado grande para resolverlo desde aquí. Reinténtalo tras unas jugadas más.',
  markWinnable: '¿Cuáles aún ganan?',
  winnable: 'Gana',
  lost: 'Pierde',
  unknown: 'No se sabe',
  hopelessStart: 'Ningún sendero que salga de una ficha tachada cubre el tablero.',
  noMoves: 'No se puede voltear ninguna ficha.',
  undoLast: 'Deshacer',
  startOver: 'Reiniciar',
  nextBoards: 'Tableros siguientes',
  spoiled: 'arruinada',
  alreadyWhite: 'Esa ficha ya es blanca.',
  noWhiteNeighbour: 'Esa ficha no tiene ninguna blanca arriba, abajo ni a los lados.',
  offTrail: 'Esa ficha no está junto a la última que volteaste.',
  goalTooSoon: 'La ficha de la estrella debe ser la última.',
  tooFew: 'Esa ficha tiene menos vecinas blancas que su número.',
  tooMany: 'Esa ficha tiene más vecinas blancas que su número. Deshaz para salvarla.',
  spoiledNumbers: ({ count }) =>
    count > 1
      ? 'Los números tachados tienen demasiadas vecinas blancas: ya no se pueden voltear.'
      : 'El número tachado tiene demasiadas vecinas blancas: ya no se puede voltear.',
  chooseAnother: 'Elige otra ficha.',
  countsAsHelp: 'Esto cuenta como ayuda.',
  dealing: 'Creando un problema…',
  notDealt: 'No se creó ningún problema.',
  tryAgain: 'Reintentar',

  pencil: 'Lápiz',
  clearMarks: 'Borrar',
  strokeUndone: 'Trazo deshecho.',
  trailPencil: 'Arrastra de una ficha a su vecina, o toca las dos, para unirlas. Repítelo para tachar la unión.',
  tallyPencil: 'Arrastra de una ficha a su vecina, o toca las dos, para anotar que la primera va antes.',
  pencilFrom: 'Dibujas desde aquí. Elige una vecina.',
  pencilLifted: 'Elige una ficha negra desde la que dibujar.',
  drawn: ({ kind, first, second }) =>
    kind ? `La ficha de la ${first} queda ${MARKS[kind]} la de la ${second}.` : 'Marca borrada.',
  marked: ({ kind, side }) => `${MARKS[kind]} la ficha ${SIDES[side]}`,
};
