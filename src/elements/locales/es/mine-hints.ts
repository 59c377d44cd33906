import { formatsFor } from '../../../page/language.js';
import type { Technique } from '../../../mines/explain/explanation.js';
import { shared } from './shared.js';
import { sentence, counted, are, mineCount, cells, state } from './mines.js';
import type { Clue, Group, HintTexts, Places, SupposedCount } from '../../mine-board/assist/pages/en.js';
import { runsOf } from '../../../page/runs.js';

const { list, number } = formatsFor('es');

const TECHNIQUES: Record<Technique, string> = {
  single: 'Un número',
  '1-1': 'Patrón 1-1',
  '1-2': 'Patrón 1-2',
  '1-2-1': 'Patrón 1-2-1',
  '1-2-2-1': 'Patrón 1-2-2-1',
  hole: 'Un hueco',
  pair: 'Dos números',
  chain: 'Una cadena',
  count: 'Contar minas',
};
const MOST_GROUPS_LISTED = 6;

const the = ({ number, place, letter }: Clue): string =>
  !letter ? `el ${number}${place && ` de la ${place}`}` : place ? `${letter}, el ${number} de la ${place},` : letter;
const The = (clue: Clue): string => sentence(the(clue));
/** “A” and “el” contract. */
const toThe = (clue: Clue): string => `a ${the(clue)}`.replace(/^a el /, 'al ');
const needed = (clue: Clue, need: number): string => `${mineCount(need)}${need < clue.number ? ' más' : ''}`;
const othersSafe = (count: number, supposed = false): string =>
  are(
    count,
    `su otra casilla ${supposed ? 'sería' : 'es'} segura`,
    `sus otras casillas ${supposed ? 'serían' : 'son'} seguras`,
  );
const othersMined = (count: number, supposed: boolean): string =>
  are(
    count,
    `su otra casilla ${supposed ? 'sería' : 'es'} una mina`,
    `sus otras casillas ${supposed ? 'serían' : 'son'} minas`,
  );
const placed = ({ places, more }: Places): string => `${places.join('; ')}${more ? `; y ${number(more)} más` : ''}.`;
const minesRemain = (left: number): string => `${are(left, 'Queda', 'Quedan')} ${mineCount(left)}.`;
const withRoom = (room: number): string => (room ? `con solo ${cells(room)}` : 'sin ninguna casilla');

function groupsHold(groups: Group[], held: number): string {
  if (groups.length === 1) return `${The(groups[0].clue)} necesita ${number(held)}, en las casillas con su letra.`;
  const each =
    groups.length > MOST_GROUPS_LISTED ? [] : groups.map(({ clue, need }) => `${the(clue)} necesita ${number(need)}`);
  return `Las casillas con letra tienen ${number(held)}${each.length ? `: ${list(each)}` : ', sumando las etiquetas'}.`;
}

const supposedCount = ({ left, supposed, groups, held }: SupposedCount): string =>
  `${minesRemain(left)}${supposed ? ` La suposición usa ${number(supposed)}.` : ''}${groups.length ? ` ${groupsHold(groups, held)}` : ''}`;

