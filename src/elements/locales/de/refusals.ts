import type { Refusals } from '../refusals.js';

const GRADES: Record<string, string> = { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', fiendish: 'Teuflisch' };

const gradeName = (grade: string): string => `„${GRADES[grade] ?? grade}“`;

export const refusals: Refusals = {
  notWhole: ({ name, min, max, value }) => `${name} muss eine ganze Zahl von ${min} bis ${max} sein, nicht ${value}.`,
  notOneOf: ({ name, allowed, value }) => `${name} muss einer der Werte ${allowed.join(', ')} sein, nicht ${value}.`,
  notText: ({ name, value }) => `${name} muss Text sein, nicht ${value}.`,
  notList: ({ name, value }) => `${name} muss eine Liste sein, nicht ${value}.`,
  notObject: ({ name, value }) => `${name} muss ein Objekt sein, nicht ${value}.`,
  badRecord: () => 'Die Aufzeichnung des Spiels ist ungültig.',
  theRecord: () => 'Die Aufzeichnung',
  newerFormat: ({ what, found, known }) => `${what} hat Format ${found}; diese Version liest Format ${known}.`,
  twoSentences: ({ first, second }) => `${first} ${second}`,

  tooFewCells: () => 'Ein Brett braucht mindestens 2 Felder: eine Mine und ein freies Feld.',
  noClearCell: () => 'Eine Verteilung braucht mindestens ein freies Feld.',
  tooComplex: () =>
    'Die Stellung ist zu verzwickt, um sie genau zu berechnen. Öffne noch ein paar Felder und versuch es wieder.',
  impossiblePosition: () =>
    'Keine Verteilung passt zu dieser Stellung: Ihre Zahlen und die Minenzahl können nicht alle stimmen.',
  noGuessUnavailable: ({ width, height, mines }) =>
    `Kein Brett ${width}×${height}/${mines} gefunden, das von diesem Feld aus logisch lösbar ist. Versuch es mit mehr Platz, weniger Minen oder einem klassischen Brett.`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `Von diesem Feld aus wurde kein Brett ${width}×${height}/${mines} der Stufe ${gradeName(grade)} gefunden. Am nächsten kommt ${gradeName(nearest)}.`,
  noStart: () => 'Eine Verteilung braucht ein Startfeld, um eingestuft zu werden.',

  notAKey: ({ name, value }) => `${name} muss ein Zeichen, ein Tastenname wie F2 oder leer sein, nicht ${value}.`,
  keysNotJson: ({ name, value }) => `${name} muss JSON wie {"flag":["g"]} sein, nicht ${value}.`,
  keyTwice: ({ name, key, first, second }) => `${name} vergibt ${key} sowohl an ${first} als auch an ${second}.`,
  notEightMarks: ({ name, value }) =>
    `${name} muss aus acht Zeichen oder acht Wörtern mit Leerzeichen dazwischen bestehen, nicht aus ${value}.`,
};
