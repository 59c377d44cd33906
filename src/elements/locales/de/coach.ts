import { formatsFor } from '../../../page/language.js';
import type { CoachWords } from '../../../coach/en.js';

const formats = formatsFor('de');
const { list, number, percent, plural } = formats;
const counted = (count: number, one: string, other: string): string => formats.counted(count, { one, other });
const are = (count: number, one: string, other: string): string => plural(count, { one, other });
const clickCount = (count: number): string => counted(count, 'Klick', 'Klicks');

const CLICKS = ['Klick', 'Mittelklick', 'Rechtsklick'];

export const coach: CoachWords = {
  tips: {
    single: {
      mine: 'Such eine 1, die nur ein verdecktes Feld berührt, eine 2 mit nur zweien und so weiter. Felder mit Flagge zählen mit.',
      safe: 'Such eine 1, die schon eine Flagge berührt, oder eine 2 mit zweien. Ihre anderen Felder sind sicher.',
    },
    flags: {
      mine: 'Such eine 1, die nur ein verdecktes Feld berührt, oder eine 2 mit nur zweien.',
      clicks: 'Setz eine Flagge auf eine Mine. Mach dann einen Chord auf der Zahl, die alle markierten Felder berührt.',
    },
    '1-1': {
      safe: 'Such eine 1, deren verdeckte Felder alle eine zweite 1 berühren. Die anderen Felder der zweiten sind sicher.',
    },
    '1-2': {
      mine: 'Such eine 1 und eine 2 mit gemeinsamen Feldern. Hat die 2 nur ein Feld für sich, ist es eine Mine.',
      safe: 'Such eine 1 und eine 2 mit gemeinsamen Feldern. Hat die 2 nur ein Feld für sich, ist sicher, was nur die 1 berührt.',
    },
    '1-2-1': {
      safe: 'Such 1-2-1 in einer Zeile oder Spalte. Das Feld gegenüber der 2 ist sicher.',
      mine: 'Such 1-2-1 in einer Zeile oder Spalte. Die Minen liegen gegenüber den Einsen.',
    },
    '1-2-2-1': {
      safe: 'Such 1-2-2-1 in einer Zeile oder Spalte. Die Felder gegenüber den Einsen sind sicher.',
      mine: 'Such 1-2-2-1 in einer Zeile oder Spalte. Die Minen liegen gegenüber den Zweien.',
    },
    reduction: { safe: 'Zieh von jeder Zahl die Flaggen ab, die sie berührt. Such dann ein 1-1 oder 1-2.' },
    hole: {
      safe: 'Such eine Zahl in einer Wand. Braucht sie so viele Minen wie die davor und berührt all deren Felder, sind ihre übrigen sicher.',
    },
    pair: {
      safe: 'Such zwei Zahlen mit gemeinsamen Feldern. Wie viele Minen können dort liegen, und was bleibt für den Rest?',
    },
    chain: {
      safe: 'Du brauchst drei Zahlen. Nimm an, ein Feld sei eine Mine, und prüfe, ob eine Zahl dann zu viele oder zu wenige Minen hat.',
    },
    count: { safe: 'Der Zähler oben zeigt die übrigen Minen. Addiere, was die Zahlen brauchen, und sieh, was bleibt.' },
    guess: {
      guess:
        'Miss ein Feld an seiner schlimmsten Zahl: 1 Mine in 3 Feldern heißt 1 von 3. Ohne Zahl vergleich den Zähler mit allen Steinen.',
    },
    '50-50': {
      'coin-toss':
        'Such zwei Felder, die sich eine Mine teilen und die keine Zahl je unterscheiden kann. Öffne eines davon.',
    },
    clicking: {
      clicks:
        'Flagge, Chord und Öffnen kosten je einen Klick. Nimm den Chord, der am meisten spart, solange einer etwas spart.',
    },
  },
  drill: {
    name: 'Minesweeper-Übungen',
    progress: (step, steps) => `${step} von ${steps}`,
    minesLeft: count => `Übrige Minen: ${count}`,
    flag: 'Flagge',
    result: 'Ergebnis ansehen',
    score: (right, count) => `${right} von ${count} richtig`,
    again: 'Noch einmal',
    share: 'Ergebnis teilen',
    copied: 'Die Zeile ist kopiert.',
    copyIt: 'Markiere die Zeile, um sie zu kopieren.',
    badPosition: position => `Stellung ${position} wird ausgelassen.`,
    nothingProvable: 'Sie hat kein Feld, das sich beweisen lässt.',
  },
  next: 'Weiter',
  showMe: 'Zeigen',
  showAnswer: 'Lösung zeigen',
  why: 'Warum?',
  gestures: {
    touch: tapOpens => ({
      reveal: tapOpens ? 'Zum Öffnen tippst du ein Feld an.' : 'Zum Öffnen hältst du ein Feld gedrückt.',
      flag: tapOpens ? 'Für eine Flagge hältst du das Feld gedrückt.' : 'Für eine Flagge tippst du das Feld an.',
      chord: 'Für einen Chord tippst du die Zahl an.',
    }),
    mouse: ({ reveal, flag, chord }) => ({
      reveal: `Ein ${CLICKS[reveal]} auf ein Feld öffnet es.`,
      flag: `Ein ${CLICKS[flag]} auf ein Feld setzt eine Flagge.`,
      chord: `Ein ${CLICKS[chord]} auf die Zahl löst den Chord aus.`,
    }),
    keyboard: (open, flag) => ({
      reveal: `Geh mit den Pfeiltasten auf ein Feld und öffne es mit ${open}.`,
      flag: `Geh auf ein Feld und setz mit ${flag} eine Flagge.`,
      chord: `Geh auf die Zahl und drück ${open} für den Chord.`,
    }),
  },
  marks: {
    safe: 'sicher',
    mine: 'Mine',
    striped: 'gestreift',
    ringed: 'umrandet',
    chosen: 'deine Wahl',
    played: 'dein Zug',
    target: 'zu öffnen',
    best: 'golden umrandet',
    supposed: 'golden, als Mine angenommen',
    supposedSafe: 'golden, als sicher angenommen',
    possible: 'als Mine angenommen',
    possiblySafe: 'als sicher angenommen',
    lettered: (letter, need) => (need ? `${letter}, braucht noch ${need}` : letter),
    grouped: letter => `ein Feld von ${letter}`,
    risk: odds => `${percent(odds)} Minenrisiko`,
    click: (order, move) => `Klick ${order}, ${{ reveal: 'Öffnen', flag: 'Flagge', chord: 'Chord' }[move]}`,
  },
  markAt: (mark, row, column) => `Zeile ${row}, Spalte ${column}: ${mark}.`,
  tasks: {
    safe: 'Öffne ein sicheres Feld',
    mine: 'Flagge auf eine Mine',
    guess: 'Öffne das sicherste Feld',
    'coin-toss': 'Finde das echte 50/50',
  },
  openInClicks: clicks => `Öffne die markierten Felder mit ${clickCount(clicks)}`,
  clicksSoFar: clicks => `Bisher ${clickCount(clicks)}.`,
  isFlagged: 'Dieses Feld hat eine Flagge, und die kann falsch sein. Entferne sie, um es zu öffnen.',
  wouldOpen: 'Das würde das Feld öffnen, aber hier sollst du eine Flagge setzen.',
  onlyTargets: 'Das würde ein nicht markiertes Feld öffnen und wurde daher nicht gespielt.',
  risksAreRough: 'Das ist eine Faustregel; die Prozente sind genau.',
  roughRisks: {
    best: (mines, cells) =>
      `Die schlimmste Zahl am goldenen Ring braucht nur ${counted(mines, 'Mine', 'Minen')} in ${counted(cells, 'Feld', 'Feldern')}.`,
    bestAway: (mines, cells) =>
      `Ein goldenes Feld berührt keine Zahl, und das Brett hat ${counted(mines, 'Mine', 'Minen')} in ${counted(cells, 'Feld', 'Feldern')}.`,
    yours: (mines, cells) =>
      `Eine Zahl an deinem Feld braucht ${counted(mines, 'Mine', 'Minen')} in ${counted(cells, 'Feld', 'Feldern')}.`,
    yoursAway: (mines, cells) =>
      `Dein Feld berührt keine Zahl, aber das Brett hat ${counted(mines, 'Mine', 'Minen')} in ${counted(cells, 'Feld', 'Feldern')}.`,
  },
  verdicts: {
    shown: 'Die Lösung',
    safe: {
      right: 'Richtig: Es ist sicher',
      wrong: 'Das Feld ist eine Mine',
      unproved: 'Das könnte eine Mine sein',
      others: count =>
        count
          ? `Auch ${are(count, 'das andere Feld mit Haken war', 'die anderen Felder mit Haken waren')} sicher.`
          : 'Es war das einzige sichere Feld.',
      answers: count => `${are(count, 'Das Feld mit Haken war', 'Die Felder mit Haken waren')} sicher.`,
      counterexample:
        'Die gestrichelten Felder zeigen, wie die Minen liegen könnten. Das passt zu allen Zahlen, und dein Feld (golden) wäre eine Mine.',
    },
    mine: {
      right: 'Richtig: Es ist eine Mine',
      wrong: 'Das Feld ist sicher',
      unproved: 'Das könnte sicher sein',
      others: count =>
        count
          ? `Auch ${are(count, 'das andere rote Feld ist eine Mine', 'die anderen roten Felder sind Minen')}.`
          : 'Nur diese eine ließ sich beweisen.',
      answers: count => are(count, 'Das rote Feld ist eindeutig eine Mine.', 'Die roten Felder sind eindeutig Minen.'),
      counterexample:
        'Die gestrichelten Felder zeigen, wie die Minen liegen könnten. Das passt zu allen Zahlen, und dein Feld (golden) wäre sicher.',
    },
    guess: {
      right: 'Gut geraten',
      wrong: 'Ein anderes war sicherer',
      good: odds =>
        `Dein Risiko lag bei ${percent(odds)}. Jedes verdeckte Feld zeigt sein Risiko, die besten sind golden umrandet.`,
      bad: odds => `Dein Risiko lag bei ${percent(odds)}.`,
      answer: odds => `Jedes verdeckte Feld zeigt sein Risiko. Das kleinste ist ${percent(odds)}, golden umrandet.`,
    },
    'coin-toss': {
      right: 'Richtig: Das ist das 50/50',
      wrong: 'Das ist nicht das 50/50',
      good: () => 'Keine Zahl könnte die beiden umrandeten Felder je unterscheiden, also blieb nur Raten.',
      bad: odds =>
        odds === 0.5
          ? 'Auch hier sind es 50 % Risiko, aber weitere Züge können das ändern.'
          : `Das Risiko liegt hier bei ${percent(odds)}.`,
      answer: () => 'Das 50/50 sind die beiden golden umrandeten Felder: Keine Zahl könnte sie je unterscheiden.',
    },
    clicks: {
      right: clicks => `Richtig: ${clickCount(clicks)}`,
      good: 'Kein Klick war verschenkt.',
      slow: (clicks, fewest) => `${clickCount(clicks)}, es geht mit ${number(fewest)}`,
      way: ({ flag, chord, reveal }) =>
        `Folge den kleinen Ziffern: ${list([
          are(flag, 'Flagge auf das rote Feld', 'Flaggen auf die roten Felder'),
          are(chord, 'Chord auf der umrandeten Zahl', 'Chords auf den umrandeten Zahlen'),
          ...(reveal ? [`${are(reveal, 'das Feld', 'die Felder')} mit Haken öffnen`] : []),
        ])}.`,
    },
  },
  noTip: 'Hier gibt es keine Tipps. Jedes beweisbar sichere Feld ist richtig.',
};
