import type { Technique } from '../../../mines/explain/explanation.js';
import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { Clue, Group, MineTexts, Places, SupposedCount } from '../../mine-board/locales/en.js';
import { refusals } from './refusals.js';
import { shared } from './shared.js';

const { counted, list, number, percent, plural } = formatsFor('de');

const MINES = { one: 'Mine', other: 'Minen' };
const SIDES = ['oben links', 'oben', 'oben rechts', 'links', 'hier', 'rechts', 'unten links', 'unten', 'unten rechts'];
const GRADES = { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', fiendish: 'Teuflisch' };

const TECHNIQUES: Record<Technique, string> = {
  single: 'Eine Zahl',
  '1-1': 'Muster 1-1',
  '1-2': 'Muster 1-2',
  '1-2-1': 'Muster 1-2-1',
  '1-2-2-1': 'Muster 1-2-2-1',
  hole: 'Ein Loch',
  pair: 'Zwei Zahlen',
  chain: 'Eine Kette',
  count: 'Minen zählen',
};
/** More groups than this are added up from their badges. */
const MOST_GROUPS_LISTED = 6;

const are = (count: number, one: string, other: string): string => plural(count, { one, other });
const minesOf = (count: number): string => counted(count, MINES);
const cells = (count: number): string => counted(count, { one: 'Feld', other: 'Felder' });
const onlyCells = (count: number): string => (count ? `nur ${cells(count)}` : 'kein Feld');
const mineOrSafe = (mine: boolean): string => (mine ? 'eine Mine' : 'sicher');

/** A clue when it is first named. A number is feminine, so this serves as subject and as direct object. */
function the({ number, place, letter }: Clue, article = 'die'): string {
  if (!letter) return `${article} ${number}${place && ` in ${place}`}`;
  return place ? `${letter} (die ${number} in ${place})` : letter;
}
const The = (clue: Clue): string => the(clue, 'Die');
/** What a clue needs, which is “noch” once it touches a known mine. */
const needed = (clue: Clue, need: number): string => `${need < clue.number ? 'noch ' : ''}${minesOf(need)}`;
/** The verb comes first, as it does after “also”. */
const othersAre = (count: number, supposed = false): string =>
  supposed
    ? are(count, 'wäre ihr anderes Feld', 'wären ihre anderen Felder')
    : are(count, 'ist ihr anderes Feld', 'sind ihre anderen Felder');
const placed = ({ places, more }: Places): string => `${places.join('; ')}${more ? `; und ${number(more)} mehr` : ''}.`;
const minesRemain = (left: number): string => `${minesOf(left)} ${are(left, 'ist', 'sind')} übrig.`;

function groupsHold(groups: Group[], held: number): string {
  if (groups.length === 1) return `${The(groups[0].clue)} braucht ${number(held)} in den Feldern mit ihrem Buchstaben.`;
  const each =
    groups.length > MOST_GROUPS_LISTED ? [] : groups.map(({ clue, need }) => `${the(clue)} braucht ${number(need)}`);
  return `Die Felder mit Buchstaben enthalten ${number(held)}${each.length ? `: ${list(each)}` : ', die Summe der kleinen Ziffern'}.`;
}

const supposedCount = ({ left, supposed, groups, held }: SupposedCount): string =>
  `${minesRemain(left)}${supposed ? ` Die Annahme verbraucht ${number(supposed)}.` : ''}${groups.length ? ` ${groupsHold(groups, held)}` : ''}`;

export const mines: MineTexts = {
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
  tooTangledToForgive:
    'Die Stellung ist zu verzwickt, um zu sagen, ob du raten musst. Wenn du das Feld öffnest, kann es eine Mine sein.',
  openAnyway: 'Trotzdem öffnen',
  tooComplex: refusals.tooComplex(),
  impossiblePosition: refusals.impossiblePosition(),

  percent: ({ odds }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }) => `${percent} Minenrisiko`,
  isSafe: 'sicher',
  isMine: 'eindeutig eine Mine',
  isClue: 'Zahl des Tipps',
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
  isLettered: ({ letter, need }) => `${letter} ${need < 0 ? 'hat zu viele Minen' : `braucht ${number(need)}`}`,
  isSupposed: ({ order, mine }) => `als ${mine ? 'Mine' : 'sicher'} angenommen, Glied ${order}`,
  isUnproved: 'nicht bewiesen',

  startAnywhere: 'Öffne irgendein Feld. Das erste ist immer sicher.',
  startAtMark: ({ place, aloud }) => `Beginne beim markierten Feld${aloud ? `, ${place}` : ''}.`,
  lookHere: 'Es gibt ein sicheres Feld.',
  lookAtFlag: 'Eine deiner Flaggen ist falsch.',
  lookAt: ({ clues }) =>
    !clues.length
      ? 'Zähle die übrigen Minen.'
      : clues[0].place
        ? `Achte auf ${list(clues.map(clue => the(clue)))}.`
        : `Achte auf die ${are(clues.length, 'umrandete Zahl', 'umrandeten Zahlen')}.`,
  technique: ({ name }) => TECHNIQUES[name],

  why: 'Warum dieses Feld?',
  whyButton: 'Warum',
  pickCell: 'Wähle ein verdecktes Feld.',
  undecided: 'Dieses Feld ist ungeklärt.',
  chanceIs: ({ percent }) => `Laut den Zahlen kann es sicher oder eine Mine sein. Das Risiko liegt bei ${percent}.`,
  safeWasOffered: 'Ein anderes Feld war eindeutig sicher, wie der nächste Schritt zeigt.',
  betterWasOffered: 'Es gab eine bessere Wahl.',
  isCoinToss: 'Kein anderer Zug kann es je klären, also musst du raten.',
  nothingCertain: 'Kein Feld ist eindeutig sicher.',
  bestGuess: ({ percent }) => `Die beste Wahl ist das golden umrandete Feld, mit ${percent} Minenrisiko.`,
  guessIsForgiven: 'Doch dieses Spiel ist gnädig: Jedes Feld, das sicher sein kann, ist es auch.',
  flagIsUnproved: 'Deine Flagge darauf ist nicht bewiesen.',
  flagsUnproved: ({ count }) =>
    are(
      count,
      'Die Flagge mit „?“ ist nicht bewiesen und zählt daher nicht.',
      'Die Flaggen mit „?“ sind nicht bewiesen und zählen daher nicht.',
    ),

  flagsSetAside: ({ count }) =>
    `Die ${are(count, 'Flagge mit „?“ zählt', 'Flaggen mit „?“ zählen')} für diesen Beweis nicht.`,

  foundSafe: ({ count }) =>
    are(count, 'Das Feld mit grünem Haken ist sicher.', 'Die Felder mit grünem Haken sind sicher.'),
  foundMines: ({ count }) => are(count, 'Das rote Feld ist eine Mine.', 'Die roten Felder sind Minen.'),
  foundWrongFlag: ({ count }) => `Die ${are(count, 'Flagge mit Haken ist', 'Flaggen mit Haken sind')} falsch.`,
  safeAt: places => `Sicher: ${placed(places)}`,
  minesAt: places => `${plural(places.places.length, MINES)}: ${placed(places)}`,
  sharedAt: places => `Gestreift: ${placed(places)}`,
  cellsAt: places => `Es liegt in ${placed(places)}`,

  clueIsMet: ({ clue, others }) =>
    clue.number
      ? `${The(clue)} berührt schon ${minesOf(clue.number)}, also ${othersAre(others)} sicher.`
      : `${The(clue)} ist leer, berührt also keine Mine.`,
  clueIsFull: ({ clue, need }) => `${The(clue)} braucht ${needed(clue, need)} und hat dafür nur ${cells(need)} übrig.`,
  cluesAreFull: 'Jede umrandete Zahl hat nur noch so viele Felder, wie sie Minen braucht.',
  pairSubset: ({ inner, outer, need, others, supposed }) =>
    `${The(inner)} braucht ${needed(inner, need)}, die nur in den Streifen liegen ${are(need, 'kann', 'können')}. ${The(outer)} berührt diese auch und braucht nur ${needed(outer, need)}, also ${othersAre(others, supposed)} sicher.`,
  pairOverlap: ({ lesser, greater, limit, need, clears, others, supposed }) =>
    `${The(lesser)} braucht ${needed(lesser, limit)}, die Streifen enthalten also höchstens ${number(limit)}. ${The(greater)} braucht ${needed(greater, need)}, also ${othersAre(need - limit, supposed)} ${are(need - limit, 'eine Mine', 'Minen')}${
      clears
        ? `, der Rest liegt in den Streifen. Das erfüllt ${lesser.letter}, also ${othersAre(others, supposed)} sicher.`
        : '.'
    }`,
  oneTwoOne: ({ clues: [a, b, c] }) =>
    `${The(b)} braucht ${needed(b, 2)} in ihren 3 Feldern. ${The(a)} und ${the(c)} brauchen nur je 1, also liegen die Minen nicht nebeneinander, sondern außen. Das erfüllt alle drei Zahlen.`,
  oneTwoTwoOne: ({ clues: [a, b, c, d] }) =>
    `${The(b)} braucht ${needed(b, 2)}, doch ${the(a)} erlaubt in den gemeinsamen Feldern nur 1. Also liegt eine Mine gegenüber von ${the(c, 'der')}. Genauso erzwingen ${c.letter} und ${the(d)} eine gegenüber von ${b.letter}. Das erfüllt alle vier Zahlen.`,

  suppose: ({ mine }) => `Angenommen, das goldene Feld wäre ${mineOrSafe(mine)}.`,
  followSupposition: 'Geh weiter und sieh, was daraus folgt.',
  wouldFollow: ({ safe, mined }) =>
    `Dann ${are(safe + mined, 'wäre das goldene Feld', 'wären die goldenen Felder')} ${!mined ? 'sicher' : safe ? 'wie markiert' : are(mined, 'eine Mine', 'Minen')}.`,
  wouldBeMet: ({ clue }) => `${The(clue)} würde schon ${minesOf(clue.number)} berühren.`,
  wouldBeFull: ({ clue, need }) => `${The(clue)} bräuchte ${needed(clue, need)} und hätte dafür nur ${cells(need)}.`,
  cannotBe: 'Aber das kann nicht sein.',
  clueOverflows: ({ clue, touches }) =>
    `${The(clue)} würde ${minesOf(touches)} berühren, ist aber eine ${clue.number}.`,
  clueFallsShort: ({ clue, need, room }) =>
    `${The(clue)} bräuchte ${needed(clue, need)}, hätte aber ${onlyCells(room)} dafür.`,
  pairFallsShort: ({ lesser, greater, limit, need, room }) =>
    `${The(lesser)} bräuchte ${needed(lesser, limit)}, die Streifen enthalten also höchstens ${number(limit)}. ${The(greater)} bräuchte ${needed(greater, need)}, hätte aber ${onlyCells(room)} außerhalb der Streifen.`,
  supposing: ({ mine, clue, tooMany }) =>
    `Wäre das Feld ${mineOrSafe(mine)}, hätte ${the(clue)} am Ende zu ${tooMany ? 'viele' : 'wenige'} Minen.`,
  supposingFails: ({ mine }) => `Wäre das Feld ${mineOrSafe(mine)}, wären nicht alle Zahlen erfüllbar.`,
  manyClues: ({ count }) =>
    `Verteile Minen so auf die gestreiften Felder, dass alle ${count} Zahlen mit Buchstaben erfüllt sind: Jede Lösung führt zu diesem Ergebnis.`,

  countAllFound: 'Alle Minen sind gefunden.',
  countAllMines: ({ left, groups }) =>
    `${minesRemain(left)} ${groupsHold(groups, left)} Für die anderen Felder bleibt keine.`,
  countFillsRest: ({ left, groups, held }) =>
    groups.length
      ? `${minesRemain(left)} ${groupsHold(groups, held)} Es ${are(left - held, 'bleibt', 'bleiben')} ${number(left - held)}, bei nur ${counted(left - held, { one: 'Feld', other: 'Feldern' })} ohne Buchstaben.`
      : `${minesRemain(left)} Dafür gibt es nur ${cells(left)}.`,
  countOverflows: count =>
    `${supposedCount(count)} Das macht ${number(count.supposed + count.held)}, und das ist zu viel.`,
  countFallsShort: count => {
    const rest = count.left - count.supposed - count.held;
    return `${supposedCount(count)} Es ${are(rest, 'bleibt', 'bleiben')} ${number(rest)}, doch dafür gibt es ${onlyCells(count.room)}.`;
  },
  countDecides: ({ left }) =>
    `${minesRemain(left)} Platziere sie so, dass die Zahlen mit Buchstaben erfüllt sind: Jede Lösung führt zu diesem Ergebnis.`,
  counterDiffers: ({ counter, unproved, unflagged, setAside }) =>
    `Der Zähler zeigt ${number(counter)}, aber er ${[
      unproved &&
        `zieht ${number(unproved)} ${setAside ? 'hier ignorierte' : 'unbewiesene'} ${are(unproved, 'Flagge', 'Flaggen')} ab`,
      unflagged && `zählt ${number(unflagged)} eben gefundene ${plural(unflagged, MINES)} ohne Flagge mit`,
    ]
      .filter(Boolean)
      .join(' und ')}.`,
};
