import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { LearnStrings } from '../../learn/en.js';
import { pegs } from './peg-lessons.js';

const formats = formatsFor('es');
const { list, number, percent, plural } = formats;
const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, many: `de ${other}`, other });
const are = (count: number, one: string, other: string): string => plural(count, { one, many: other, other });
const { fromNow } = datesFor('es');

const CLICKS = ['Haz clic', 'Haz clic central', 'Haz clic derecho'];

export const learn: LearnStrings = {
  lessons: {
    single: {
      name: 'Qué dice un número',
      about: 'Cuenta las minas que lo rodean',
      example: () => [
        'Un número cuenta las minas de las ocho casillas que lo rodean, incluidas las diagonales. Así que el 1 con la letra Ⓐ tiene una mina, en una de las dos casillas rayadas.',
        'Ⓑ también es un 1, y solo toca una casilla tapada. Esa casilla tiene que ser su mina.',
        'Con esa mina ya marcada, vuelve a mirar Ⓐ. Ya toca su única mina, así que su otra casilla tapada es segura.',
      ],
      tips: {
        mine: 'Busca un 1 que toque solo una casilla tapada, un 2 que toque solo dos, etc. Las que tienen bandera cuentan.',
        safe: 'Busca un 1 que ya toque una bandera, o un 2 que toque dos. Sus otras casillas son seguras.',
      },
    },
    flags: {
      name: 'Banderas y acordes',
      about: 'Abre muchas casillas a la vez',
      example: how => [
        `Ⓐ solo toca una casilla tapada, así que es una mina. Una bandera la marca e impide abrirla. ${how.flag}`,
        `Ⓑ ya tiene su bandera, así que las cinco casillas con ✓ son seguras. Una sola jugada, llamada acorde (o «chord»), las abre todas. ${how.chord}`,
        'Cinco casillas en una jugada. El acorde confía en tus banderas: si una está mal, abre una mina.',
      ],
      tips: {
        mine: 'Busca un 1 que toque solo una casilla tapada, o un 2 que toque solo dos.',
        clicks: 'Marca una mina. Luego haz un acorde en el número que toca todas las casillas señaladas.',
      },
    },
    '1-1': {
      name: '1-1',
      about: 'La tercera casilla es segura',
      example: () => [
        'Ⓐ está en el borde, así que solo toca las dos casillas rayadas. Una de ellas es su mina.',
        'Ⓑ toca esas dos y una más. Su única mina está en las rayadas, así que la tercera casilla es segura.',
        'Vale en cualquier dirección. Si todas las casillas tapadas de un 1 tocan también otro 1, las demás casillas del segundo son seguras.',
      ],
      tips: {
        safe: 'Busca un 1 cuyas casillas tapadas toquen todas un segundo 1. Las demás casillas del segundo son seguras.',
      },
    },
    '1-2': {
      name: '1-2',
      about: 'Una mina más allá del 2',
      example: () => [
        'Ⓐ y Ⓑ comparten las dos casillas rayadas. Ⓐ es un 1, así que en ellas hay una mina como máximo.',
        'Ⓑ necesita dos minas y las rayadas solo pueden darle una. Así que su tercera casilla es una mina.',
        'La otra mina de Ⓑ tiene que estar en las rayadas. Es la única de Ⓐ, así que la tercera casilla de Ⓐ es segura.',
      ],
      tips: {
        mine: 'Busca un 1 y un 2 que compartan casillas. Si el 2 tiene solo una sin compartir, es una mina.',
        safe: 'Busca un 1 y un 2 que compartan casillas. Si el 2 tiene una sola propia, las que solo toca el 1 son seguras.',
      },
    },
    '1-2-1': {
      name: '1-2-1',
      about: 'Las minas, frente a los 1',
      example: () => [
        'Ⓐ y Ⓑ forman un 1-2. Así que hay una mina más allá del 2 y una casilla segura más allá del 1.',
        'Ⓒ y Ⓑ también forman un 1-2, desde el otro lado. Eso da una segunda mina.',
        'Recuérdalo entero. Junto a un muro de casillas tapadas, las minas de un 1-2-1 están frente a los dos 1. Las demás casillas que toca son seguras.',
      ],
      tips: {
        safe: 'Busca un 1-2-1 en una fila o columna. La casilla frente al 2 es segura.',
        mine: 'Busca un 1-2-1 en una fila o columna. Las minas están frente a los 1.',
      },
    },
    '1-2-2-1': {
      name: '1-2-2-1',
      about: 'Las minas, frente a los 2',
      example: () => [
        'Ⓐ y Ⓑ forman un 1-2. Así que hay una mina más allá del 2 y una casilla segura más allá del 1.',
        'Ⓓ y Ⓒ forman otro 1-2, desde el otro lado. Eso da una segunda mina.',
        'Recuérdalo entero. Junto a un muro de casillas tapadas, las minas de un 1-2-2-1 están frente a los dos 2. Las demás casillas que toca son seguras.',
      ],
      tips: {
        safe: 'Busca un 1-2-2-1 en una fila o columna. Las casillas frente a los 1 son seguras.',
        mine: 'Busca un 1-2-2-1 en una fila o columna. Las minas están frente a los 2.',
      },
    },
    reduction: {
      name: 'Reducción',
      about: 'Resta las banderas',
      example: () => [
        '2-3-2 no es un patrón que conozcas. Pero Ⓐ, Ⓑ y Ⓒ tocan la bandera, así que cada uno ya tiene una mina.',
        'Resta esa bandera a cada número. Las cifras pequeñas indican lo que aún necesitan: 1, 2 y 1.',
        'Es un 1-2-1 disfrazado. Las minas están frente a Ⓐ y Ⓒ, y las demás casillas que tocan los tres son seguras.',
      ],
      tips: { safe: 'Resta a cada número las banderas que toca. Luego busca un 1-1 o un 1-2.' },
    },
    hole: {
      name: 'Huecos',
      about: 'Un número dentro de un muro',
      example: () => [
        'En este muro hay una casilla abierta, que forma un hueco. Ⓐ, que está delante, tiene su mina en una de las dos casillas rayadas.',
        'Ⓑ, en el hueco, toca las dos rayadas y no necesita más minas que Ⓐ. Así que todas las casillas de detrás son seguras.',
      ],
      tips: {
        safe: 'Busca un número dentro de un muro. Si necesita tantas minas como el de delante y toca todas sus casillas, las demás son seguras.',
      },
    },
    pair: {
      name: 'Otras parejas',
      about: 'Compara dos números',
      example: () => [
        'Dos números que comparten casillas siempre se pueden comparar. Ⓐ es un 1, así que en las casillas rayadas hay una mina como máximo.',
        'Ⓑ es un 4. Necesita al menos tres minas fuera de las rayadas, y ahí solo tiene tres casillas. Todas son minas.',
        'La cuarta mina de Ⓑ está en las rayadas. Es la única de Ⓐ, así que la otra casilla de Ⓐ es segura.',
      ],
      tips: {
        safe: 'Busca dos números que compartan casillas. ¿Cuántas minas caben en ellas, y cuántas quedan para las demás?',
      },
    },
    chain: {
      name: 'Cadenas',
      about: 'Tres números o más',
      example: () => [
        'Aquí ningún número resuelve una casilla, y ninguna pareja tampoco. Pero en las dos casillas de Ⓐ hay una mina, y en las dos de Ⓒ, otra.',
        'Ⓑ toca esas cuatro casillas, así que sus dos minas están entre ellas. Su quinta casilla es segura.',
        'Si no lo ves, supón que una casilla es una mina y mira qué pasaría. Aquí Ⓑ tocaría tres minas, así que la casilla dorada no puede serlo.',
      ],
      tips: {
        safe: 'Hacen falta tres números. Supón que una casilla es una mina y mira si a algún número le sobran o le faltan minas.',
      },
    },
    count: {
      name: 'Contar minas',
      about: 'Para el final de la partida',
      example: () => [
        'Aquí los números admiten dos respuestas: una mina en cada casilla dorada, o solo una en la casilla que está entre los cuatro números.',
        'Pero el contador de arriba dice que solo queda una mina. Ⓐ la necesita, en una de las dos casillas con su letra.',
        'No sobra ninguna mina para las demás casillas, así que son seguras. Cuando queden pocas casillas, mira el contador.',
      ],
      tips: {
        safe: 'El contador de arriba indica las minas que quedan. Suma las que necesitan los números y mira cuántas sobran.',
      },
    },
    guess: {
      name: 'Adivinar bien',
      about: 'Elige el menor riesgo',
      example: () => [
        'A veces no hay casillas seguras. Entonces compara riesgos. Las tres casillas de Ⓐ comparten una mina, así que cada una tiene un riesgo de 1 entre 3, el 33\u00a0%.',
        'El contador marca 3, así que las otras 16 casillas comparten dos minas: 1 entre 8, el 13\u00a0%. Aquí la mejor apuesta es una casilla que no toque ningún número.',
      ],
      tips: {
        guess:
          'Juzga cada casilla por su peor número: 1 mina en 3 casillas es 1 de 3. Si no toca ninguno, compara el contador con todas las tapadas.',
      },
    },
    '50-50': {
      name: 'Un 50/50 real',
      about: 'Cuando pensar no sirve',
      example: () => [
        'En las casillas rayadas hay una mina. Ⓐ y Ⓑ tocan las dos, así que ninguno puede decir en cuál.',
        'Para distinguirlas, un número debe tocar una y no la otra. Solo lo hacen las dos casillas con bandera, y una mina nunca muestra un número.',
        'Así que nada podrá resolverlo. Adivina un 50/50 real en cuanto lo veas: esperar solo hace perder tiempo.',
      ],
      tips: {
        'coin-toss':
          'Busca dos casillas que compartan una mina y que ningún número pueda llegar a distinguir. Abre cualquiera.',
      },
    },
    clicking: {
      name: 'Menos clics',
      about: 'Cuándo conviene una bandera',
      example: () => [
        'Quien juega rápido hace menos clics. Abrir una a una estas cinco casillas seguras puede costar cinco.',
        'Una bandera y un acorde en Ⓐ abren las cinco, con dos clics.',
        'Pero aquí un acorde en Ⓐ exigiría dos banderas y abriría una casilla: tres clics en vez de uno. Ábrela sin más y deja las minas sin bandera.',
      ],
      tips: {
        clicks:
          'Una bandera, un acorde y abrir cuestan un clic cada uno. Haz el acorde que más ahorre, mientras alguno ahorre algo.',
      },
    },
  },
  pegs,
  groups: { first: 'Primeros pasos', patterns: 'Patrones', deeper: 'Más a fondo', play: 'Jugar bien' },
  noSuchLesson: 'No hay ninguna lección en esa dirección.',
  start: 'Empezar',
  isPassed: 'Superada',
  score: (right, of) =>
    of < 10 ? `${counted(right, 'acierto')} de ${number(of)}` : `${number(right)} de los últimos ${number(of)}`,
  toPass: 'Supérala con tres seguidos',
  passed: 'Tres seguidos: superaste esta lección.',
  costsMost: lesson => `«${lesson}» es lo que más te cuesta`,
  cost: (mistakes, losses) =>
    `${counted(mistakes, 'error', 'errores')} en tus últimas partidas${losses ? ` y ${counted(losses, 'derrota')}` : ''}`,

  example: (step, steps) => `Ejemplo, ${number(step)} de ${number(steps)}`,
  next: 'Siguiente',
  back: 'Atrás',
  tryIt: 'Pruébalo',
  skipToDrills: 'Ir a ejercicios',
  moreDrills: 'Más ejercicios',
  nextLesson: 'Siguiente lección',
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

  tutorial: {
    name: 'Tu primer tablero',
    about: 'Aprende en un minuto',
    stepOf: (step, steps) => `Paso ${number(step)} de ${number(steps)}`,
    steps: {
      open: {
        task: 'Abre la casilla señalada',
        text: 'Tres de estas casillas esconden minas. Ganas si abres todas las demás.',
      },
      flag: {
        task: 'Marca la mina',
        text: 'Un número cuenta las minas que lo tocan. El 1 con aro solo toca una casilla tapada: esa es su mina.',
      },
      safe: {
        task: 'Abre la casilla segura',
        text: 'Este 1 ya toca su única mina, así que su otra casilla tapada es segura.',
      },
      chord: {
        task: 'Haz un acorde en el 1 con aro',
        text: 'Este 1 también tiene su bandera. Un acorde abre de una vez sus demás casillas.',
      },
      finish: {
        task: 'Busca la última segura',
        text: 'Dos de las casillas que quedan son minas. Usa los números y abre la otra.',
      },
    },
    objections: {
      startThere: 'En una partida real puedes empezar donde quieras. Aquí, abre la casilla señalada.',
      isMine: 'Es una mina, así que se deshace la jugada. El número con aro no tiene otra casilla para ella.',
      isSafe: 'Esa casilla es segura, así que se quita la bandera. El número con aro tiene su mina en otra.',
      notTouched: 'El número con aro no toca esa casilla, así que no dice nada de ella. Se deshace la jugada.',
      keepFlag: 'Esa bandera está bien, así que se queda.',
      isFlagged: 'Esa es tu bandera, que impide abrir la mina.',
      isOpen: 'Esa casilla ya está abierta. Elige una tapada que toque el número con aro.',
      chordInstead: 'Esa casilla es segura, como las demás que rodean el 1 con aro. Ábrelas todas en una jugada.',
      otherNumber: 'Prueba el acorde en el 1 con aro.',
    },
    won: '¡Ganaste!',
    onward: 'Todas las casillas seguras están abiertas. En eso consiste el juego. Si no sabes cómo seguir, usa Pista.',
    firstLesson: 'Primera lección',
    play: 'Jugar una partida',
  },

  puzzles: 'La escalera',
  noTip: 'Aquí no hay consejos. Vale cualquier casilla que puedas demostrar segura.',
  levelOf: (level, levels) => `Nivel ${number(level)} de ${number(levels)}`,
  levelUp: level => `Subes al nivel ${number(level)}.`,
  levelDown: level => `Bajas al nivel ${number(level)}.`,
  run: {
    name: 'Carrera de 3 minutos',
    best: best => (best ? `Récord: ${counted(best, 'resuelto')}` : 'Problemas contra el reloj'),
    ready: '¿Empezamos?',
    rules:
      'Abre una casilla segura en tantos tableros como puedas. Son cada vez más difíciles, y el tercer error acaba la carrera.',
    start: 'Empezar',
    standing: (solved, lives) => `${counted(solved, 'resuelto')} · ${counted(lives, 'vida')}`,
    result: 'Ver el resultado',
    outOfTime: 'Se acabó el tiempo',
    outOfLives: 'Ese fue el tercer error',
    outcome: (solved, toBeat) =>
      `Resolviste ${number(solved)}.${!toBeat ? '' : solved > toBeat ? ` Superaste tu récord de ${number(toBeat)}.` : ` Tu récord es ${number(toBeat)}.`}`,
    again: 'Otra carrera',
  },

  mistakes: {
    name: 'Tus errores',
    due: count => `${counted(count, 'posición', 'posiciones')} por repasar`,
    looking: 'Buscándolos…',
    noneDue: 'Nada por repasar',
    about:
      'Si abres una mina que los números indicaban, o adivinas cuando había una casilla segura, esa posición viene aquí para que la resuelvas.',
    allLearnt: 'Ya aprendiste o descartaste todas las posiciones.',
    nextReturns: ms => `La siguiente vuelve ${fromNow(ms)}.`,
    returns: ms => `Esta vuelve ${fromNow(ms)}.`,
    learnt: 'Esta ya está aprendida y no volverá.',
    cannotShow: 'No se puede mostrar esta posición',
    dismissed: 'Ese error no volverá.',
    tip: (game, day, move, isSlip) =>
      `${game}, ${day}. ${
        {
          reveal: 'Abriste la casilla con aro, y no se sabía si era segura.',
          chord: 'Hiciste un acorde en el número con aro, pero no todas tus banderas estaban demostradas.',
          sureMine: 'Abriste la casilla con aro, y los números mostraban que era una mina.',
          far: 'Te arriesgaste en otra parte, y había una casilla segura cerca del número con aro.',
          mine: 'Abriste una casilla que sin duda era mina, cerca del número con aro.',
        }[move]
      }${isSlip ? ' Si fue sin querer, descarta la posición.' : ''}`,
  },
};
