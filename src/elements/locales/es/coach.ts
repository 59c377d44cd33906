import { formatsFor } from '../../../page/language.js';
import type { CoachWords } from '../../../coach/en.js';

const formats = formatsFor('es');
const { list, number, percent, plural } = formats;
const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, many: `de ${other}`, other });
const are = (count: number, one: string, other: string): string => plural(count, { one, many: other, other });

const CLICKS = ['Haz clic', 'Haz clic central', 'Haz clic derecho'];

export const coach: CoachWords = {
  tips: {
    single: {
      mine: 'Busca un 1 que toque solo una casilla tapada, un 2 que toque solo dos, etc. Las que tienen bandera cuentan.',
      safe: 'Busca un 1 que ya toque una bandera, o un 2 que toque dos. Sus otras casillas son seguras.',
    },
    flags: {
      mine: 'Busca un 1 que toque solo una casilla tapada, o un 2 que toque solo dos.',
      clicks: 'Marca una mina. Luego haz un acorde en el número que toca todas las casillas señaladas.',
    },
    '1-1': {
      safe: 'Busca un 1 cuyas casillas tapadas toquen todas un segundo 1. Las demás casillas del segundo son seguras.',
    },
    '1-2': {
      mine: 'Busca un 1 y un 2 que compartan casillas. Si el 2 tiene solo una sin compartir, es una mina.',
      safe: 'Busca un 1 y un 2 que compartan casillas. Si el 2 tiene una sola propia, las que solo toca el 1 son seguras.',
    },
    '1-2-1': {
      safe: 'Busca un 1-2-1 en una fila o columna. La casilla frente al 2 es segura.',
      mine: 'Busca un 1-2-1 en una fila o columna. Las minas están frente a los 1.',
    },
    '1-2-2-1': {
      safe: 'Busca un 1-2-2-1 en una fila o columna. Las casillas frente a los 1 son seguras.',
      mine: 'Busca un 1-2-2-1 en una fila o columna. Las minas están frente a los 2.',
    },
    reduction: { safe: 'Resta a cada número las banderas que toca. Luego busca un 1-1 o un 1-2.' },
    hole: {
      safe: 'Busca un número dentro de un muro. Si necesita tantas minas como el de delante y toca todas sus casillas, las demás son seguras.',
    },
    pair: {
      safe: 'Busca dos números que compartan casillas. ¿Cuántas minas caben en ellas, y cuántas quedan para las demás?',
    },
    chain: {
      safe: 'Hacen falta tres números. Supón que una casilla es una mina y mira si a algún número le sobran o le faltan minas.',
    },
    count: {
      safe: 'El contador de arriba indica las minas que quedan. Suma las que necesitan los números y mira cuántas sobran.',
    },
    guess: {
      guess:
        'Juzga cada casilla por su peor número: 1 mina en 3 casillas es 1 de 3. Si no toca ninguno, compara el contador con todas las tapadas.',
    },
    '50-50': {
      'coin-toss':
        'Busca dos casillas que compartan una mina y que ningún número pueda llegar a distinguir. Abre cualquiera.',
    },
    clicking: {
      clicks:
        'Una bandera, un acorde y abrir cuestan un clic cada uno. Haz el acorde que más ahorre, mientras alguno ahorre algo.',
    },
  },
  drill: {
    name: 'Ejercicios de buscaminas',
    progress: (step, steps) => `${step} de ${steps}`,
    minesLeft: count => `Minas restantes: ${count}`,
    flag: 'Bandera',
    result: 'Ver el resultado',
    score: (right, count) => `Aciertos: ${right} de ${count}`,
    again: 'Empezar de nuevo',
    share: 'Compartir el resultado',
    copied: 'La línea está copiada.',
    copyIt: 'Selecciona la línea para copiarla.',
    badPosition: position => `Se omite la posición ${position}.`,
    nothingProvable: 'No tiene ninguna casilla demostrable.',
  },
  next: 'Siguiente',
  showMe: 'Mostrar',
  showAnswer: 'Ver la respuesta',
  why: 'Ver por qué',
  gestures: {
    touch: tapOpens => ({
      reveal: tapOpens ? 'Para abrir una casilla, tócala.' : 'Para abrir una casilla, mantenla pulsada.',
      flag: tapOpens
        ? 'Para poner una bandera, mantén pulsada la casilla.'
        : 'Para poner una bandera, toca la casilla.',
      chord: 'Para hacer un acorde, toca el número.',
    }),
    mouse: ({ reveal, flag, chord }) => ({
      reveal: `${CLICKS[reveal]} en una casilla para abrirla.`,
      flag: `${CLICKS[flag]} en una casilla para ponerle bandera.`,
      chord: `${CLICKS[chord]} en el número para hacer un acorde.`,
    }),
    keyboard: (open, flag) => ({
      reveal: `Ve a una casilla con las flechas y pulsa ${open} para abrirla.`,
      flag: `Ve a una casilla y pulsa ${flag} para ponerle bandera.`,
      chord: `Ve al número y pulsa ${open} para hacer un acorde.`,
    }),
  },
  marks: {
    safe: 'segura',
    mine: 'mina',
    striped: 'rayada',
    ringed: 'con aro',
    chosen: 'tu elección',
    played: 'la jugada que hiciste',
    target: 'por abrir',
    best: 'con aro dorado',
    supposed: 'dorada, se supone mina',
    supposedSafe: 'dorada, se supone segura',
    possible: 'se supone mina',
    possiblySafe: 'se supone segura',
    lettered: (letter, need) => (need ? `${letter}, que aún necesita ${need}` : letter),
    grouped: letter => `una casilla de ${letter}`,
    risk: odds => `${percent(odds)} de riesgo de mina`,
    click: (order, move) => `clic ${order}, ${{ reveal: 'abrir', flag: 'bandera', chord: 'acorde' }[move]}`,
  },
  markAt: (mark, row, column) => `Fila ${row}, columna ${column}: ${mark}.`,
  tasks: {
    safe: 'Abre una casilla segura',
    mine: 'Marca una mina',
    guess: 'Abre la más segura',
    'coin-toss': 'Busca el 50/50 real',
  },
  openInClicks: clicks => `Abre las señaladas con ${counted(clicks, 'clic')}`,
  clicksSoFar: clicks => `Llevas ${counted(clicks, 'clic')}.`,
  isFlagged: 'Esa casilla tiene bandera, y una bandera puede estar mal. Quítala para abrir la casilla.',
  wouldOpen: 'Eso abriría la casilla, y aquí hay que poner una bandera.',
  onlyTargets: 'Eso abriría una casilla no señalada, así que no se jugó.',
  risksAreRough: 'Es una estimación; los porcentajes son exactos.',
  roughRisks: {
    best: (mines, cells) =>
      `El peor número junto al aro dorado solo necesita ${counted(mines, 'mina', 'minas')} en ${counted(cells, 'casilla', 'casillas')}.`,
    bestAway: (mines, cells) =>
      `Una casilla dorada no toca ningún número, y el tablero tiene ${counted(mines, 'mina', 'minas')} en ${counted(cells, 'casilla', 'casillas')}.`,
    yours: (mines, cells) =>
      `Un número junto a tu casilla necesita ${counted(mines, 'mina', 'minas')} en ${counted(cells, 'casilla', 'casillas')}.`,
    yoursAway: (mines, cells) =>
      `Tu casilla no toca ningún número, pero el tablero tiene ${counted(mines, 'mina', 'minas')} en ${counted(cells, 'casilla', 'casillas')}.`,
  },
  verdicts: {
    shown: 'La respuesta',
    safe: {
      right: 'Correcto: es segura',
      wrong: 'Esa casilla es una mina',
      unproved: 'Esa podría ser una mina',
      others: count =>
        count
          ? are(count, 'La otra casilla con ✓ también era segura.', 'Las otras casillas con ✓ también eran seguras.')
          : 'Era la única casilla segura.',
      answers: count => are(count, 'La casilla con ✓ era segura.', 'Las casillas con ✓ eran seguras.'),
      counterexample:
        'Las casillas de borde discontinuo muestran cómo podrían estar las minas. Así se cumplen todos los números, y tu casilla, la dorada, es una mina.',
    },
    mine: {
      right: 'Correcto: es una mina',
      wrong: 'Esa casilla es segura',
      unproved: 'Esa podría ser segura',
      others: count =>
        count
          ? are(count, 'La otra casilla roja también es una mina.', 'Las otras casillas rojas también son minas.')
          : 'Era la única que se podía demostrar.',
      answers: count => are(count, 'La casilla roja es una mina, sin duda.', 'Las casillas rojas son minas, sin duda.'),
      counterexample:
        'Las casillas de borde discontinuo muestran cómo podrían estar las minas. Así se cumplen todos los números, y tu casilla, la dorada, es segura.',
    },
    guess: {
      right: 'Buena apuesta',
      wrong: 'Había otra más segura',
      good: odds =>
        `Tu riesgo era del ${percent(odds)}. Cada casilla tapada muestra su riesgo de mina, y las mejores llevan un aro dorado.`,
      bad: odds => `Tu riesgo era del ${percent(odds)}.`,
      answer: odds =>
        `Cada casilla tapada muestra su riesgo de mina. El menor es del ${percent(odds)}, con aro dorado.`,
    },
    'coin-toss': {
      right: 'Correcto: ese es el 50/50',
      wrong: 'Ese no es el 50/50',
      good: () => 'Ningún número podría distinguir las dos casillas con aro, así que había que adivinar.',
      bad: odds =>
        odds === 0.5
          ? `Su riesgo también es del ${percent(odds)}, pero eso puede cambiar al seguir jugando.`
          : `Su riesgo es del ${percent(odds)}.`,
      answer: () => 'El 50/50 son las dos casillas con aro dorado: ningún número podría distinguirlas.',
    },
    clicks: {
      right: clicks => `Correcto: ${counted(clicks, 'clic')}`,
      good: 'No sobró ningún clic.',
      slow: (clicks, fewest) => `${counted(clicks, 'clic')}, y bastaba con ${number(fewest)}`,
      way: ({ flag, chord, reveal }) =>
        `Sigue las cifras pequeñas: ${list([
          `pon bandera en ${are(flag, 'la casilla roja', 'las casillas rojas')}`,
          `haz un acorde en ${are(chord, 'el número', 'cada número')} con aro`,
          ...(reveal ? [`abre ${are(reveal, 'la casilla', 'las casillas')} con ✓`] : []),
        ])}.`,
    },
  },
  noTip: 'Aquí no hay consejos. Vale cualquier casilla que puedas demostrar segura.',
};