export const mineHints: HintTexts = {
  ...shared,
  isClue: 'número de la pista',
  isLettered: ({ letter, need }) => `${letter} ${need < 0 ? 'tiene demasiadas minas' : `necesita ${number(need)}`}`,
  isSupposed: ({ order, mine }) => `se supone ${mine ? 'mina' : 'segura'}, eslabón ${order}`,
  isUnproved: 'sin demostrar',

  startAnywhere: 'Abre cualquier casilla. La primera siempre es segura.',
  startAtMark: ({ place, aloud }) => `Empieza por la casilla señalada${aloud ? `, ${place}` : ''}.`,
  lookHere: 'Hay una casilla segura.',
  lookAtFlag: 'Una de tus banderas está mal.',
  lookAt: ({ clues }) =>
    !clues.length
      ? 'Cuenta las minas que quedan.'
      : clues[0].place
        ? `Mira ${list(clues.map(the))}.`
        : `Mira ${are(clues.length, 'el número', 'los números')} con aro.`,
  technique: ({ name }) => TECHNIQUES[name],
  undecided: 'Esta casilla está en duda.',
  chanceIs: ({ percent }) => `Según los números, puede ser segura o una mina. Su riesgo de mina es del ${percent}.`,
  safeWasOffered: 'Otra casilla sí era segura, como muestra el paso siguiente.',
  betterWasOffered: 'Había una apuesta mejor.',
  isCoinToss: 'Ninguna otra jugada podrá aclararla, así que hay que adivinar.',
  nothingCertain: 'Ninguna casilla es del todo segura.',
  bestGuess: ({ percent }) => `La mejor apuesta es la casilla del aro dorado, con un riesgo de mina del ${percent}.`,
  nothingProved: 'No hay ninguna casilla segura demostrada.',
  usualGuess: 'Si la densidad de minas es la habitual, la mejor apuesta es la casilla con borde dorado.',
  countWouldSettle: ({ counts }) => `Habría una si el contador de minas marcara ${runsOf(counts, 'es')}.`,
  countWouldNotSettle: 'Saber el número de minas no cambiaría nada.',
  restMaySettle: 'Con el resto del tablero quizá la haya.',
  chanceUnknown: 'Su riesgo depende del número de minas, que no se conoce.',
  guessIsForgiven: 'Pero esta partida es indulgente: toda casilla que pueda ser segura lo será.',
  flagIsUnproved: 'La bandera que le pusiste no está demostrada.',
  flagsUnproved: ({ count }) =>
    are(
      count,
      'La bandera con «?» no está demostrada, así que no cuenta.',
      'Las banderas con «?» no están demostradas, así que no cuentan.',
    ),

  flagsSetAside: ({ count }) => `Esta demostración no usa ${are(count, 'la bandera', 'las banderas')} con «?».`,

  foundSafe: ({ count }) => are(count, 'La casilla con ✓ verde es segura.', 'Las casillas con ✓ verde son seguras.'),
  foundMines: ({ count }) => are(count, 'La casilla roja es una mina.', 'Las casillas rojas son minas.'),
  foundWrongFlag: ({ count }) => are(count, 'La bandera con ✓ está mal.', 'Las banderas con ✓ están mal.'),
  safeAt: places => `${are(places.places.length, 'Segura', 'Seguras')}: ${placed(places)}`,
  minesAt: places => `${are(places.places.length, 'Mina', 'Minas')}: ${placed(places)}`,
  sharedAt: places => `${are(places.places.length, 'Rayada', 'Rayadas')}: ${placed(places)}`,
  cellsAt: places => `Está en la ${placed(places)}`,

  clueIsMet: ({ clue, others }) =>
    clue.number
      ? `${The(clue)} ya tiene ${are(clue.number, 'su mina', `sus ${mineCount(clue.number)}`)}, así que ${othersSafe(others)}.`
      : `${The(clue)} cuenta cero minas, así que sus casillas son seguras.`,
  clueIsFull: ({ clue, need }) =>
    `${The(clue)} necesita ${needed(clue, need)} y solo le ${are(need, 'queda', 'quedan')} ${cells(need)}.`,
  cluesAreFull: 'A cada número con aro le quedan tantas casillas como minas necesita.',
  pairSubset: ({ inner, outer, need, others, supposed }) =>
    `${The(inner)} necesita ${needed(inner, need)}, que solo ${are(need, 'cabe', 'caben')} en las casillas rayadas. ${The(outer)} también las cuenta y solo necesita ${needed(outer, need)}, así que ${othersSafe(others, supposed)}.`,
  pairOverlap: ({ lesser, greater, limit, need, clears, others, supposed }) =>
    `${The(lesser)} necesita ${needed(lesser, limit)}: en las casillas rayadas hay ${number(limit)} como máximo. ${The(greater)} necesita ${needed(greater, need)}, así que ${othersMined(need - limit, supposed)}${
      clears
        ? ` y el resto va en las rayadas. Eso completa ${lesser.letter}, así que ${othersSafe(others, supposed)}.`
        : '.'
    }`,
  oneTwoOne: ({ clues: [a, b, c] }) =>
    `${The(b)} necesita ${needed(b, 2)} en sus 3 casillas. ${The(a)} y ${the(c)} solo necesitan 1 cada uno, así que las dos no pueden ir juntas: van en los extremos. Eso completa los tres números.`,
  oneTwoTwoOne: ({ clues: [a, b, c, d] }) =>
    `${The(b)} necesita ${needed(b, 2)}, pero ${the(a)} solo admite 1 en las casillas que comparten, así que hay una mina frente ${toThe(c)}. Del mismo modo, ${c.letter} y ${the(d)} ponen otra frente a ${b.letter}. Eso completa los cuatro números.`.replace(
      ',.',
      '.',
    ),

  suppose: ({ mine }) => `Supón que la casilla dorada fuera ${state(mine)}.`,
  followSupposition: 'Avanza y mira qué pasaría.',
  wouldFollow: ({ safe, mined }) =>
    `Entonces ${are(safe + mined, `la casilla dorada sería ${state(mined > 0)}`, `las casillas doradas serían ${!mined ? 'seguras' : safe ? 'como se indica' : 'minas'}`)}.`,
  wouldBeMet: ({ clue }) => `${The(clue)} ya tendría ${are(clue.number, 'su mina', `sus ${mineCount(clue.number)}`)}.`,
  wouldBeFull: ({ clue, need }) =>
    `${The(clue)} necesitaría ${needed(clue, need)}, ${withRoom(need)} ${are(need, 'libre', 'libres')}.`,
  cannotBe: 'Pero eso es imposible.',
  clueOverflows: ({ clue, touches }) => `${The(clue)} tendría ${mineCount(touches)}, y es un ${clue.number}.`,
  clueFallsShort: ({ clue, need, room }) =>
    `${The(clue)} necesitaría ${needed(clue, need)}, ${withRoom(room)} ${room > 1 ? 'libres' : 'libre'}.`,
  pairFallsShort: ({ lesser, greater, limit, need, room }) =>
    `${The(lesser)} necesitaría ${needed(lesser, limit)}: en las casillas rayadas habría ${number(limit)} como máximo. ${The(greater)} necesitaría ${needed(greater, need)}, ${withRoom(room)} fuera de las rayadas.`,
  supposing: ({ mine, clue, tooMany }) =>
    `Si fuera ${state(mine)}, ${the(clue)} acabaría con minas de ${tooMany ? 'más' : 'menos'}.`,
  supposingFails: ({ mine }) => `Si fuera ${state(mine)}, no podrían cumplirse todos los números.`,
  manyClues: ({ count }) =>
    `Prueba a poner minas en las casillas rayadas para cumplir los ${number(count)} números con letra: todas las formas válidas coinciden en esto.`,

  countAllFound: 'No quedan minas por encontrar.',
  countAllMines: ({ left, groups }) =>
    `${minesRemain(left)} ${groupsHold(groups, left)} No sobra ninguna para las demás casillas.`,
  countFillsRest: ({ left, groups, held }) =>
    groups.length
      ? `${minesRemain(left)} ${groupsHold(groups, held)} ${are(left - held, 'Sobra', 'Sobran')} ${number(left - held)}, y solo hay ${cells(left - held)} sin letra.`
      : `${minesRemain(left)} Solo hay ${cells(left)} para ${are(left, 'ella', 'ellas')}.`,
  countOverflows: count => `${supposedCount(count)} El total es ${number(count.supposed + count.held)}: demasiadas.`,
  countFallsShort: count => {
    const rest = count.left - count.supposed - count.held;
    return `${supposedCount(count)} ${are(rest, 'Sobra', 'Sobran')} ${number(rest)}, ${withRoom(count.room)} donde ${are(rest, 'ponerla', 'ponerlas')}.`;
  },
  countDecides: ({ left }) =>
    `${minesRemain(left)} Prueba a ${are(left, 'colocarla', 'colocarlas')} para cumplir los números con letra: todas las formas válidas coinciden en esto.`,
  counterDiffers: ({ counter, unproved, unflagged, setAside }) =>
    `El contador marca ${number(counter)}, pero ${[
      unproved &&
        `descuenta ${counted(unproved, 'bandera')} ${setAside ? `que aquí no se ${are(unproved, 'usa', 'usan')}` : 'sin demostrar'}`,
      unflagged && `incluye ${counted(unflagged, 'mina recién hallada', 'minas recién halladas')} y sin bandera`,
    ]
      .filter(Boolean)
      .join(' e ')}.`,
};
