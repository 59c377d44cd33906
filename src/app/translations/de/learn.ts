import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { LearnStrings } from '../../learn/en.js';
import { pegs } from './peg-lessons.js';

const formats = formatsFor('de');
const { number } = formats;
const counted = (count: number, one: string, other: string): string => formats.counted(count, { one, other });
const { fromNow } = datesFor('de');

const lessons: LearnStrings['lessons'] = {
  single: {
    name: 'Was eine Zahl sagt',
    about: 'Sie zählt die Minen ringsum',
    example: () => [
      'Eine Zahl zählt die Minen in den acht Feldern ringsum, auch über Eck. Die 1 mit dem Ⓐ hat also eine Mine, in einem der beiden gestreiften Felder.',
      'Auch Ⓑ ist eine 1 und berührt nur ein verdecktes Feld. Dieses Feld muss ihre Mine sein.',
      'Die Mine hat nun eine Flagge. Zurück zu Ⓐ: Sie berührt schon ihre eine Mine, also ist ihr anderes verdecktes Feld sicher.',
    ],
  },
  flags: {
    name: 'Flaggen und Chords',
    about: 'Viele Felder auf einmal öffnen',
    example: how => [
      `Ⓐ berührt nur ein verdecktes Feld, also ist es eine Mine. Eine Flagge markiert es und schützt es vor dem Öffnen. ${how.flag}`,
      `Ⓑ hat nun ihre eine Flagge, also sind die fünf Felder mit Haken sicher. Ein einziger Zug, Chord genannt, öffnet sie alle. ${how.chord}`,
      'Fünf Felder in einem Zug. Ein Chord vertraut deinen Flaggen: Ist eine falsch, öffnet er eine Mine.',
    ],
  },
  '1-1': {
    name: '1-1',
    about: 'Das dritte Feld ist sicher',
    example: () => [
      'Ⓐ liegt am Rand und berührt daher nur die beiden gestreiften Felder. Eines davon ist ihre Mine.',
      'Ⓑ berührt diese beiden und noch eines. Ihre einzige Mine liegt in den Streifen, also ist das dritte Feld sicher.',
      'Das gilt in jeder Richtung. Berühren alle verdeckten Felder einer 1 auch eine zweite 1, sind deren andere Felder sicher.',
    ],
  },
  '1-2': {
    name: '1-2',
    about: 'Eine Mine jenseits der 2',
    example: () => [
      'Ⓐ und Ⓑ teilen sich die beiden gestreiften Felder. Ⓐ ist eine 1, also liegt dort höchstens eine Mine.',
      'Ⓑ braucht zwei Minen, und die Streifen liefern nur eine. Also ist ihr drittes Feld eine Mine.',
      'Die andere Mine von Ⓑ muss in den Streifen liegen. Sie ist die eine Mine von Ⓐ, also ist das dritte Feld von Ⓐ sicher.',
    ],
  },
  '1-2-1': {
    name: '1-2-1',
    about: 'Minen gegenüber den Einsen',
    example: () => [
      'Ⓐ und Ⓑ bilden ein 1-2. Also liegt jenseits der 2 eine Mine und jenseits der 1 ein sicheres Feld.',
      'Auch Ⓒ und Ⓑ bilden ein 1-2, von der anderen Seite. Das ergibt eine zweite Mine.',
      'Merk es dir als Ganzes: An einer Wand verdeckter Felder liegen die Minen eines 1-2-1 gegenüber den Einsen. Die anderen Felder, die es berührt, sind sicher.',
    ],
  },
  '1-2-2-1': {
    name: '1-2-2-1',
    about: 'Minen gegenüber den Zweien',
    example: () => [
      'Ⓐ und Ⓑ bilden ein 1-2. Also liegt jenseits der 2 eine Mine und jenseits der 1 ein sicheres Feld.',
      'Ⓓ und Ⓒ bilden noch ein 1-2, von der anderen Seite. Das ergibt eine zweite Mine.',
      'Merk es dir als Ganzes: An einer Wand verdeckter Felder liegen die Minen eines 1-2-2-1 gegenüber den Zweien. Die anderen Felder, die es berührt, sind sicher.',
    ],
  },
  reduction: {
    name: 'Reduktion',
    about: 'Flaggen abziehen',
    example: () => [
      '2-3-2 ist kein Muster, das du kennst. Aber Ⓐ, Ⓑ und Ⓒ berühren alle die Flagge, haben also schon je eine Mine.',
      'Zieh diese Flagge von jeder Zahl ab. Die kleinen Ziffern zeigen, was sie noch brauchen: 1, 2 und 1.',
      'Es ist ein verstecktes 1-2-1. Die Minen liegen gegenüber von Ⓐ und Ⓒ, die anderen Felder an den drei Zahlen sind sicher.',
    ],
  },
  hole: {
    name: 'Löcher',
    about: 'Eine Zahl in der Wand',
    example: () => [
      'In dieser Wand ist ein Feld geöffnet: ein Loch. Ⓐ liegt davor und hat ihre Mine in einem der beiden gestreiften Felder.',
      'Ⓑ im Loch berührt beide gestreiften Felder und braucht nicht mehr Minen als Ⓐ. Also sind alle Felder dahinter sicher.',
    ],
  },
  pair: {
    name: 'Andere Paare',
    about: 'Zwei Zahlen vergleichen',
    example: () => [
      'Zwei Zahlen mit gemeinsamen Feldern lassen sich immer vergleichen. Ⓐ ist eine 1, also enthalten die gestreiften Felder höchstens eine Mine.',
      'Ⓑ ist eine 4. Sie braucht mindestens drei Minen außerhalb der Streifen und hat dort nur drei Felder. Alle sind Minen.',
      'Die vierte Mine von Ⓑ liegt in den Streifen. Sie ist die eine Mine von Ⓐ, also ist das andere Feld von Ⓐ sicher.',
    ],
  },
  chain: {
    name: 'Ketten',
    about: 'Drei Zahlen oder mehr',
    example: () => [
      'Hier klärt keine Zahl ein Feld, auch kein Paar. Aber die zwei Felder von Ⓐ enthalten eine Mine und die zwei von Ⓒ eine weitere.',
      'Ⓑ berührt alle vier Felder, also liegen ihre beiden Minen dort. Ihr fünftes Feld ist sicher.',
      'Siehst du es nicht, nimm an, ein Feld sei eine Mine, und denk das zu Ende. Hier würde Ⓑ drei Minen berühren, also kann das goldene Feld keine sein.',
    ],
  },
  count: {
    name: 'Minen zählen',
    about: 'Für das Endspiel',
    example: () => [
      'Die Zahlen erlauben hier zwei Lösungen: je eine Mine auf den goldenen Feldern oder nur eine auf dem Feld zwischen den vier Zahlen.',
      'Doch laut dem Zähler oben ist nur eine Mine übrig. Ⓐ braucht sie, in einem der beiden Felder mit ihrem Buchstaben.',
      'Für die anderen Felder bleibt keine Mine, also sind sie sicher. Sind nur wenige Felder übrig, schau auf den Zähler.',
    ],
  },
  guess: {
    name: 'Gut raten',
    about: 'Das kleinste Risiko wählen',
    example: () => [
      'Manchmal ist kein Feld sicher. Vergleiche dann die Risiken. Die drei Felder von Ⓐ teilen sich eine Mine: Das Risiko ist je 1 von 3, also 33 %.',
      'Der Zähler zeigt 3, also teilen sich die anderen 16 Felder zwei Minen: 1 von 8, also 13 %. Hier ist ein Feld, das keine Zahl berührt, die bessere Wahl.',
    ],
  },
  '50-50': {
    name: 'Ein echtes 50/50',
    about: 'Wenn Denken nicht hilft',
    example: () => [
      'Die gestreiften Felder enthalten eine Mine. Ⓐ und Ⓑ berühren beide Felder und verraten daher nicht, wo sie liegt.',
      'Dazu müsste eine Zahl nur eines der beiden berühren. Das tun nur die zwei Felder mit Flagge, und eine Mine zeigt nie eine Zahl.',
      'Es wird sich also nie klären. Rate bei einem echten 50/50, sobald du es siehst: Warten kostet nur Zeit.',
    ],
  },
  clicking: {
    name: 'Weniger klicken',
    about: 'Wann sich eine Flagge lohnt',
    example: () => [
      'Wer schnell spielt, klickt weniger. Diese fünf sicheren Felder einzeln zu öffnen, kann fünf Klicks kosten.',
      'Eine Flagge und ein Chord auf Ⓐ öffnen alle fünf, mit zwei Klicks.',
      'Hier aber bräuchte ein Chord auf Ⓐ zwei Flaggen und öffnete nur ein Feld: drei Klicks statt einem. Öffne es einfach und spar dir die Flaggen.',
    ],
  },
};

