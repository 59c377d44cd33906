import type { PegLessonStrings } from '../../learn/pegs-en.js';

const lessons: PegLessonStrings['lessons'] = {
  classic: {
    name: 'Einstieg: Klassisch',
    about: 'Alle Steine auf Weiß wenden',
    boards: [
      [
        'Wende beide schwarzen Steine',
        'Ein schwarzer Stein lässt sich wenden, wenn ein weißer daneben liegt. Wähle den mit dem goldenen Ring.',
      ],
      ['Wende alle', 'Daneben heißt oben, unten, links oder rechts, nie über Eck. Jede Reihenfolge gewinnt.'],
    ],
  },
  trail: {
    name: 'Einstieg: Pfad',
    about: 'Ein Pfad durch alle Steine',
    boards: [
      [
        'Wende alle in einem Pfad',
        'Jeder Stein muss neben dem vorigen liegen. Wähle einen mit Ring oder zieh von Stein zu Stein.',
      ],
      [
        'Ende auf dem Stern',
        'Der Stern kommt zuletzt. Ein Pfad kann sich nicht kreuzen, also lass keinen Stein zurück.',
      ],
    ],
  },
  'dead-end': {
    name: 'Sackgassen',
    about: 'Lass jedem Stein einen Ausweg',
    boards: [
      [
        'Lass keine Sackgasse',
        'Jeder Stein außer dem letzten braucht einen Weg hinein und einen hinaus. Ein Zug hier lässt einem Stein nur einen.',
      ],
      ['Jetzt ein längerer Pfad', 'Achte vor jedem Zug auf die Steine, an denen du gleich vorbeiziehst.'],
    ],
  },
  'two-ways': {
    name: 'Zwei Wege',
    about: 'Eine Ecke nutzt beide',
    boards: [
      [
        'Denk von den Ecken aus',
        'Ein Stein mit nur zwei Wegen muss beide nutzen. An jeder Ecke steht der Pfad also fest, bevor du ziehst.',
      ],
      [
        'Denk weiter',
        'Ein Stein mit zwei Linien nimmt keine weitere. So bleiben seinem Nachbarn vielleicht nur zwei Wege. Im Spiel hältst du das mit dem Stift fest.',
      ],
    ],
  },
  split: {
    name: 'Zerteilt',
    about: 'Halte die schwarzen zusammen',
    boards: [
      [
        'Halte die Steine zusammen',
        'Der Pfad kann sich nie kreuzen. Ein Zug, der die schwarzen Steine in zwei Gruppen teilt, verliert.',
      ],
      ['Noch einmal', 'Welcher Zug ließe einen Stein auf der falschen Seite des Pfads?'],
    ],
  },
  loop: {
    name: 'Keine Schleifen',
    about: 'Keine Linie darf eine schließen',
    boards: [
      [
        'Schließ keine Schleife',
        'Die Ecken geben dir einige Linien vor. Eine weitere, die daraus eine Schleife macht, würde den Pfad aussperren und scheidet daher aus.',
      ],
      ['Finde die Schleife', 'Bestimme zuerst die Linien in jeder Engstelle.'],
    ],
  },
  'early-end': {
    name: 'Nicht zu früh',
    about: 'Der Stern kommt zuletzt',
    boards: [
      [
        'Nicht zu früh zum Stern',
        'Denk auch vom Stern aus rückwärts. Eine Linie, die diesen Teil mit deinem Pfad verbindet, muss warten, bis alle Steine dabei sind.',
      ],
      ['Noch einmal', 'Finde den Stein, der direkt vor dem Stern kommen muss.'],
    ],
  },
  doors: {
    name: 'Türen',
    about: 'Ein Raum mit zweien nutzt beide',
    boards: [
      [
        'Zähle die Türen',
        'Eine Gruppe von Steinen ist wie ein großer Stein. Führen nur zwei Wege zu ihr, geht der Pfad auf einem hinein und auf dem anderen hinaus.',
      ],
      ['Vier Räume', 'Jede Ecke ist ein Raum. Halte beide Türen frei, bis du ihn besuchst.'],
    ],
  },
  colours: {
    name: 'Das Schachbrett',
    about: 'Die Farben müssen aufgehen',
    boards: [
      [
        'Wähle den richtigen Start',
        'Du darfst neben jedem der beiden weißen Steine beginnen. Denk an ein Schachbrett: Jeder Zug wechselt die Farbe. Fünf Steine haben hier die eine Farbe und vier die andere, also beginne auf einem der fünf.',
      ],
      ['Welcher Start gewinnt?', 'Zähle die Steine jeder Farbe. Die Ecken haben alle dieselbe.'],
    ],
  },
  tally: {
    name: 'Einstieg: Zahlen',
    about: 'Zahlen brauchen weiße Nachbarn',
    boards: [
      [
        'Gib der 2 zwei weiße Nachbarn',
        'Ein Stein ohne Zahl lässt sich neben jedem weißen wenden. Eine Zahl nur, wenn genau so viele ihrer Nachbarn weiß sind.',
      ],
      [
        'Wende die 1 rechtzeitig',
        'Mit zwei weißen Nachbarn ließe sich die 1 nie wenden. Wende sie also, sobald sie einen hat.',
      ],
      ['Wende alle', 'Ein goldener Ring zeigt, welche Steine du jetzt wenden kannst. Gute Faustregel: Zahlen zuerst.'],
    ],
  },
  spoiled: {
    name: 'Verdorben',
    about: 'Ein weißer Nachbar zu viel',
    boards: [
      [
        'Verdirb keine Zahl',
        'Die 1 ist bereit. Wird vorher noch einer ihrer Nachbarn weiß, ist sie für immer verdorben.',
      ],
      ['Zuerst, was bereit ist', 'Eine Zahl zu wenden, die bereit ist, schadet nie.'],
    ],
  },
  'has-enough': {
    name: 'Hat genug',
    about: 'Wer bereit ist, kommt zuerst',
    boards: [
      [
        'Folge den Zahlen',
        'Eine Zahl, die genug hat, muss vor ihren anderen Nachbarn kommen und zählt für jeden davon. Ein Zug hier löst eine Kette aus, die eine 1 verdirbt.',
      ],
      [
        'Denk die Kette durch',
        'Bevor du einen Stein ohne Zahl wendest: Welche Zahlen macht er bereit, und was bewirken sie bei den nächsten?',
      ],
    ],
  },
  'needs-all': {
    name: 'Braucht alle',
    about: 'Manche Zahlen kommen zuletzt',
    boards: [
      ['Wer kommt zuletzt?', 'Die 3 hat nur drei Nachbarn, also kommen alle vor ihr. Du kannst sie gefahrlos wenden.'],
      [
        'Ohne Zahl reicht einer',
        'Auch ein Stein ohne Zahl braucht einen weißen Nachbarn. Kann das nur einer sein, kommt dieser zuerst.',
      ],
    ],
  },
  'each-first': {
    name: 'Beide zuerst',
    about: 'Zwei Zahlen im Konflikt',
    boards: [
      ['Vermeide den Konflikt', 'Sind zwei Zahlen nebeneinander bereit, verdirbt die zuerst gewendete die andere.'],
      ['Noch einmal', 'Mach nie eine Zahl bereit, solange die daneben auch bereit ist.'],
    ],
  },
  'what-if': {
    name: 'Was wäre, wenn',
    about: 'Züge im Kopf durchspielen',
    boards: [
      [
        'Prüfe jeden Zug im Kopf',
        'Ist keine Zahl bereit, wende im Kopf einen Stein ohne Zahl und folge den Zahlen. Verdirbt das eine, muss der Stein warten.',
      ],
      ['Such einen Kreis', 'Ein Zug verliert auch, wenn danach Steine im Kreis aufeinander warten.'],
    ],
  },
};

export const pegs: PegLessonStrings = {
  lessons,
  groups: { classic: 'Wendesteine', trail: 'Pfad', tally: 'Zahlen' },
  boardOf: (board, boards) => `Brett ${board} von ${boards}`,
  solved: 'Gelöst',
  lost: 'Dieser Zug verliert',
  undoIt: 'Nimm ihn zurück und probier einen anderen.',
  onward: 'Das ist schon alles.',
  play: 'Spielen',
};
