import type { PegLessonStrings } from '../../learn/pegs-en.js';

export const pegs: PegLessonStrings = {
  lessons: {
    classic: {
      name: 'Tutorial de Clásico',
      about: 'Deja blancas todas las fichas',
      boards: [
        [
          'Voltea las dos negras',
          'Una ficha negra se voltea si tiene una blanca al lado. Elige la ficha del aro dorado.',
        ],
        [
          'Voltéalas todas',
          'Al lado es arriba, abajo, a la izquierda o a la derecha, nunca en diagonal. Cualquier orden gana.',
        ],
      ],
    },
    trail: {
      name: 'Tutorial de Sendero',
      about: 'Un camino por todas las fichas',
      boards: [
        [
          'Voltea todas en un sendero',
          'Cada ficha que voltees debe estar junto a la anterior. Elige una con aro o arrastra de ficha en ficha.',
        ],
        [
          'Acaba en la estrella',
          'La estrella debe ser la última. Un sendero no puede cruzarse, así que no dejes atrás ninguna ficha.',
        ],
      ],
    },
    'dead-end': {
      name: 'Callejones sin salida',
      about: 'Deja una salida a cada ficha',
      boards: [
        [
          'No dejes callejones',
          'Toda ficha, salvo la última, necesita una vía de entrada y otra de salida. Aquí una jugada deja una ficha con solo una.',
        ],
        ['Ahora uno más largo', 'Antes de cada jugada, mira las fichas que vas a dejar a un lado.'],
      ],
    },
    'two-ways': {
      name: 'Dos vías',
      about: 'Una esquina usa ambas',
      boards: [
        [
          'Empieza por las esquinas',
          'Una ficha con solo dos vías debe usar ambas. Así que, antes de jugar, ya sabes cómo pasa el sendero por cada esquina.',
        ],
        [
          'Sigue el hilo',
          'Una ficha con dos uniones no admite más, y eso puede dejar a su vecina con solo dos vías. En una partida, anótalas con el Lápiz.',
        ],
      ],
    },
    split: {
      name: 'Corte en dos',
      about: 'No separes las fichas negras',
      boards: [
        [
          'No separes las fichas',
          'El sendero nunca puede cruzarse. Una jugada que divide las fichas negras en dos grupos pierde.',
        ],
        ['Otra vez', '¿Qué jugada dejaría una ficha en el lado equivocado del sendero?'],
      ],
    },
    loop: {
      name: 'Sin bucles',
      about: 'Descarta la unión que cierre uno',
      boards: [
        [
          'No formes bucles',
          'Las esquinas te dan algunas uniones. Otra que las cerrara en un bucle dejaría fuera al sendero, así que no sirve.',
        ],
        ['Encuentra el bucle', 'Deduce primero las uniones de cada parte estrecha.'],
      ],
    },
    'early-end': {
      name: 'No tan pronto',
      about: 'Deja la estrella para el final',
      boards: [
        [
          'No llegues pronto a la estrella',
          'Razona también hacia atrás desde la estrella. La unión de ese tramo con tu sendero debe esperar a que no quede fuera ninguna ficha.',
        ],
        ['Otra vez', 'Averigua qué ficha debe ir justo antes de la estrella.'],
      ],
    },
    doors: {
      name: 'Puertas',
      about: 'Una sala con dos usa ambas',
      boards: [
        [
          'Cuenta las puertas',
          'Un grupo de fichas es como una ficha grande. Si solo dos vías llevan a él, el sendero entra por una y sale por la otra.',
        ],
        ['Cuatro salas', 'Cada esquina es una sala. Deja libres sus dos puertas hasta que la visites.'],
      ],
    },
    colours: {
      name: 'El damero',
      about: 'Los colores deben cuadrar',
      boards: [
        [
          'Elige bien el inicio',
          'Puedes empezar junto a cualquiera de las dos blancas. Imagina un damero: cada jugada cambia de color. Aquí hay cinco fichas de un color y cuatro del otro, así que empieza por una de las cinco.',
        ],
        ['¿Qué inicio gana?', 'Cuenta las fichas de cada color. Todas las esquinas tienen el mismo.'],
      ],
    },
    tally: {
      name: 'Tutorial de Recuento',
      about: 'Los números piden vecinas blancas',
      boards: [
        [
          'Dale al 2 dos vecinas blancas',
          'Una ficha lisa se voltea junto a cualquier blanca. Un número, solo cuando tiene exactamente esa cantidad de vecinas blancas.',
        ],
        [
          'Voltea el 1 a tiempo',
          'Con dos vecinas blancas, el 1 ya no podría voltearse. Así que voltéalo en cuanto tenga una.',
        ],
        [
          'Voltéalas todas',
          'Un aro dorado señala cada ficha que ya puedes voltear. Empezar por los números es buena costumbre.',
        ],
      ],
    },
    spoiled: {
      name: 'Números arruinados',
      about: 'Una vecina blanca de más',
      boards: [
        [
          'No arruines ningún número',
          'El 1 está a punto. Si antes se vuelve blanca otra de sus vecinas, queda arruinado para siempre.',
        ],
        ['Primero, los que están a punto', 'Voltear un número que está a punto nunca perjudica.'],
      ],
    },
    'has-enough': {
      name: 'Ya le bastan',
      about: 'Un número a punto va primero',
      boards: [
        [
          'Sigue los números',
          'Un número con bastantes vecinas debe ir antes que las otras, y cuenta para cada una de ellas. Aquí una jugada desata una cadena que arruina un 1.',
        ],
        [
          'Sigue la cadena',
          'Antes de voltear una ficha lisa, mira qué números deja a punto y qué les hacen estos a los siguientes.',
        ],
      ],
    },
    'needs-all': {
      name: 'Las necesita todas',
      about: 'Hay números que van al final',
      boards: [
        [
          'Mira cuál va al final',
          'El 3 solo tiene tres vecinas, así que todas van antes que él. Puedes voltearlas sin peligro.',
        ],
        [
          'Una ficha lisa necesita una',
          'Una ficha lisa también necesita una vecina blanca. Si solo una puede serlo, esa va antes.',
        ],
      ],
    },
    'each-first': {
      name: 'Las dos primero',
      about: 'Dos números que chocan',
      boards: [
        ['Evita el choque', 'Si dos números vecinos están a punto a la vez, el que voltees arruina al otro.'],
        ['Otra vez', 'Nunca dejes un número a punto mientras el de al lado también lo esté.'],
      ],
    },
    'what-if': {
      name: '¿Y si…?',
      about: 'Imagina un orden',
      boards: [
        [
          'Imagina cada jugada',
          'Si ningún número está a punto, supón que volteas una ficha lisa y sigue los números. Si eso arruina alguno, la ficha debe esperar.',
        ],
        ['Busca un círculo', 'Una jugada también pierde si deja fichas esperándose unas a otras en círculo.'],
      ],
    },
  },
  groups: { classic: 'Volteafichas', trail: 'Sendero', tally: 'Recuento' },
  boardOf: (board, boards) => `Tablero ${board} de ${boards}`,
  solved: 'Resuelto',
  lost: 'Esa jugada pierde',
  undoIt: 'Deshazla y prueba otra.',
  onward: 'Eso es todo.',
  play: 'Jugar',
};
