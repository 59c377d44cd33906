import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { LearnStrings } from '../../learn/en.js';
import { pegs } from './peg-lessons.js';

const formats = formatsFor('es');
const { number } = formats;
const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, many: `de ${other}`, other });
const { fromNow } = datesFor('es');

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
    },
    flags: {
      name: 'Banderas y acordes',
      about: 'Abre muchas casillas a la vez',
      example: how => [
        `Ⓐ solo toca una casilla tapada, así que es una mina. Una bandera la marca e impide abrirla. ${how.flag}`,
        `Ⓑ ya tiene su bandera, así que las cinco casillas con ✓ son seguras. Una sola jugada, llamada acorde (o «chord»), las abre todas. ${how.chord}`,
        'Cinco casillas en una jugada. El acorde confía en tus banderas: si una está mal, abre una mina.',
      ],
    },
    '1-1': {
      name: '1-1',
      about: 'La tercera casilla es segura',
      example: () => [
        'Ⓐ está en el borde, así que solo toca las dos casillas rayadas. Una de ellas es su mina.',
        'Ⓑ toca esas dos y una más. Su única mina está en las rayadas, así que la tercera casilla es segura.',
        'Vale en cualquier dirección. Si todas las casillas tapadas de un 1 tocan también otro 1, las demás casillas del segundo son seguras.',
      ],
    },
    '1-2': {
      name: '1-2',
      about: 'Una mina más allá del 2',
      example: () => [
        'Ⓐ y Ⓑ comparten las dos casillas rayadas. Ⓐ es un 1, así que en ellas hay una mina como máximo.',
        'Ⓑ necesita dos minas y las rayadas solo pueden darle una. Así que su tercera casilla es una mina.',
        'La otra mina de Ⓑ tiene que estar en las rayadas. Es la única de Ⓐ, así que la tercera casilla de Ⓐ es segura.',
      ],
    },
    '1-2-1': {
      name: '1-2-1',
      about: 'Las minas, frente a los 1',
      example: () => [
        'Ⓐ y Ⓑ forman un 1-2. Así que hay una mina más allá del 2 y una casilla segura más allá del 1.',
        'Ⓒ y Ⓑ también forman un 1-2, desde el otro lado. Eso da una segunda mina.',
        'Recuérdalo entero. Junto a un muro de casillas tapadas, las minas de un 1-2-1 están frente a los dos 1. Las demás casillas que toca son seguras.',
      ],
    },
    '1-2-2-1': {
      name: '1-2-2-1',
      about: 'Las minas, frente a los 2',
      example: () => [
        'Ⓐ y Ⓑ forman un 1-2. Así que hay una mina más allá del 2 y una casilla segura más allá del 1.',
        'Ⓓ y Ⓒ forman otro 1-2, desde el otro lado. Eso da una segunda mina.',
        'Recuérdalo entero. Junto a un muro de casillas tapadas, las minas de un 1-2-2-1 están frente a los dos 2. Las demás casillas que toca son seguras.',
      ],
    },
    reduction: {
      name: 'Reducción',
      about: 'Resta las banderas',
      example: () => [
        '2-3-2 no es un patrón que conozcas. Pero Ⓐ, Ⓑ y Ⓒ tocan la bandera, así que cada uno ya tiene una mina.',
        'Resta esa bandera a cada número. Las cifras pequeñas indican lo que aún necesitan: 1, 2 y 1.',
        'Es un 1-2-1 disfrazado. Las minas están frente a Ⓐ y Ⓒ, y las demás casillas que tocan los tres son seguras.',
      ],
    },
    hole: {
      name: 'Huecos',
      about: 'Un número dentro de un muro',
      example: () => [
        'En este muro hay una casilla abierta, que forma un hueco. Ⓐ, que está delante, tiene su mina en una de las dos casillas rayadas.',
        'Ⓑ, en el hueco, toca las dos rayadas y no necesita más minas que Ⓐ. Así que todas las casillas de detrás son seguras.',
      ],
    },
    pair: {
      name: 'Otras parejas',
      about: 'Compara dos números',
      example: () => [
        'Dos números que comparten casillas siempre se pueden comparar. Ⓐ es un 1, así que en las casillas rayadas hay una mina como máximo.',
        'Ⓑ es un 4. Necesita al menos tres minas fuera de las rayadas, y ahí solo tiene tres casillas. Todas son minas.',
        'La cuarta mina de Ⓑ está en las rayadas. Es la única de Ⓐ, así que la otra casilla de Ⓐ es segura.',
      ],
    },
    chain: {
      name: 'Cadenas',
      about: 'Tres números o más',
      example: () => [
        'Aquí ningún número resuelve una casilla, y ninguna pareja tampoco. Pero en las dos casillas de Ⓐ hay una mina, y en las dos de Ⓒ, otra.',
        'Ⓑ toca esas cuatro casillas, así que sus dos minas están entre ellas. Su quinta casilla es segura.',
        'Si no lo ves, supón que una casilla es una mina y mira qué pasaría. Aquí Ⓑ tocaría tres minas, así que la casilla dorada no puede serlo.',
      ],
    },
    count: {
      name: 'Contar minas',
      about: 'Para el final de la partida',
      example: () => [
        'Aquí los números admiten dos respuestas: una mina en cada casilla dorada, o solo una en la casilla que está entre los cuatro números.',
        'Pero el contador de arriba dice que solo queda una mina. Ⓐ la necesita, en una de las dos casillas con su letra.',
        'No sobra ninguna mina para las demás casillas, así que son seguras. Cuando queden pocas casillas, mira el contador.',
      ],
    },
    guess: {
      name: 'Adivinar bien',
      about: 'Elige el menor riesgo',
      example: () => [
        'A veces no hay casillas seguras. Entonces compara riesgos. Las tres casillas de Ⓐ comparten una mina, así que cada una tiene un riesgo de 1 entre 3, el 33\u00a0%.',
        'El contador marca 3, así que las otras 16 casillas comparten dos minas: 1 entre 8, el 13\u00a0%. Aquí la mejor apuesta es una casilla que no toque ningún número.',
      ],
    },
    '50-50': {
      name: 'Un 50/50 real',
      about: 'Cuando pensar no sirve',
      example: () => [
        'En las casillas rayadas hay una mina. Ⓐ y Ⓑ tocan las dos, así que ninguno puede decir en cuál.',
        'Para distinguirlas, un número debe tocar una y no la otra. Solo lo hacen las dos casillas con bandera, y una mina nunca muestra un número.',
        'Así que nada podrá resolverlo. Adivina un 50/50 real en cuanto lo veas: esperar solo hace perder tiempo.',
      ],
    },
    clicking: {
      name: 'Menos clics',
      about: 'Cuándo conviene una bandera',
      example: () => [
        'Quien juega rápido hace menos clics. Abrir una a una estas cinco casillas seguras puede costar cinco.',
        'Una bandera y un acorde en Ⓐ abren las cinco, con dos clics.',
        'Pero aquí un acorde en Ⓐ exigiría dos banderas y abriría una casilla: tres clics en vez de uno. Ábrela sin más y deja las minas sin bandera.',
      ],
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
  back: 'Atrás',
  tryIt: 'Pruébalo',
  skipToDrills: 'Ir a ejercicios',
  moreDrills: 'Más ejercicios',
  nextLesson: 'Siguiente lección',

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