export const learn: LearnStrings = {
  lessons,
  pegs,
  groups: { first: 'Erste Schritte', patterns: 'Muster', deeper: 'Vertiefung', play: 'Gut spielen' },
  noSuchLesson: 'Unter dieser Adresse gibt es keine Lektion.',
  start: 'Start',
  isPassed: 'Bestanden',
  score: (right, of) =>
    of < 10 ? `${number(right)} von ${number(of)} richtig` : `${number(right)} der letzten ${number(of)}`,
  toPass: 'Ziel: drei in Folge',
  passed: 'Drei in Folge: Du hast diese Lektion bestanden.',
  costsMost: lesson => `„${lesson}“ kostet dich am meisten`,
  cost: (mistakes, losses) =>
    `${number(mistakes)} Fehler in deinen letzten Spielen${losses ? `, ${counted(losses, 'Spiel', 'Spiele')} verloren` : ''}`,

  example: (step, steps) => `Beispiel, ${number(step)} von ${number(steps)}`,
  back: 'Zurück',
  tryIt: 'Jetzt du',
  skipToDrills: 'Gleich üben',
  moreDrills: 'Weiter üben',
  nextLesson: 'Nächste Lektion',

  tutorial: {
    name: 'Dein erstes Brett',
    about: 'In einer Minute gelernt',
    stepOf: (step, steps) => `Schritt ${number(step)} von ${number(steps)}`,
    steps: {
      open: {
        task: 'Öffne das markierte Feld',
        text: 'Unter drei dieser Felder liegen Minen. Du gewinnst, wenn du alle anderen öffnest.',
      },
      flag: {
        task: 'Flagge auf die Mine',
        text: 'Eine Zahl zählt die Minen, die sie berührt. Die umrandete 1 berührt nur ein verdecktes Feld: ihre Mine.',
      },
      safe: {
        task: 'Öffne das sichere Feld',
        text: 'Diese 1 berührt schon ihre eine Mine, also ist ihr anderes Feld sicher.',
      },
      chord: {
        task: 'Chord auf der umrandeten 1',
        text: 'Auch diese 1 hat ihre Flagge. Ein Chord öffnet all ihre anderen Felder auf einmal.',
      },
      finish: {
        task: 'Finde das letzte sichere Feld',
        text: 'Zwei der verdeckten Felder sind Minen. Nutze die Zahlen und öffne das andere.',
      },
    },
    objections: {
      startThere: 'Im echten Spiel kannst du überall beginnen. Öffne hier das markierte Feld.',
      isMine: 'Das ist eine Mine, der Zug wird zurückgenommen. Die umrandete Zahl hat kein anderes Feld dafür.',
      isSafe: 'Das Feld ist sicher, die Flagge wird entfernt. Die umrandete Zahl hat ihre Mine woanders.',
      notTouched: 'Die umrandete Zahl berührt das Feld nicht, sagt also nichts darüber. Der Zug wird zurückgenommen.',
      keepFlag: 'Diese Flagge stimmt, also bleibt sie.',
      isFlagged: 'Das ist deine Flagge. Sie schützt die Mine vor dem Öffnen.',
      isOpen: 'Das Feld ist schon offen. Wähle ein verdecktes neben der umrandeten Zahl.',
      chordInstead: 'Das Feld ist sicher, wie die anderen um die umrandete 1. Öffne alle in einem Zug.',
      otherNumber: 'Probier den Chord auf der umrandeten 1.',
    },
    won: 'Gewonnen',
    onward: 'Alle sicheren Felder sind offen. Das ist das ganze Spiel. Steckst du mal fest, zeigt „Tipp“ den Weg.',
    firstLesson: 'Erste Lektion',
    play: 'Spielen',
  },

  puzzles: 'Die Leiter',
  levelOf: (level, levels) => `Level ${number(level)} von ${number(levels)}`,
  levelUp: level => `Du hast Level ${number(level)} erreicht.`,
  levelDown: level => `Du bist zurück auf Level ${number(level)}.`,
  run: {
    name: '3-Minuten-Sprint',
    best: best => (best ? `Rekord: ${number(best)} gelöst` : 'Stellungen gegen die Uhr'),
    ready: 'Bereit?',
    rules:
      'Öffne auf möglichst vielen Brettern ein sicheres Feld. Sie werden immer schwerer, und der dritte Fehler beendet den Sprint.',
    start: 'Start',
    standing: (solved, lives) => `${number(solved)} gelöst · ${number(lives)} Leben`,
    result: 'Zum Ergebnis',
    outOfTime: 'Die Zeit ist um',
    outOfLives: 'Das war der dritte Fehler',
    outcome: (solved, toBeat) =>
      `Du hast ${number(solved)} gelöst.${!toBeat ? '' : solved > toBeat ? ` Das schlägt deinen Rekord von ${number(toBeat)}.` : ` Dein Rekord ist ${number(toBeat)}.`}`,
    again: 'Noch mal',
  },

  mistakes: {
    name: 'Deine Fehler',
    due: count => `${counted(count, 'Stellung ist', 'Stellungen sind')} fällig`,
    looking: 'Suche läuft …',
    noneDue: 'Nichts ist fällig',
    about:
      'Öffnest du eine Mine, die an den Zahlen zu erkennen war, oder rätst du trotz eines sicheren Felds, landet die Stellung zum Lösen hier.',
    allLearnt: 'Du hast alle gelernt oder verworfen.',
    nextReturns: ms => `Die nächste kommt ${fromNow(ms)} wieder.`,
    returns: ms => `Diese kommt ${fromNow(ms)} wieder.`,
    learnt: 'Diese ist gelernt und kommt nicht wieder.',
    cannotShow: 'Diese Stellung lässt sich nicht zeigen',
    dismissed: 'Dieser Fehler kommt nicht wieder.',
    tip: (game, day, move, isSlip) =>
      `${game}, ${day}. ${
        {
          reveal: 'Du hast das umrandete Feld geöffnet, das nicht eindeutig sicher war.',
          chord: 'Dein Chord ging auf die umrandete Zahl, aber nicht alle Flaggen waren bewiesen.',
          sureMine: 'Du hast das umrandete Feld geöffnet, obwohl die Zahlen dort eine Mine zeigten.',
          far: 'Du hast anderswo geraten, dabei war ein Feld nahe der umrandeten Zahl sicher.',
          mine: 'Du hast nahe der umrandeten Zahl eine eindeutige Mine geöffnet.',
        }[move]
      }${isSlip ? ' War es ein Versehen, verwirf die Stellung.' : ''}`,
  },
};
