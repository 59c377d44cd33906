import { formatsFor } from '../../../page/language.js';
import type { PegReason } from '../../../pegs/reasons/explain.js';
import type { HintTexts } from '../../peg-board/assist/pages/en.js';
import { shared } from './shared.js';

const formats = formatsFor('es');
const { list, number } = formats;
const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, many: `de ${other}`, other });

const NAMES: Record<PegReason, string> = {
  'two-ways': 'Dos vías',
  'only-way': 'Única vía',
  loop: 'Sin bucles',
  'early-end': 'No tan pronto',
  doors: 'Puertas',
  colours: 'Damero',
  'dead-end': 'Callejón sin salida',
  split: 'Corte en dos',
  fork: 'Bifurcación',
  ready: 'A punto',
  harmless: 'Inofensiva',
  'goes-first': 'Va primero',
  'has-enough': 'Ya le bastan',
  'needs-all': 'Las necesita todas',
  'only-way-in': 'Única entrada',
  'each-first': 'Las dos primero',
  circle: 'Sin círculos',
  'what-if': '¿Y si…?',
  spoiled: 'Arruinada',
  'cut-off': 'Aisladas',
  elimination: 'Lo demás pierde',
  search: 'Búsqueda',
};

const neighbours = (count: number): string => counted(count, 'vecina');
const ALTERNATES = 'Un sendero alterna fichas con punto y sin punto.';

