import { formatsFor } from '../../../page/language.js';
import type { BoardTexts } from '../../peg-board/locales/en.js';
import { shared } from './shared.js';

const { counted, number, plural } = formatsFor('de');

const SIDES = { left: 'links', right: 'rechts', above: 'darüber', below: 'darunter' };
/** Each takes the dative. */
const MARKS = { link: 'verbunden mit', cross: 'nicht verbunden mit', before: 'vor', after: 'nach' };

export const pegs: BoardTexts = {
  ...shared,
  why: 'Warum?',
  area: 'umrandet',
  dotted: 'mit Punkt',

  name: 'Wendesteine',
  keys: ({ flip, undo, redo, pencil, moves, pause }) =>
    `Pfeiltasten bewegen den Cursor. ${[flip && `${flip} wendet`, undo && `${undo} macht rückgängig`, redo && `${redo} wiederholt`, pencil && `${pencil} nimmt den Stift`, moves && `${moves} zeigt die Züge`, pause && `${pause} pausiert`].filter(Boolean).join(', ')}.`,
  toFlip: 'übrig',
  stuck: 'Kein Zug',
  won: 'Gelöst',
  undo: 'Zurück',
  redo: 'Vor',
  moves: 'Züge',
  black: 'schwarz',
  white: 'weiß',
  legal: 'lässt sich wenden',
  goal: 'zuletzt zu wenden',
  last: 'Ende des Pfads',
  hopeless: 'von hier nicht lösbar',
  needs: ({ count }) => `braucht ${counted(count, { one: 'weißen Nachbarn', other: 'weiße Nachbarn' })}`,
  flipped: ({ count }) => `Gewendet, ${number(count)} übrig`,
  undone: ({ count }) => `Zurückgenommen, ${number(count)} übrig`,
  choose: 'Wähle den Stein, der weiß beginnt.',
  classic: 'Wende alle Steine auf Weiß. Das geht, wenn ein weißer daneben liegt.',
  trail: 'Wende alle Steine in einem Pfad: jeden neben dem vorigen.',
  tally: 'Wende alle Steine. Eine Zahl braucht dazu genau so viele weiße Nachbarn.',
  trailToGoal: 'Wende alle Steine in einem Pfad, jeden neben dem vorigen und den Stern zuletzt.',
  suggested: 'Vorschlag',
  suggestion: 'Das ist noch lösbar.',
  suggestionAt: ({ place }) => `Wende den gestrichelten Stein in ${place}.`,
  lostPosition: 'Diese Stellung ist verloren.',
  neverWinnable: 'Sie war von Anfang an unlösbar.',
  undoToWinnable: ({ count }) => `${counted(count, { one: 'Zug', other: 'Züge' })} zurück zum lösbaren Brett`,
  unknownOutlook: 'Das Brett ist zu groß, um es von hier zu lösen. Versuch es nach ein paar Zügen wieder.',
  markWinnable: 'Welche gewinnen?',
  winnable: 'Gewinnt',
  lost: 'Verloren',
  unknown: 'Unklar',
  hopelessStart: 'Von einem durchgestrichenen Stein führt kein Pfad über das ganze Brett.',
  noMoves: 'Kein Stein lässt sich wenden.',
  undoLast: 'Rückgängig',
  startOver: 'Von vorn',
  nextBoards: 'Mögliche Züge',
  spoiled: 'verdorben',
  alreadyWhite: 'Dieser Stein ist schon weiß.',
  noWhiteNeighbour: 'Dieser Stein hat weder oben, unten, links noch rechts einen weißen Nachbarn.',
  offTrail: 'Dieser Stein liegt nicht neben dem zuletzt gewendeten.',
  goalTooSoon: 'Der Stein mit dem Stern kommt zuletzt.',
  tooFew: 'Dieser Stein hat weniger weiße Nachbarn, als seine Zahl verlangt.',
  tooMany: 'Dieser Stein hat mehr weiße Nachbarn, als seine Zahl erlaubt. Geh zurück, um ihn zu retten.',
  spoiledNumbers: ({ count }) =>
    plural(count, {
      one: 'Die Zahl mit Kreuz hat zu viele weiße Nachbarn und lässt sich nie mehr wenden.',
      other: 'Die Zahlen mit Kreuz haben zu viele weiße Nachbarn und lassen sich nie mehr wenden.',
    }),
  chooseAnother: 'Wähle einen anderen Stein.',
  countsAsHelp: 'Das zählt als Hilfe.',
  dealing: 'Rätsel wird erstellt …',
  notDealt: 'Es wurde kein Rätsel erstellt.',
  tryAgain: 'Noch mal',

  pencil: 'Stift',
  clearMarks: 'Leeren',
  strokeUndone: 'Der Strich ist zurückgenommen.',
  trailPencil:
    'Zieh von Stein zu Stein oder tippe beide an, um sie zu verbinden. Ein zweites Mal streicht die Linie durch.',
  tallyPencil: 'Zieh von Stein zu Stein oder tippe beide an, um zu notieren, dass der erste zuerst kommt.',
  pencilFrom: 'Du zeichnest von hier. Wähle einen Nachbarn.',
  pencilLifted: 'Wähle einen schwarzen Stein, von dem aus du zeichnest.',
  drawn: ({ kind, first, second }) =>
    kind
      ? `Der Stein in ${first} ${kind === 'before' ? 'kommt' : 'ist'} ${MARKS[kind]} dem in ${second}.`
      : 'Ausradiert.',
  marked: ({ kind, side }) => `${MARKS[kind]} dem Stein ${SIDES[side]}`,
};
