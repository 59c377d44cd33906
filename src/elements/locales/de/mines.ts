import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { AnalysisTexts } from '../../mine-board/analysis/en.js';
import type { BoardTexts } from '../../mine-board/locales/en.js';
import type { LossTexts } from '../../mine-board/loss/en.js';
import { refusals } from './refusals.js';
import { shared } from './shared.js';

const { counted, percent, plural } = formatsFor('de');

export const MINES = { one: 'Mine', other: 'Minen' };
const SIDES = ['oben links', 'oben', 'oben rechts', 'links', 'hier', 'rechts', 'unten links', 'unten', 'unten rechts'];
const GRADES = { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', fiendish: 'Teuflisch' };

export const are = (count: number, one: string, other: string): string => plural(count, { one, other });
export const minesOf = (count: number): string => counted(count, MINES);
export const cells = (count: number): string => counted(count, { one: 'Feld', other: 'Felder' });

export const mines: BoardTexts & LossTexts & AnalysisTexts = {
  ...shared,

  name: 'Minesweeper',
  keys: ({ open, flag, neighbours, nextNumber, pause }) =>
    `Pfeiltasten bewegen den Cursor. ${[open && `${open} öffnet`, flag && `${flag} setzt eine Flagge`, neighbours && `${neighbours} liest die Nachbarn vor`, nextNumber && `${nextNumber} sucht die nächste Zahl`, pause && `${pause} pausiert`].filter(Boolean).join(', ')}.`,
  alive: 'Am Leben',
  won: 'Bingo',
  lost: 'Tot',
  grade: ({ grade }) => GRADES[grade],
  stateAndGrade: ({ state, grade }) => `${state} · ${grade}`,
  forcedGuess: 'Raten nötig',
  minesLeft: ({ count }) => `${plural(count, MINES)} übrig`,
  dig: 'Öffnen',
  flag: 'Flagge',
  whatIf: 'Was wäre',
  odds: 'Risiko',
  zoomIn: 'Größer',
  zoomOut: 'Kleiner',
  fit: 'Alles',
  covered: 'verdeckt',
  flagged: 'Flagge',
  question: 'Fragezeichen',
  blank: 'leer',
  tooManyFlags: 'zu viele Flaggen',
  mine: 'Mine',
  hit: 'Mine, getroffen',
  wrong: 'falsche Flagge',
  start: 'hier beginnen',

  opened: ({ count }) => `${cells(count)} geöffnet`,
  openedOne: ({ cell }) => `Geöffnet: ${cell}`,
  marked: ({ cell, count }) => `Jetzt ${cell}, ${minesOf(count)} übrig`,
  unchanged: 'Keine Änderung',
  neighbours: ({ cells }) =>
    SIDES.flatMap((side, index) => (cells[index] ? `${side}: ${cells[index]}` : [])).join(', '),
  noUnfinished: 'Keine Zahl hat einen verdeckten Nachbarn',

  hitMine: 'Du hast eine Mine getroffen.',
  safeExisted: ({ count, percent }) =>
    `Das war geraten, mit ${percent} Risiko. Dabei ${are(count, 'war das Feld', 'waren die Felder')} mit Haken sicher.`,
  flagWasSafe: ({ percent }) => `Das war geraten, mit ${percent} Risiko. Dabei war ein Feld mit deiner Flagge sicher.`,
  noSafeExisted: ({ percent }) => `Pech: Kein Feld war sicher, und dein Risiko lag bei ${percent}.`,
  lostToCoinToss: 'Pech: Das war ein 50/50, das sich nie geklärt hätte.',
  lostToLongOdds: ({ percent, best }) =>
    `Du musstest raten, aber statt ${percent} Risiko hätte es auch ${best} gegeben.`,
  lostToShownMine: 'Die Zahlen zeigten, dass dort eine Mine lag.',
  lostToWrongFlag: 'Dein Chord ging auf eine Zahl mit einer falschen Flagge daneben.',
  showSafe: 'Warum?',

  dealing: 'Suche ein Brett, das ohne Raten lösbar ist …',
  playClassic: 'Klassisches Brett spielen',
  noGuessUnavailable: refusals.noGuessUnavailable,
  gradeUnavailable: refusals.gradeUnavailable,
  playGrade: ({ grade }) => `„${GRADES[grade]}“ spielen`,
  wasForced: 'Du musstest raten, also war das Feld sicher.',
  tooComplex: refusals.tooComplex(),
  impossiblePosition: refusals.impossiblePosition(),

  percent: ({ odds }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }) => `${percent} Minenrisiko`,
  isSafe: 'sicher',
  isMine: 'eindeutig eine Mine',
  isNext: 'nächster Zug',
  isGuess: 'beste Wahl',
  guessIsRinged: 'Die beste Wahl ist golden umrandet',
  isConflicting: 'im Widerspruch',
  cluesConflict: ({ count }) =>
    `Keine Verteilung passt ${are(count, 'zur umrandeten Zahl', 'zu den umrandeten Zahlen')}`,
  countConflicts: ({ count }) =>
    count
      ? `Die ${are(count, 'umrandete Zahl schließt', 'umrandeten Zahlen schließen')} diese Minenzahl aus`
      : 'Mehr Minen als verdeckte Felder',

  why: 'Warum dieses Feld?',
  whyButton: 'Warum',
  pickCell: 'Wähle ein verdecktes Feld.',
};