export const pegHints: HintTexts = {
  ...shared,
  reason: ({ reason }) => NAMES[reason],
  pegAt: ({ place }) => `la ficha de la ${place}`,
  areaAt: ({ places, more }) =>
    `Las fichas con aro están en: ${places.join('; ')}${more ? `; y ${number(more)} más` : ''}.`,

  lookHere: 'Empieza por las fichas con aro.',
  aboutArrows: 'Cada flecha apuntará de una ficha a otra que debe ir después.',
  wrongMarks: ({ count }) =>
    count > 1 ? `${number(count)} de tus marcas están mal y no se usan.` : 'Una de tus marcas está mal y no se usa.',
  anotherWrongMark: 'Hay otra marca mal: vuelve a preguntar para ver por qué.',
  bySearch: 'Aquí no hay una razón breve para elegir, pero una búsqueda halla una jugada que gana.',
  allWin: 'Voltees la ficha que voltees ahora, aún puedes ganar.',
  restWin: 'Las demás jugadas pierden. Con cualquiera de las fichas con aro aún puedes ganar.',
  nextFlips: 'Después solo podrían seguir las fichas con aro.',
  supposeNext: ({ pegs: [a, b] }) => `Supón que volteas ${b} después de ${a}.`,
  wrongMark: ({ pegs: [a, b] }) => `Tu marca entre ${a} y ${b} está mal, y se borrará. Este es el motivo.`,
  isReady: ({ peg }) => `${peg} tiene justo las vecinas blancas que necesita. Esperar solo podría arruinarla.`,
  isHarmless: ({ peg }) => `No hay números negros junto a ${peg}, así que voltearla no arruina nada.`,
  goesFirst: ({ peg }) => `${peg} debe ir antes que todo número negro vecino, así que voltearla no arruina nada.`,
  isLinked: ({ peg }) => `La unión a lápiz entre el sendero y ${peg} es correcta.`,
  isLeft: ({ peg }) => `Las demás jugadas pierden: solo queda ${peg}.`,
  lostBy: ({ flip, peg }) =>
    `Se perdió en la jugada ${number(flip)}, al voltear ${peg}. Así estaba el tablero entonces.`,
  supposeFlip: ({ peg }) => `Supón que volteas ${peg}.`,
  lostBySearch: 'No hay una razón breve, pero una búsqueda no halla forma de ganar desde aquí.',

  endsAt: ({ peg }) => `${peg} solo tiene una vía, así que el sendero debe acabar ahí.`,
  twoWaysStep: ({ pegs }) =>
    pegs.length > 1
      ? `${list(pegs)} solo tienen dos vías cada una. El sendero debe entrar y salir, así que usa ambas.`
      : `${pegs[0]} solo tiene dos vías. El sendero debe entrar y salir, así que usa ambas.`,
  fullStep: ({ pegs }) =>
    pegs.length > 1
      ? `${list(pegs)} ya tienen dos uniones cada una: sus otras vías se cierran.`
      : `${pegs[0]} ya tiene sus dos uniones: sus otras vías se cierran.`,
  onlyWayOnStep: ({ pegs: [a] }) => `Desde ${a}, el sendero solo tiene una vía.`,
  onlyWayToEndStep: ({ pegs: [a] }) => `Solo una vía lleva a ${a}, así que el sendero acaba por ella.`,
  goesOnStep: ({ pegs: [a] }) => `El sendero sale de ${a} por su unión, así que sus otras vías se cierran.`,
  endReachedStep: ({ pegs: [a] }) => `El sendero acaba en ${a} por su unión, así que sus otras vías se cierran.`,
  passesThroughStep: ({ pegs: [a] }) =>
    `${ALTERNATES} La última debe tener punto, así que el sendero atraviesa ${a} y usa sus dos vías.`,
  wouldLoopStep: ({ pegs: [a, b] }) =>
    `Ya hay uniones que llevan de ${a} a ${b}. Otra entre ellas formaría un bucle, así que esa vía se cierra.`,
  wouldEndStep: ({ pegs: [a, b] }) =>
    `Unir ${a} con ${b} acabaría el sendero demasiado pronto, con fichas sueltas. Así que esa vía se cierra.`,
  twoDoorsStep:
    'Solo dos vías conectan las fichas con aro y el resto. El sendero debe entrar y volver a salir, así que usa ambas.',
  oneDoorStep: 'El sendero debe acabar entre las fichas con aro, y solo hay una vía de entrada. Así que usa esa.',
  noWayOnStep: ({ pegs: [a] }) => `El sendero no puede seguir desde ${a}.`,
  deadEndStep: ({ pegs: [a] }) =>
    `${a} solo tiene una vía: el sendero podría entrar, pero no salir para llegar a la estrella.`,
  twoDeadEndsStep: ({ pegs: [a, b] }) => `${a} y ${b} son callejones sin salida, y un sendero solo acaba en uno.`,
  splitStep: 'Las fichas negras están cortadas en dos. Ningún sendero cubre la parte con aro y también el resto.',
  pocketStep:
    'Solo una vía conecta las fichas con aro y el resto. El sendero podría entrar, pero no salir para acabar.',
  forkStep: ({ pegs: [a] }) => `Ahora ${a} tiene una unión de más, y un sendero no se bifurca.`,
  loopStep: 'Estas uniones forman un bucle en el que el sendero no podría entrar.',
  earlyEndStep: 'Estas uniones acaban el sendero demasiado pronto, con fichas sueltas.',
  unevenColoursStep: ({ flips, dotted }) =>
    `${ALTERNATES} Desde aquí voltearía ${number(Math.ceil(flips / 2))} con punto y ${number(flips >> 1)} sin punto. Pero hay ${number(dotted)} y ${number(flips - dotted)}.`,
  endColourStep: ({ pegs: [a], flips }) =>
    `${ALTERNATES} Con ${counted(flips, 'ficha')} por voltear, la última tiene punto. Pero debe acabar en ${a}, que no lo tiene.`,

  hasEnoughStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `${list(pegs)} ya tienen bastantes vecinas, blancas o que van antes. Así que deben ir antes que sus otras vecinas.`
      : `${pegs[0]} ya tiene ${count === 1 ? 'su vecina, blanca o que va' : `sus ${neighbours(count)}, blancas o que van`} antes. Así que debe ir antes que sus otras vecinas.`,
  needsAllStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `${list(pegs)} necesitan todas sus vecinas que puedan ser blancas a tiempo. Así que todas esas van antes.`
      : count > 1
        ? `${pegs[0]} necesita ${number(count)} vecinas blancas y solo ${number(count)} pueden serlo a tiempo. Así que todas ellas van antes.`
        : `${pegs[0]} necesita 1 vecina blanca y solo una puede serlo a tiempo. Así que esa va antes.`,
  onlyWayInStep: ({ pegs: [a, b] }) =>
    `${a} necesita una vecina blanca y solo ${b} puede serlo. Así que ${b} va antes.`,
  wouldCircleStep: ({ pegs: [a, b] }) => `Las flechas llevan de ${a} hasta ${b}. Así que ${a} va antes que ${b}.`,
  supposing: ({ pegs: [a, b] }) => `Supón que ${a} va antes que ${b}.`,
  supposeStep: ({ pegs: [a, b] }) => `Así que ${a} no puede ir antes que ${b}. Va después.`,
  spoiledStep: ({ pegs: [a], count }) =>
    `${a} ya tiene más de ${counted(count, 'vecina blanca', 'vecinas blancas')}, así que nunca podrá voltearse.`,
  tooManyStep: ({ pegs: [a], count }) => `Eso pone más de ${neighbours(count)} antes de ${a}, y la arruina.`,
  tooFewStep: ({ pegs: [a], count }) =>
    `${a} necesita ${neighbours(count)} antes, y ya no puede ${count === 1 ? 'conseguirla' : 'conseguir tantas'}.`,
  bothFirstStep: ({ pegs: [a, b] }) =>
    `${a} y ${b} ya tienen todo lo que necesitan: la que se voltee primero arruina a la otra.`,
  bothLastStep: ({ pegs: [a, b] }) => `${a} y ${b} necesitan cada una que la otra vaya antes: ninguna podrá voltearse.`,
  noWayInStep: ({ pegs: [a] }) => `Ninguna vecina puede ir antes que ${a}, así que nunca podrá voltearse.`,
  circleStep: 'Las flechas forman un círculo. Cada ficha con aro espera a otra, así que ninguna podrá voltearse.',
  cutOffStep: 'Ninguna ficha blanca podrá llegar a las fichas con aro, así que ninguna de ellas puede ser la primera.',
};
