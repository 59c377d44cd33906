import type { Refusals } from '../refusals.js';

const GRADES: Record<string, string> = { easy: 'fácil', medium: 'medio', hard: 'difícil', fiendish: 'diabólico' };

export const refusals: Refusals = {
  notWhole: ({ name, min, max, value }) => `${name} debe ser un número entero de ${min} a ${max}, no ${value}.`,
  notOneOf: ({ name, allowed, value }) => `${name} debe ser uno de estos valores: ${allowed.join(', ')}; no ${value}.`,
  notText: ({ name, value }) => `${name} debe ser texto, no ${value}.`,
  notList: ({ name, value }) => `${name} debe ser una lista, no ${value}.`,
  notObject: ({ name, value }) => `${name} debe ser un objeto, no ${value}.`,
  badRecord: () => 'El registro de la partida no es válido.',
  theRecord: () => 'El registro',
  newerFormat: ({ what, found, known }) => `${what} está en el formato ${found}; esta versión lee el formato ${known}.`,
  twoSentences: ({ first, second }) => `${first} ${second}`,

  tooFewCells: () => 'Un tablero necesita al menos 2 casillas: una con mina y otra sin mina.',
  noClearCell: () => 'Una distribución necesita al menos una casilla sin mina.',
  tooComplex: () =>
    'Esta posición es demasiado enredada para un cálculo exacto. Abre algunas casillas más y reinténtalo.',
  impossiblePosition: () =>
    'Ninguna distribución encaja en esta posición: sus números y su total de minas no pueden ser todos correctos.',
  noGuessUnavailable: ({ width, height, mines }) =>
    `No se encontró un tablero de ${width}×${height}/${mines} que se resuelva con lógica desde esa casilla. Prueba con más espacio, menos minas o un tablero clásico.`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `No se encontró un tablero de ${width}×${height}/${mines} de grado ${GRADES[grade] ?? grade} desde esa casilla. El grado más cercano disponible es el ${GRADES[nearest] ?? nearest}.`,
  noStart: () => 'Para calcular el grado de una distribución hace falta una casilla de inicio.',

  notAKey: ({ name, value }) =>
    `${name} debe ser un carácter, un nombre de tecla como F2 o un texto vacío, no ${value}.`,
  keysNotJson: ({ name, value }) => `${name} debe ser un JSON como {"flag":["g"]}, no ${value}.`,
  keyTwice: ({ name, key, first, second }) => `${name} asigna ${key} a ${first} y también a ${second}.`,
  notEightMarks: ({ name, value }) =>
    `${name} debe tener ocho caracteres, u ocho palabras separadas por espacios, no ${value}.`,
};
