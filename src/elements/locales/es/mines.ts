import type { Grade } from '../../../mines/rules/grades.js';
import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { AnalysisTexts } from '../../mine-board/analysis/en.js';
import type { BoardTexts } from '../../mine-board/locales/en.js';
import type { LossTexts } from '../../mine-board/loss/en.js';
import { shared } from './shared.js';

const formats = formatsFor('es');
const { percent, plural } = formats;

const SIDES = [
  'arriba a la izquierda',
  'arriba',
  'arriba a la derecha',
  'izquierda',
  'aquí',
  'derecha',
  'abajo a la izquierda',
  'abajo',
  'abajo a la derecha',
];
const GRADES: Record<Grade, string> = { easy: 'fácil', medium: 'medio', hard: 'difícil', fiendish: 'diabólico' };

export const sentence = (text: string): string => text[0].toUpperCase() + text.slice(1);
export const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, many: `de ${other}`, other });
export const are = (count: number, one: string, other: string): string => plural(count, { one, many: other, other });
export const mineCount = (count: number): string => counted(count, 'mina');
export const cells = (count: number): string => counted(count, 'casilla');
export const state = (mine: boolean): string => (mine ? 'una mina' : 'segura');

export const mines: BoardTexts & LossTexts & AnalysisTexts = {
  ...shared,

  name: 'Buscaminas',
  keys: ({ open, flag, neighbours, nextNumber, pause }) =>
    `Muévete con las flechas. ${[open && `${open} abre`, flag && `${flag} pone bandera`, neighbours && `${neighbours} lee las vecinas`, nextNumber && `${nextNumber} busca el siguiente número`, pause && `${pause} pausa`].filter(Boolean).join(', ')}.`,
  alive: 'Con vida',
  won: '¡Bingo!',
  lost: '¡Bum!',
  grade: ({ grade }) => sentence(GRADES[grade]),
  stateAndGrade: ({ state, grade }) => `${state} · ${grade}`,
  forcedGuess: 'Apuesta forzada',
  minesLeft: ({ count }) => are(count, 'mina', 'minas'),
  dig: 'Abrir',
  flag: 'Bandera',
  whatIf: '¿Y si…?',
  odds: 'Riesgo',
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  fit: 'Ajustar',
  covered: 'tapada',
  flagged: 'con bandera',
  question: 'con interrogación',
  blank: 'vacía',
  tooManyFlags: 'demasiadas banderas',
  mine: 'mina',
  hit: 'mina, pisada',
  wrong: 'bandera errónea',
  start: 'empieza aquí',

  opened: ({ count }) => counted(count, 'casilla abierta', 'casillas abiertas'),
  openedOne: ({ cell }) => `Abierta: ${cell}`,
  marked: ({ cell, count }) => `Ahora ${cell}, ${are(count, 'queda', 'quedan')} ${mineCount(count)}`,
  unchanged: 'Sin cambios',
  neighbours: ({ cells }) =>
    SIDES.flatMap((side, index) => (cells[index] ? `${side}: ${cells[index]}` : [])).join(', '),
  noUnfinished: 'Ningún número tiene vecinas tapadas',

  hitMine: 'Pisaste una mina.',
  safeExisted: ({ count, percent }) =>
    `Fue una apuesta, con un riesgo del ${percent}, y ${are(count, 'la casilla con ✓ era segura', 'las casillas con ✓ eran seguras')}.`,
  flagWasSafe: ({ percent }) =>
    `Fue una apuesta, con un riesgo del ${percent}, y una casilla que tenías con bandera era segura.`,
  noSafeExisted: ({ percent }) => `Mala suerte: no había casillas seguras y tu riesgo era del ${percent}.`,
  lostToCoinToss: 'Mala suerte: era un 50/50 que nada podía resolver.',
  lostToLongOdds: ({ percent, best }) =>
    `Había que adivinar, pero corriste un riesgo del ${percent} cuando bastaba con ${best}.`,
  lostToShownMine: 'Los números indicaban que era una mina.',
  lostToWrongFlag: 'Hiciste un acorde en un número con una bandera errónea al lado.',
  showSafe: 'Ver por qué',

  dealing: 'Buscando un tablero que no exija adivinar…',
  playClassic: 'Jugar un tablero clásico',
  noGuessUnavailable: ({ width, height, mines }) =>
    `No se encontró un tablero de ${width}×${height}/${mines} que se resuelva con lógica desde esa casilla. Prueba con más espacio, menos minas o un tablero clásico.`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `No se encontró un tablero de ${width}×${height}/${mines} de grado ${GRADES[grade]} desde esa casilla. El grado más cercano disponible es el ${GRADES[nearest]}.`,
  playGrade: ({ grade }) => `Jugar en grado ${GRADES[grade]}`,
  wasForced: 'Esa apuesta era forzada, así que salió bien.',
  tooComplex: 'Esta posición es demasiado enredada para un cálculo exacto. Abre algunas casillas más y reinténtalo.',
  impossiblePosition:
    'Ninguna distribución encaja en esta posición: sus números y su total de minas no pueden ser todos correctos.',

  percent: ({ odds }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }) => `${percent} de riesgo de mina`,
  isSafe: 'segura',
  isMine: 'mina sin duda',
  isNext: 'siguiente jugada',
  isGuess: 'mejor apuesta',
  guessIsRinged: 'La mejor apuesta lleva un aro dorado',
  isConflicting: 'en conflicto',
  cluesConflict: ({ count }) => `Ninguna distribución cumple ${are(count, 'el número', 'los números')} con aro`,
  countConflicts: ({ count }) =>
    count
      ? `${are(count, 'El número con aro descarta', 'Los números con aro descartan')} este total de minas`
      : 'Más minas que casillas tapadas',

  why: '¿Por qué esta casilla?',
  whyButton: 'Por qué',
  pickCell: 'Elige una casilla tapada.',
};
