import { formatsFor } from '../../../page/language.js';
import type { PegReason } from '../../../pegs/reasons/explain.js';
import type { HintTexts } from '../../peg-board/assist/pages/en.js';
import { shared } from './shared.js';

const { counted, list, number } = formatsFor('de');

const NAMES: Record<PegReason, string> = {
  'two-ways': 'Zwei Wege',
  'only-way': 'Einziger Weg',
  loop: 'Keine Schleifen',
  'early-end': 'Nicht zu früh',
  doors: 'Türen',
  colours: 'Schachbrett',
  'dead-end': 'Sackgasse',
  split: 'Zerteilt',
  fork: 'Gabelung',
  ready: 'Bereit',
  harmless: 'Harmlos',
  'goes-first': 'Kommt zuerst',
  'has-enough': 'Hat genug',
  'needs-all': 'Braucht alle',
  'only-way-in': 'Einziger Zugang',
  'each-first': 'Beide zuerst',
  circle: 'Keine Kreise',
  'what-if': 'Was wäre, wenn',
  spoiled: 'Verdorben',
  'cut-off': 'Abgeschnitten',
  elimination: 'Der Rest verliert',
  search: 'Suche',
};

/** In the accusative, where one and many have the same form. */
const neighbours = (count: number): string => `${number(count)} Nachbarn`;
const ALTERNATES = 'Ein Pfad wechselt stets zwischen Steinen mit und ohne Punkt.';

