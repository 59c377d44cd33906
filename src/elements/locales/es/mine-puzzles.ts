import type { PuzzleTexts } from '../../mine-board/puzzle/en.js';
import type { RulingTexts } from '../../mine-board/rulings/en.js';
import type { WhatIfTexts } from '../../mine-board/what-if/en.js';

const RULES = {
  square: 'Un número cuenta las minas a su alrededor.',
  hex: 'Un número cuenta las minas de las seis casillas que lo rodean.',
  cross: 'Un número cuenta dos casillas hacia arriba, abajo, izquierda y derecha.',
  knight: 'Un número cuenta las minas a un salto de caballo.',
};
const LEVELS = { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', expert: 'Experto' };

export const minePuzzles: PuzzleTexts & RulingTexts & WhatIfTexts = {
  rule: ({ neighbourhood }) => RULES[neighbourhood],
  puzzleLevel: ({ level }) => LEVELS[level],
  seeItsCells: 'Toca un número para ver sus casillas.',
  aboutHidden: 'Un ? es seguro y no dice nada.',
  countIsClue: 'Las minas que quedan también son una pista.',
  compareTwo: 'Compara dos que compartan casillas.',
  rowsAreStaggered: 'Las casillas son hexágonos, y cada fila par está media casilla a la derecha.',
  hidden: 'segura, sin número',
  stars: ({ count }) => `${count} de 3 estrellas.`,
  counts: ({ cells }) => `Cuenta: ${cells.join('; ')}.`,
  notDealt: 'No se creó el acertijo.',
  tryAgain: 'Reintentar',

  notProved: 'No está demostrado que esa casilla sea segura.',
  chordNotProved: 'No está demostrado que la casilla dorada sea segura.',
  couldBeMine: 'Podría ser una mina: el tablero muestra una forma de cumplir todos los números.',
  costsStar: 'Eso cuesta una estrella.',
  costsTime: 'La partida cuenta ahora como jugada con ayuda.',
  tooTangledToForgive:
    'Esta posición es demasiado enredada para saber si esa apuesta es forzada. Si abres la casilla, puede ser una mina.',
  openAnyway: 'Abrirla igualmente',
  isDoubted: ({ mine }) => (mine ? 'podría ser una mina' : 'podría ser segura'),

  howToTry: 'Un toque prueba una mina, y otro, una casilla segura. Nada se abre.',
  numberBreaks: ({ tooMany }) => `Al número sobre rojo le ${tooMany ? 'sobrarían' : 'faltarían'} minas.`,
  numbersBreak: 'Los números sobre rojo no se cumplirían.',
  countBreaks: ({ tooMany }) => `Al tablero le ${tooMany ? 'sobrarían' : 'faltarían'} minas.`,
  isTried: ({ mine }) => (mine ? 'probada como mina' : 'probada como segura'),
  wouldBreak: ({ tooMany }) => `le ${tooMany ? 'sobrarían' : 'faltarían'} minas`,
  undoTry: 'Deshacer la última prueba',
  rubOut: 'Borrar las pruebas',
  rubbedOut: 'Pruebas borradas',
};
