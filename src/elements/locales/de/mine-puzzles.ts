import type { PuzzleTexts } from '../../mine-board/puzzle/en.js';
import type { RulingTexts } from '../../mine-board/rulings/en.js';
import type { WhatIfTexts } from '../../mine-board/what-if/en.js';

const RULES = {
  square: 'Eine Zahl zählt die Minen ringsum.',
  hex: 'Eine Zahl zählt die Minen in den sechs Feldern ringsum.',
  cross: 'Eine Zahl zählt je zwei Felder nach oben, unten, links und rechts.',
  knight: 'Eine Zahl zählt die Minen, die einen Springerzug entfernt sind.',
};
const LEVELS = { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', expert: 'Experte' };

export const minePuzzles: PuzzleTexts & RulingTexts & WhatIfTexts = {
  rule: ({ neighbourhood }) => RULES[neighbourhood],
  puzzleLevel: ({ level }) => LEVELS[level],
  seeItsCells: 'Tippe eine an, um ihre Felder zu sehen.',
  aboutHidden: 'Ein ? ist sicher und verrät nichts.',
  countIsClue: 'Auch die Zahl der übrigen Minen ist ein Hinweis.',
  compareTwo: 'Vergleiche zwei mit gemeinsamen Feldern.',
  rowsAreStaggered: 'Die Felder sind Sechsecke, und jede gerade Zeile liegt ein halbes Feld weiter rechts.',
  hidden: 'sicher, ohne Zahl',
  stars: ({ count }) => `${count} von 3 Sternen.`,
  counts: ({ cells }) => `Gezählt werden: ${cells.join('; ')}.`,
  notDealt: 'Das Rätsel wurde nicht erstellt.',
  tryAgain: 'Erneut versuchen',

  notProved: 'Dieses Feld ist nicht als sicher bewiesen.',
  chordNotProved: 'Das goldene Feld ist nicht als sicher bewiesen.',
  couldBeMine: 'Es könnte eine Mine sein: Das Brett zeigt eine Verteilung, die zu allen Zahlen passt.',
  costsStar: 'Das kostet einen Stern.',
  costsTime: 'Das Spiel gilt nun als mit Hilfe gespielt.',
  tooTangledToForgive:
    'Die Stellung ist zu verzwickt, um zu sagen, ob du raten musst. Wenn du das Feld öffnest, kann es eine Mine sein.',
  openAnyway: 'Trotzdem öffnen',
  isDoubted: ({ mine }) => (mine ? 'könnte eine Mine sein' : 'könnte sicher sein'),

  howToTry: 'Tippen probiert eine Mine, dann ein sicheres Feld. Nichts öffnet sich.',
  numberBreaks: ({ tooMany }) => `Die rot unterlegte Zahl hätte zu ${tooMany ? 'viele' : 'wenige'} Minen.`,
  numbersBreak: 'Die rot unterlegten Zahlen gingen nicht auf.',
  countBreaks: ({ tooMany }) => `Das Brett hätte zu ${tooMany ? 'viele' : 'wenige'} Minen.`,
  isTried: ({ mine }) => (mine ? 'als Mine probiert' : 'als sicher probiert'),
  wouldBreak: ({ tooMany }) => `hätte zu ${tooMany ? 'viele' : 'wenige'} Minen`,
  undoTry: 'Letzten Versuch zurücknehmen',
  rubOut: 'Versuche ausradieren',
  rubbedOut: 'Versuche ausradiert',
};