export const pegHints: HintTexts = {
  ...shared,
  reason: ({ reason }) => NAMES[reason],
  // With no article, it fits every case.
  pegAt: ({ place }) => `Stein (${place})`,
  areaAt: ({ places, more }) =>
    `Die umrandeten Steine liegen in ${places.join('; ')}${more ? `; und ${number(more)} mehr` : ''}.`,

  lookHere: 'Achte zuerst auf die umrandeten Steine.',
  aboutArrows: 'Ein Pfeil zeigt von einem Stein auf einen, der nach ihm kommen muss.',
  wrongMarks: ({ count }) =>
    count > 1
      ? `${number(count)} deiner Notizen sind falsch und zählen nicht.`
      : 'Eine deiner Notizen ist falsch und zählt nicht.',
  anotherWrongMark: 'Noch eine Notiz ist falsch: Frag noch einmal, um zu sehen, warum.',
  bySearch: 'Kein kurzer Beweis liefert hier einen Zug, aber eine Suche findet einen, der gewinnt.',
  allWin: 'Egal, welchen Stein du als Nächstes wendest: Du kannst noch gewinnen.',
  restWin: 'Jeder andere Zug verliert. Mit jedem der umrandeten Steine kannst du noch gewinnen.',
  nextFlips: 'Dann kämen nur die umrandeten Steine als Nächstes in Frage.',
  supposeNext: ({ pegs: [a, b] }) => `Angenommen, du wendest ${b} nach ${a}.`,
  wrongMark: ({ pegs: [a, b] }) =>
    `Deine Notiz, die ${a} und ${b} betrifft, ist falsch und wird ausradiert. Hier ist der Grund.`,
  isReady: ({ peg }) => `${peg} hat genau die nötigen weißen Nachbarn. Warten kann nur schaden.`,
  isHarmless: ({ peg }) => `Neben ${peg} liegt keine schwarze Zahl, also verdirbt dieser Zug nichts.`,
  goesFirst: ({ peg }) => `${peg} muss vor jeder schwarzen Zahl daneben kommen, also verdirbt dieser Zug nichts.`,
  isLinked: ({ peg }) => `Die gezeichnete Linie vom Pfad zu ${peg} stimmt.`,
  isLeft: ({ peg }) => `Jeder andere Zug verliert, also bleibt ${peg}.`,
  lostBy: ({ flip, peg }) => `Verloren war es in Zug ${number(flip)}, als ${peg} weiß wurde. So sah das Brett da aus.`,
  supposeFlip: ({ peg }) => `Angenommen, du wendest ${peg}.`,
  lostBySearch: 'Kein kurzer Beweis zeigt den Grund, aber eine Suche findet von hier keine Lösung.',

  endsAt: ({ peg }) => `${peg} hat nur einen Weg, also muss der Pfad dort enden.`,
  twoWaysStep: ({ pegs }) =>
    `${list(pegs)} ${pegs.length > 1 ? 'haben nur je' : 'hat nur'} zwei Wege. Der Pfad muss hinein und hinaus, nutzt also beide.`,
  fullStep: ({ pegs }) =>
    pegs.length > 1
      ? `${list(pegs)} haben je zwei Linien, also sind ihre anderen Wege gesperrt.`
      : `${pegs[0]} hat schon zwei Linien, also sind seine anderen Wege gesperrt.`,
  onlyWayOnStep: ({ pegs: [a] }) => `Von ${a} führt für den Pfad nur ein Weg weiter.`,
  onlyWayToEndStep: ({ pegs: [a] }) => `Nur ein Weg führt zu ${a}, also endet der Pfad über diesen.`,
  goesOnStep: ({ pegs: [a] }) => `Der Pfad verlässt ${a} über die Linie, also sind die anderen Wege von dort gesperrt.`,
  endReachedStep: ({ pegs: [a] }) =>
    `Der Pfad endet über die Linie bei ${a}, also sind die anderen Wege dorthin gesperrt.`,
  passesThroughStep: ({ pegs: [a] }) =>
    `${ALTERNATES} Sein letzter Stein muss einen Punkt haben, also führt er durch ${a} hindurch und nutzt dort beide Wege.`,
  wouldLoopStep: ({ pegs: [a, b] }) =>
    `Linien verbinden ${a} schon mit ${b}. Eine weitere dazwischen ergäbe eine Schleife, also ist dieser Weg gesperrt.`,
  wouldEndStep: ({ pegs: [a, b] }) =>
    `Eine Linie von ${a} zu ${b} würde den Pfad zu früh beenden: Steine blieben übrig. Also ist dieser Weg gesperrt.`,
  twoDoorsStep:
    'Nur zwei Wege verbinden die umrandeten Steine mit dem Rest. Der Pfad muss hinein und hinaus, nutzt also beide.',
  oneDoorStep: 'Der Pfad muss bei den umrandeten Steinen enden, und nur ein Weg führt hinein. Also nutzt er den.',
  noWayOnStep: ({ pegs: [a] }) => `Von ${a} kommt der Pfad nicht weiter.`,
  deadEndStep: ({ pegs: [a] }) => `${a} hat nur einen Weg. Der Pfad käme hinein, aber nie wieder hinaus zum Stern.`,
  twoDeadEndsStep: ({ pegs: [a, b] }) => `${a} und ${b} sind beides Sackgassen, und ein Pfad kann nur in einer enden.`,
  splitStep: 'Die schwarzen Steine sind zerteilt. Kein Pfad schafft den umrandeten Teil und auch den Rest.',
  pocketStep:
    'Nur ein Weg verbindet die umrandeten Steine mit dem Rest. Der Pfad käme hinein, aber nie hinaus zum Ziel.',
  forkStep: ({ pegs: [a] }) => `Nun hat ${a} eine Linie zu viel, und ein Pfad gabelt sich nie.`,
  loopStep: 'Diese Linien bilden eine Schleife, in die der Pfad nie hineinkäme.',
  earlyEndStep: 'Diese Linien beenden den Pfad zu früh: Steine bleiben übrig.',
  unevenColoursStep: ({ flips, dotted }) =>
    `${ALTERNATES} Von hier würde er ${number(Math.ceil(flips / 2))} mit und ${number(flips >> 1)} ohne Punkt wenden. Es gibt aber ${number(dotted)} mit und ${number(flips - dotted)} ohne.`,
  endColourStep: ({ pegs: [a], flips }) =>
    `${ALTERNATES} Bei noch ${counted(flips, { one: 'Zug', other: 'Zügen' })} hat der letzte Stein einen Punkt. Der Pfad muss aber bei ${a} enden, ohne Punkt.`,

  hasEnoughStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `${list(pegs)} haben je genug Nachbarn, die weiß sind oder vorher kommen. Also kommen sie vor ihren übrigen.`
      : `${pegs[0]} hat schon ${neighbours(count)}, ${count > 1 ? 'die weiß sind oder vorher kommen' : 'der weiß ist oder vorher kommt'}. Also kommt ${pegs[0]} vor den übrigen Nachbarn.`,
  needsAllStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `${list(pegs)} brauchen jeden Nachbarn, der rechtzeitig weiß sein kann. Also kommen diese alle zuerst.`
      : count > 1
        ? `${pegs[0]} braucht ${number(count)} weiße Nachbarn, und nur ${number(count)} können rechtzeitig weiß sein. Also kommen diese zuerst.`
        : `${pegs[0]} braucht 1 weißen Nachbarn, und nur einer kann rechtzeitig weiß sein. Also kommt dieser zuerst.`,
  onlyWayInStep: ({ pegs: [a, b] }) =>
    `${a} braucht einen weißen Nachbarn, und das kann nur ${b} sein. Also kommt ${b} zuerst.`,
  wouldCircleStep: ({ pegs: [a, b] }) => `Die Pfeile führen von ${a} bis zu ${b}. Also kommt ${a} vor ${b}.`,
  supposing: ({ pegs: [a, b] }) => `Angenommen, ${a} käme vor ${b}.`,
  supposeStep: ({ pegs: [a, b] }) => `Also kann ${a} nicht vor ${b} kommen, sondern nur danach.`,
  spoiledStep: ({ pegs: [a], count }) =>
    `${a} hat nun mehr als ${counted(count, { one: 'weißen Nachbarn', other: 'weiße Nachbarn' })} und lässt sich nie mehr wenden.`,
  tooManyStep: ({ pegs: [a], count }) => `Damit hat ${a} mehr als ${neighbours(count)} vor sich und ist verdorben.`,
  tooFewStep: ({ pegs: [a], count }) => `${a} braucht ${neighbours(count)} vor sich, und das ist nicht mehr möglich.`,
  bothFirstStep: ({ pegs: [a, b] }) =>
    `${a} und ${b} haben beide, was sie brauchen. Wer zuerst kommt, verdirbt den anderen.`,
  bothLastStep: ({ pegs: [a, b] }) =>
    `${a} und ${b} brauchen jeweils erst den anderen, also lässt sich keiner je wenden.`,
  noWayInStep: ({ pegs: [a] }) => `${a} kann keinen Nachbarn vor sich haben und lässt sich daher nie wenden.`,
  circleStep:
    'Die Pfeile laufen im Kreis. Jeder umrandete Stein wartet auf einen anderen, also lässt sich keiner je wenden.',
  cutOffStep: 'Kein weißer Stein erreicht je die umrandeten, also kann keiner von ihnen den Anfang machen.',
};
