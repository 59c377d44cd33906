import type { Technique } from '../../../mines/explain/explanation.js';
import { formatsFor } from '../../../page/language.js';
import { shared } from './shared.js';
import { MINES, are, minesOf, cells } from './mines.js';
import type { Clue, Group, HintTexts, Places, SupposedCount } from '../../mine-board/assist/pages/en.js';
import { runsOf } from '../../../page/runs.js';

const { counted, list, number, plural } = formatsFor('de');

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

export const mineHints: HintTexts = {
  ...shared,
  isClue: 'Zahl des Tipps',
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
  undecided: 'Dieses Feld ist ungeklärt.',
  chanceIs: ({ percent }) => `Laut den Zahlen kann es sicher oder eine Mine sein. Das Risiko liegt bei ${percent}.`,
  safeWasOffered: 'Ein anderes Feld war eindeutig sicher, wie der nächste Schritt zeigt.',
  betterWasOffered: 'Es gab eine bessere Wahl.',
  isCoinToss: 'Kein anderer Zug kann es je klären, also musst du raten.',
  nothingCertain: 'Kein Feld ist eindeutig sicher.',
  bestGuess: ({ percent }) => `Die beste Wahl ist das golden umrandete Feld, mit ${percent} Minenrisiko.`,
  nothingProved: 'Kein Feld ist nachweislich sicher.',
  usualGuess: 'Liegen die Minen so dicht wie üblich, ist das golden umrandete Feld der beste Versuch.',
  countWouldSettle: ({ counts }) => `Eines wäre es, wenn der Minenzähler ${runsOf(counts, 'de')} zeigte.`,
  countWouldNotSettle: 'Auch die Minenzahl würde daran nichts ändern.',
  restMaySettle: 'Mit dem Rest des Bretts findet sich vielleicht eines.',
  chanceUnknown: 'Sein Risiko hängt von der Minenzahl ab, und die ist nicht bekannt.',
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
      ? `${The(clue)} hat schon ${minesOf(clue.number)}, also ${othersAre(others)} sicher.`
      : `${The(clue)} zählt null Minen, also sind alle zugehörigen Felder sicher.`,
  clueIsFull: ({ clue, need }) => `${The(clue)} braucht ${needed(clue, need)} und hat dafür nur ${cells(need)} übrig.`,
  cluesAreFull: 'Jede umrandete Zahl hat nur noch so viele Felder, wie sie Minen braucht.',
  pairSubset: ({ inner, outer, need, others, supposed }) =>
    `${The(inner)} braucht ${needed(inner, need)}, die nur in den Streifen liegen ${are(need, 'kann', 'können')}. ${The(outer)} zählt diese auch und braucht nur ${needed(outer, need)}, also ${othersAre(others, supposed)} sicher.`,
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
  wouldBeMet: ({ clue }) => `${The(clue)} hätte schon ${minesOf(clue.number)}.`,
  wouldBeFull: ({ clue, need }) => `${The(clue)} bräuchte ${needed(clue, need)} und hätte dafür nur ${cells(need)}.`,
  cannotBe: 'Aber das kann nicht sein.',
  clueOverflows: ({ clue, touches }) => `${The(clue)} hätte ${minesOf(touches)}, ist aber eine ${clue.number}.`,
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
