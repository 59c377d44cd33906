import { formatsFor } from '../../../page/language.js';
import type { FileRefusals } from '../refusals.js';

const { counted, number, plural } = formatsFor('de');

const cellCount = (count: number): string => counted(count, { one: 'Feld', other: 'Felder' });
const rowCount = (count: number): string => counted(count, { one: 'Reihe', other: 'Reihen' });

export const fileRefusals: FileRefusals = {
  badBoard: () => 'Das Brett ist nicht lesbar.',
  badPosition: () => 'Die Stellung ist nicht lesbar.',
  badReplay: () => 'Das Replay ist nicht lesbar.',
  fileTooLarge: ({ mb, limit }) => `Die Datei hat ${number(mb)} MB; die Grenze liegt bei ${number(limit)} MB.`,
  emptyFile: () => 'Die Datei ist leer.',
  notUtf8: () => 'Das ist kein Text in einer bekannten Kodierung. Speichere die Datei als UTF-8.',
  tooLongForBoard: () => 'Der Inhalt ist viel zu lang für ein Brett, dessen Breite und Höhe je 1 bis 255 betragen.',

  line: ({ line }) => `Zeile ${line}`,
  row: ({ row }) => `Reihe ${row}`,
  rowOfLine: ({ line, row }) => `Zeile ${line} (Reihe ${row})`,
  byte: ({ byte }) => `Byte ${byte}`,
  theWidth: () => 'Die Breite',
  theHeight: () => 'Die Höhe',
  widthAt: ({ place }) => `${place}: Die Breite`,
  heightAt: ({ place }) => `${place}: Die Höhe`,
  minesAt: ({ place }) => `${place}: Die Minenzahl`,

  noRows: () => 'Es gibt keine Reihe aus * und . darin.',
  strayInGrid: ({ place, mark }) => `${place} enthält ${mark}; erlaubt sind * für eine Mine und . für ein freies Feld.`,
  raggedGrid: ({ place, cells, width }) => `${place} hat ${cellCount(cells)}, die erste Reihe aber ${number(width)}.`,
  positionAsBoard: () => 'Das ist eine .mine-Stellung, die nicht angibt, wo die Minen liegen.',
  unknownFormat: ({ place }) =>
    `${place} ist weder eine Reihe aus * und . noch der Anfang eines anderen lesbaren Formats.`,
  rowNumbers: ({ place }) => `${place} und die folgenden beginnen mit Nummern der Reihen. Entferne diese.`,
  numbersButNoMine: ({ place }) =>
    `${place} enthält Zahlen, aber es gibt keine Mine. Eine Mine ist *, X oder M; eine Ziffer ist ein freies Feld.`,
  spacesAsCells: ({ place }) =>
    `${place} nutzt wohl Leerzeichen für freie Felder. Von versehentlichen sind sie nicht zu unterscheiden. Schreib stattdessen . oder 0.`,

  mbfHeaderCut: ({ end, header }) => `Die Datei endet bei Byte ${end}, noch in den ${header} Bytes des MBF-Headers.`,
  mbfLength: ({ mines, length, end }) =>
    `Als MBF ist die Datei zu ${end < length ? 'kurz' : 'lang'}: Ihr Header nennt ${counted(mines, { one: 'Mine', other: 'Minen' })} in ${length} Bytes, doch sie endet bei Byte ${end}.`,
  mineOffBoard: ({ place, x, y, width, height }) =>
    `${place}: Die Mine bei ${x},${y} liegt außerhalb des Bretts ${width}×${height}, dessen Felder von 0,0 bis ${width - 1},${height - 1} reichen.`,
  mineTwice: ({ place, x, y }) => `${place}: Die Mine bei ${x},${y} ist doppelt aufgeführt.`,

  tathamId: () => 'Das ist eine Spiel-ID aus Tathams Mines.',
  tathamSave: () => 'Das ist ein Spielstand aus Tathams Rätseln.',
  boardLink: () => 'Das ist ein Link mit b= und m=.',
  noBoardInLink: () => 'Dieser Link enthält kein Brett. Speichere das Spiel dort als Datei und öffne diese.',
  badGameId: () => 'Erwartet wird etwas wie 9x9:4,4,m und danach Hex-Ziffern.',
  onlyASeed: () =>
    'Darin steht nur ein Seed, aber keine Mine. Öffne dort ein erstes Feld und kopiere dann die Spiel-ID oder speichere neu.',
  otherDigits: ({ width, height, digits, found }) =>
    `Ein Brett ${width}×${height} braucht ${counted(digits, { one: 'Ziffer', other: 'Ziffern' })}, nicht ${number(found)}.`,
  startIsMined: () => 'Das erste Feld ist eine Mine, also muss eine Ziffer falsch sein.',
  noSuchLine: ({ key }) => `Die Zeile ${key} fehlt.`,
  otherPuzzle: () => 'Das Spiel darin ist nicht Mines.',
  strayInLink: ({ mark }) => `Sein m enthält ${mark}; erlaubt sind dort 0 bis 9 und a bis v.`,

  noPositionHeader: () => 'Es fehlt eine Zeile BREITExHÖHExMINEN in ganzen Zahlen, etwa 9x9x10.',
  rowsPromised: ({ place, height, rows }) =>
    `${place} nennt ${rowCount(height)}, aber es ${plural(rows, { one: 'folgt', other: 'folgen' })} ${number(rows)}.`,
  strayInPosition: ({ place, mark }) =>
    `${place} enthält ${mark}; ein Feld ist 0 bis 8, H für verdeckt oder F für Flagge.`,
  raggedPosition: ({ place, cells, width }) => `${place} hat ${cellCount(cells)}, aber das Brett ist ${width} breit.`,

  notRawvf: () =>
    'Es ist weder AVF, EVF 2 bis 4, RMV noch MVF ab Clone 0.97, und ohne die Zeile „Board:“ auch kein RAWVF.',
  inFormat: ({ format }) => `Es ist eine ${format}-Datei.`,
  cutShort: ({ end }) => `Die Datei ist unvollständig oder beschädigt: Nach Byte ${end} fehlt etwas.`,
  unknownEvent: ({ place, code }) => `${place} beginnt ein Ereignis vom Typ ${code}, das sich nicht abspielen lässt.`,
  unknownEdition: () => 'Die Datei stammt aus einer anderen Clone-Version als 0.97, 2006 und 2007.',
  theVersion: () => 'Die Version',
  theCellSize: () => 'Die Feldgröße',
  tooFewRows: ({ height, rows }) => `Height ist ${height}, aber das Brett hat nur ${rowCount(rows)}.`,
  tooManyRows: ({ place, height }) => `${place} ist eine Reihe, aber Height ist nur ${height}.`,
  otherWidth: ({ place, cells, width }) => `${place} hat ${cellCount(cells)}, aber Width ist ${width}.`,
  otherMines: ({ stated, mines }) => `Mines ist ${stated}, aber das Brett hat ${mines}.`,
  clickWithoutPlace: ({ place }) =>
    `${place} enthält einen Klick ohne Position; am Ende sollte etwas wie (40 24) stehen.`,
  foreignRules: ({ option }) => `Es wurde mit „${option}“ gespielt, also nicht nach den üblichen Minesweeper-Regeln.`,
  doesNotWin: () =>
    'Laut Datei wurde das Spiel gewonnen, doch ihre Ereignisse führen nicht zum Sieg. Vielleicht ist sie unvollständig oder nutzt andere Regeln.',
  stopsShort: () =>
    'Die Datei ist unvollständig: Ihre Ereignisse enden vor der angegebenen Zeit, und das Spiel ist nicht vorbei.',
  tooManyMoves: ({ limit }) => `Das Replay hat mehr als die erlaubten ${number(limit)} Züge.`,
  nothingToWrite: () => 'In diesem Spiel wurde kein Feld geöffnet, also gibt es kein Replay.',
  tooLongToWrite: () => 'Ein Replay fasst ein Spiel von höchstens 49 Tagen.',
  nothingOpened: () => 'Kein Ereignis darin öffnet ein Feld.',
};
