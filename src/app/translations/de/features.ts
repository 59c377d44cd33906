import type { Pause } from '../../../mines/review/pauses.js';
import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import { counted, mineCount, dayCount, finishedGames, openGames } from './play.js';
import type { FeatureStrings } from '../translation.js';

const { list, number, time } = formatsFor('de');

const { dayAndTime, fullDate, mediumDate } = datesFor('de');

const gameCount = (count: number): string => counted(count, 'Spiel', 'Spiele');

/** A short span of time, as exactly as is needed to tell it from none. */
const span = (ms: number): string =>
  ms >= 60_000 ? time(ms, 1) : `${number(ms < 1000 ? ms / 1000 : Math.round(ms / 100) / 10)} s`;

/** Each follows “für”. */
const THINGS_TO_FIND: Record<NonNullable<Pause['toFind']>, string> = {
  single: 'eine Zahl',
  '1-1': 'ein 1-1',
  '1-2': 'ein 1-2',
  '1-2-1': 'ein 1-2-1',
  '1-2-2-1': 'ein 1-2-2-1',
  hole: 'ein Loch',
  pair: 'zwei Zahlen',
  chain: 'eine Kette',
  count: 'Minenzählen',
  guess: 'nötiges Raten',
};

/** A pattern of digits is its own name. */
const THINGS_TO_PRACTISE: Partial<typeof THINGS_TO_FIND> = {
  single: 'Zahlen',
  hole: 'Löcher',
  pair: 'Paare',
  chain: 'Ketten',
  count: 'Zählen',
  guess: 'Raten',
};

const FILE_KINDS = { picture: 'ein Bild', recording: 'Ton oder Video', pdf: 'ein PDF', archive: 'ein Archiv' };

const COLOR_NAMES: Record<string, string> = {
  text: 'Text',
  background: 'Hintergrund',
  accent: 'Akzent',
  covered: 'Verdecktes Feld',
  open: 'Offenes Feld',
  hit: 'Getroffene Mine',
  wrong: 'Falsche Flagge',
  mine: 'Mine',
  flag: 'Flagge',
  board: 'Brett der Steine',
  black: 'Schwarzer Stein',
  white: 'Weißer Stein',
};

const quoted = (name: string): string => `„${name}“`;

export const features: FeatureStrings = {
  aboutDeals: {
    'no-guess': 'Logik allein löst das Brett. Wähle, wie knifflig es wird.',
    forgiving: 'Wenn du raten musst, triffst du nie eine Mine.',
    classic: 'Jedes Brett ist möglich, also gehört Glück dazu.',
  },
  withGuesses: 'Mit Raten',
  aboutGrades: {
    starter: 'Leicht auf dem kleinsten Brett, sonst beliebig.',
    any: 'Was der Zufall bringt.',
    easy: 'Eine einzelne Zahl genügt immer.',
    medium: 'Ab und zu musst du zwei Zahlen vergleichen.',
    hard: 'Ein- oder zweimal brauchst du eine Kette von Zahlen oder musst Minen zählen.',
    fiendish: 'Mindestens dreimal brauchst du eine Kette oder musst zählen.',
  },
  level: level => `Level ${level}`,
  done: 'Fertig',
  mayBeCleared:
    'Dieser Browser kann deine Spiele löschen, wenn er Platz braucht. Installiere die App oder mach ein Backup, um sie zu behalten.',
  clearedInAWeek:
    'Safari kann deine Spiele und Fortschritte nach einer Woche ohne Besuch löschen. Installiere die App, um sie zu behalten, oder mach ein Backup.',

  none: '–',
  play: 'Spielen',
  undo: 'Zurück',
  newToPegs: rules => `Neu bei ${quoted(rules)}?`,
  practise: 'Üben',
  practiseIt: technique => `${THINGS_TO_PRACTISE[technique] ?? technique} üben`,

  today: 'Heute',
  days: dayCount,
  inProgress: 'Begonnen',
  continue: name => `Weiter: ${name}`,
  minesLeft: count => `${mineCount(count)} übrig`,
  pegsLeft: count => `${counted(count, 'Stein', 'Steine')} übrig`,
  sizeAndBest: ({ width, height, mines }, best) => `${width}×${height} · ${best ? `Rekord ${best}` : mineCount(mines)}`,
  fitMyScreen: 'Passend',
  largeCells: 'Große Felder',
  moreBoards: 'Mehr Bretter',
  aboutMoreBoards: 'Jede Größe und Stufe',
  theCross: 'Das Kreuz',
  solvedOf: (solved, total) => `${number(solved)} von ${number(total)}`,

  chooseBoard: 'Brett wählen',
  sizeFields: { width: 'Spalten', height: 'Zeilen', mines: 'Minen' },
  install: 'App installieren',
  installOnIos:
    'Tippe auf „Teilen“, dann auf „Zum Home-Bildschirm“. Die installierte App und Safari speichern getrennt: Um deinen Verlauf mitzunehmen, mach hier in den Optionen ein Backup und lade es dort.',
  installElsewhere:
    'Öffne das Menü deines Browsers und wähle „Installieren“, „Zum Startbildschirm hinzufügen“ oder „Zum Dock hinzufügen“.',
  installNeedsHttps: 'Zum Installieren und Offline-Spielen muss die Adresse mit https beginnen.',

  whyThisCell: 'Warum dieses Feld?',
  showOdds: 'Risiko zeigen',
  hideOdds: 'Risiko ausblenden',
  watch: 'Vorspielen lassen',
  stopWatching: 'Vorspielen beenden',
  howToPlay: 'Anleitung',
  howTo: {
    puzzles: [
      'Öffne jedes Feld ohne Mine. Tippe eine Zahl an, um ihre Felder zu sehen. Ein ? ist sicher und zählt nichts.',
      'Es gibt weder Glück noch Niederlage. Ein Feld, das nicht als sicher bewiesen ist, öffnet sich nicht und kostet einen Stern. Hilfe kostet auch einen.',
      'In „Was wäre“ probiert ein Tippen eine Mine, dann ein sicheres Feld. Eine Zahl, die dann nicht aufginge, wird rot. Versuche kosten nichts.',
    ],
    mines: [
      'Öffne jedes Feld ohne Mine. Eine Zahl sagt, wie viele der acht Felder ringsum Minen sind.',
      'Tippe oder klicke zum Öffnen. Halten oder ein Rechtsklick setzt eine Flagge. Tippe auf eine Zahl, die alle ihre Flaggen hat, um ihre übrigen Nachbarn zu öffnen.',
      'Ein Brett „Ohne Raten“ ist immer mit Logik lösbar, und „Tipp“ zeigt, wie. Mit Tipps oder Risiko-Anzeige gibt es keine Bestzeit.',
    ],
    pegs: [
      'Wende alle Steine auf Weiß. Ein schwarzer Stein lässt sich nur wenden, wenn der Stein darüber, darunter, links oder rechts weiß ist.',
      'Pfad: Jeder Stein muss zudem neben dem vorigen liegen, und ein Stern kommt zuletzt. Zieh, um den Pfad zu legen, und zieh zurück, um Züge zurückzunehmen.',
      'Zahlen: Ein Stein mit Zahl lässt sich nur wenden, wenn genau so viele seiner vier Nachbarn weiß sind.',
      'Mit dem Stift planst du, bevor du wendest. Zieh von Stein zu Stein oder tippe beide an. Die rechte Maustaste ist immer ein Stift. Notizen gelten nicht als Hilfe.',
    ],
  },
  keysAtPointer:
    'Öffnen, Flagge und Chord wirken auf das Feld unter der Maus, wenn du sie zuletzt bewegt hast, sonst auf das am Cursor.',
  leapKeys: ['Pos1, Ende, Bild auf, Bild ab', 'Cursor weit bewegen'],
  aboutBossKey: (presses, closes) =>
    presses
      ? `Drückst du ${presses > 1 ? `${number(presses)}-mal schnell ` : ''}eine Taste, die das Spiel nicht nutzt, pausiert es, und ${closes ? 'das Fenster schließt sich. Verweigert der Browser das,' : 'an seiner Stelle'} erscheint ein ödes Dokument. Esc oder Tippen auf dessen Überschrift holt das Spiel zurück.`
      : 'Sie ist in den Optionen ausgeschaltet.',
  commands: {
    open: 'Öffnen oder Chord auf einer Zahl',
    flag: 'Flagge',
    chord: 'Chord',
    flip: 'Wenden',
    undo: 'Zug zurück',
    redo: 'Zug vor',
    pencil: 'Stift',
    restart: 'Neues Spiel',
    beginner: 'Neues Spiel: Anfänger',
    intermediate: 'Neues Spiel: Geübt',
    expert: 'Neues Spiel: Experte',
    pause: 'Pause oder weiter',
    hint: 'Tipp',
    back: 'Im Tipp einen Schritt zurück',
    whyHere: 'Warum dieses Feld?',
    odds: 'Risiko ein- oder ausblenden',
    moves: 'Mögliche Züge ein- oder ausblenden',
    digMode: 'Tippen öffnet',
    flagMode: 'Tippen setzt Flaggen',
    whatIf: 'Was wäre wenn, an oder aus',
    undoTry: 'Letzten Versuch zurücknehmen',
    rubOut: 'Versuche ausradieren',
    why: 'Ein Feld erklären lassen',
    zoomIn: 'Größer',
    zoomOut: 'Kleiner',
    fit: 'Ganzes Brett zeigen',
    up: 'Cursor nach oben',
    down: 'Cursor nach unten',
    left: 'Cursor nach links',
    right: 'Cursor nach rechts',
    neighbours: 'Felder um den Cursor vorlesen',
    nextNumber: 'Zur nächsten unfertigen Zahl',
    close: 'Meldung schließen',
    result: 'Ergebnis wieder öffnen',
    resume: 'Pause beenden',
  },
  changeKeys: 'Tasten ändern',
  pressAKey: 'Drück eine Taste',
  noKey: 'Keine Taste',
  leaveNoKey: 'Ohne Taste lassen',
  resetKey: 'Übliche Taste nutzen',
  resetKeys: 'Übliche Tasten nutzen',
  keyWithModifier: 'Tasten mit Strg, Alt oder Cmd gehören dem Browser. Drück eine Taste allein.',
  keyUnusable: key => `${key} geht nicht. Wähle eine andere Taste.`,
  keyTaken: (key, use) => `${key} ist schon die Taste für ${quoted(use)}. Wähle eine andere.`,

  settingsHeading: 'Optionen',
  settings: {
    language: { label: 'Sprache', automatic: 'Wie im Browser' },
    theme: {
      label: 'Design',
      names: { auto: 'Automatisch', light: 'Hell', dark: 'Dunkel', contrast: 'Hoher Kontrast', plain: 'Schlicht' },
    },
    heading: { label: 'Fenstertitel' },
    timePrecision: { label: 'Genauigkeit der Zeit', names: ['1 s', '0,1 s', '0,01 s', '0,001 s'] },
    digitChars: { label: 'Ziffern', help: 'Acht Zeichen oder acht Wörter mit Leerzeichen dazwischen.' },
    mineChar: { label: 'Zeichen für Minen', help: 'Bleibt es leer, erscheint das Bild.' },
    flagChar: { label: 'Zeichen für Flaggen' },
    sound: { label: 'Ton' },
    tap: { label: 'Tippen', names: { reveal: 'Öffnet', flag: 'Setzt Flagge' } },
    holdMs: { label: 'Haltezeit', help: 'In Millisekunden.' },
    questionMarks: { label: 'Fragezeichen', help: 'Setzt du eine Flagge erneut, wird sie zum Fragezeichen.' },
    autoFlag: {
      label: 'Flaggen für mich setzen',
      help: 'Tippe auf eine Zahl, deren verdeckte Nachbarn alle Minen sein müssen, und sie bekommen Flaggen.',
    },
    strict: {
      label: 'Streng',
      help: 'Auf einem Brett ohne Raten öffnet sich kein Feld, das nicht als sicher bewiesen ist. Der Versuch zählt als Hilfe.',
    },
    finishedNumbers: { label: 'Fertige Zahlen', names: { recede: 'Verblassen', stay: 'Bleiben kräftig' } },
    hideClock: { label: 'Uhr ausblenden', help: 'Die Zeit erscheint am Ende des Spiels.' },
    bossPresses: {
      label: 'Anzahl der Anschläge',
      help: 'Drückst du so oft schnell Tasten, die das Spiel nicht nutzt, wird das Fenster zu einem öden Dokument. Esc oder Tippen auf dessen Überschrift holt das Spiel zurück. 0 schaltet das aus.',
    },
    bossCloses: {
      label: 'Stattdessen Fenster schließen',
      help: 'Sofern der Browser es erlaubt. Das Spiel wird vorher gespeichert.',
    },
    firstMove: {
      label: 'Erstes Feld auf klassischem Brett',
      help: 'Eine Änderung startet ein neues Spiel.',
      names: { safe: 'Sicher', opening: 'Freie Fläche' },
    },
  },
  buttonFor: { reveal: 'Maustaste zum Öffnen', flag: 'Maustaste für Flaggen' },
  mouseButtons: ['Links', 'Mitte', 'Rechts'],
  preview: 'Vorschau der Bretter mit deinen Optionen',
  changeColors: 'Farben ändern',
  colorName: name => COLOR_NAMES[name] ?? `Ziffer ${name.at(-1)}`,
  hardToRead: (inks, ground, isBeside) =>
    `${list(inks.map(quoted))} ${inks.length > 1 ? 'wären' : 'wäre'} ${isBeside ? 'neben' : 'auf'} der Farbe für ${quoted(ground)} schwer zu sehen.`,
  reset: 'Zurücksetzen',
  resetColors: 'Farben des Designs nutzen',

  historyHeading: 'Verlauf',
  unfinished: 'Offene Spiele',
  resume: 'Fortsetzen',
  bestTimes: 'Bestzeiten',
  trendHeading: 'Trend',
  streaks: 'Serien',
  streakOn: board => `Die Siege gelten für ${quoted(board)}.`,
  wonOf: (won, played) => `${number(won)} von ${number(played)}`,
  allBoards: 'Alle Bretter',
  figures: {
    board: 'Brett',
    won: 'Siege',
    winRate: 'Siegquote',
    streak: 'Siege in Folge',
    longestStreak: 'Längste Serie',
    best: 'Rekord',
    median: 'Median',
  },
  whatCounts:
    'Siege mit Hilfe oder auf einem bekannten Brett zählen weder für Zeiten noch für Siegesserien. Ein am selben Tag gewonnenes Tagesspiel zählt immer für die Tage in Folge.',
  abandonedGames: 'Ein Spiel, das du nicht beendest, zählt nicht: Es senkt keine Siegquote und beendet keine Serie.',
  noCharts: 'Diagramme erscheinen nach zwei gewerteten Siegen.',
  trend: run => (run > 1 ? `Siegzeiten, Median aus je ${number(run)}` : 'Siegzeiten'),
  trendColumns: ['Datum', 'Zeit'],
  spread: 'Verteilung der Zeiten',
  spreadColumns: ['Zeit', 'Siege'],
  wins: count => counted(count, 'Sieg', 'Siege'),
  chartSummary: (title, top, from, to) => `${title}, von ${from} bis ${to}. Höchster Wert: ${top}.`,
  asTable: 'Als Tabelle',
  gamesHeading: 'Spiele',
  show: 'Zeigen',
  filters: {
    all: 'Alle Spiele',
    won: 'Gewonnen',
    lost: 'Verloren',
    daily: 'Tagesspiele',
    shared: 'Geteilt',
    imported: 'Importiert',
    practice: 'Übung',
  },
  order: 'Sortieren',
  orders: {
    newest: 'Neueste zuerst',
    time: 'Kürzeste Zeit',
    speed: 'Meiste 3BV/s',
    efficiency: 'Höchste Effizienz',
    correctness: 'Höchste Präzision',
    throughput: 'Höchster Durchsatz',
    stnb: 'Höchster STNB',
    clicks: 'Wenigste Klicks',
    zini: 'Niedrigster ZiNi',
    onCourse: 'Niederlagen nach Tempo',
  },
  racingBests: 'Mehr Rekorde',
  withoutFlags: 'Zeit ohne Flaggen',
  measuring: count => `Noch ${counted(count, 'Spiel wird', 'Spiele werden')} ausgewertet\u00a0…`,
  results: { won: 'Gewonnen', lost: 'Verloren', unfinished: 'Offen' },
  assisted: 'Mit Hilfe',
  afterHelp: 'Nach Hilfe',
  seen: 'Schon bekannt',
  notCounted: 'Zählt nicht',
  noGames: 'Jedes Spiel, das du gewinnst oder verlierst, erscheint hier.',
  noMatch: 'Kein Spiel passt.',
  showMore: 'Mehr zeigen',
  deleteGame: (name, ms) => `${name} vom ${dayAndTime(ms)} löschen`,
  deleted: count => `${gameCount(count)} gelöscht.`,
  undoDeletion: 'Rückgängig',
  onABoard: 'Dieses Spiel läuft gerade, hier oder in einem anderen Tab. Starte dort ein neues, um es zu verlassen.',
  noMines: 'Der eingefügte Text ist weder Link noch Brett mit Minen, Stellung, Replay oder Backup.',

  daily: { mines: 'Tagesbrett', pegs: 'Tagesrätsel' },
  sameForAll: 'Heute für alle gleich',
  dailyStreak: days => `${dayCount(days)} in Folge.`,
  notADate: text =>
    `${quoted(text)} ist kein Datum. Der Link zu einem Tagesbrett endet auf Jahr, Monat und Tag, etwa 2026-03-31.`,
  // A notice may be cut at its first full stop, and a German date has one.
  notYet: date => `Dieses Tagesspiel gibt es noch nicht. Es erscheint am ${fullDate(date)} um 0 Uhr deiner Zeit.`,
  dailyOutcome: (won, time, mark, late) =>
    won
      ? `${late ? 'Später gewonnen' : 'Gewonnen'} in ${time}${{ perfect: ' ★', helped: ', mit Hilfe', won: ', nicht im ersten Versuch', tried: '' }[mark]}`
      : `Verloren nach ${time}`,
  dailyShared: (kind, date, grade, outcome) =>
    [`Flagstone: ${kind === 'pegs' ? 'Steine' : 'Minen'} des Tages`, mediumDate(date), grade, outcome]
      .filter(Boolean)
      .join(' · '),

  youWon: 'Gewonnen',
  firstWin: 'Erster Sieg auf so einem Brett',
  firstTime: 'Erste gewertete Zeit auf so einem Brett',
  newBest: marginMs => `Neuer Rekord, ${span(marginMs)} schneller`,
  equalsBest: 'Gleichauf mit deinem Rekord',
  offBest: (marginMs, bestMs) => `${span(marginMs)} über deinem Rekord von ${time(bestMs, 1)}`,
  untimed: {
    assisted: 'Mit Hilfe gewonnen, die Zeit zählt nicht',
    afterHelp: 'Du hattest zuvor Hilfe, die Zeit zählt nicht',
    seen: 'Schon bekannt, die Zeit zählt nicht',
    practice: 'Übung, die Zeit zählt nicht',
    imported: 'Importiertes Brett, die Zeit zählt nicht',
    copy: 'Eine Kopie dieses Spiels zählte zuerst',
  },
  againstTheirs: aheadMs =>
    aheadMs > 0
      ? `Du hast die Vorgabe um ${span(aheadMs)} geschlagen.`
      : aheadMs
        ? `${span(-aheadMs)} langsamer als die Vorgabe.`
        : 'Gleichauf mit der Vorgabe.',
  lastWins: count => (count === 1 ? 'Letzter Sieg' : `Letzte ${number(count)} Siege`),
  recentTimes: times => `Letzte Siegzeiten, die neueste zuletzt: ${list(times)}`,
  noRecentTimes: 'Deine Zeiten erscheinen hier nach zwei gewerteten Siegen.',
  longestPause: 'Längste Denkpause',
  pausedOn: (ms, toFind) => `${span(ms)}${toFind ? ` für ${THINGS_TO_FIND[toFind]}` : ''}`,
  showPause: 'Zeigen, was zu finden war',
  lastGame: 'Letztes Spiel',
  noBest: 'Gewinne ohne Hilfe für deine erste.',
  shareBoard: 'Dieses Brett teilen',
  invitation: time => (time ? `Schlägst du ${time} auf diesem Brett?` : 'Probier dieses Brett.'),
  dailyCopied: 'Text und Link sind kopiert.',
  linkCopied: 'Der Link ist kopiert.',
  copyThis: 'Kopiere das',
  nothingDealt: 'Mach erst einen Zug: Vorher gibt es kein Brett zum Teilen.',
  seenBefore: 'Du kennst dieses Brett schon, also gibt es keinen Rekord.',

  open: 'Öffnen',
  openHeading: 'Link oder Datei öffnen',
  openHelp:
    'Replays aus Arbiter, Metasweeper, Viennasweeper oder Clone, so viele du willst. Oder ein Link, ein Brett, eine Spiel-ID aus Tathams Mines, eine Stellung oder ein Backup. Du kannst sie auch überall ablegen oder einfügen.',
  cannotOpen: kind =>
    `Das ist ${kind ? `${FILE_KINDS[kind]}, also ` : ''}weder Brett noch Stellung, Replay, Backup oder Link zu einem Spiel.`,
  nothingToOpen: 'Wähle erst eine Datei oder füge etwas ein.',
  chooseFile: 'Datei wählen',
  pasteHere: 'Oder hier einfügen',
  imported: {
    heading: 'Deine Dateien',
    progress: count => `${counted(count, 'Datei wird', 'Dateien werden')} geöffnet\u00a0…`,
    oneBoard: 'Es lässt sich nur ein Brett auf einmal öffnen. Wähle diese Datei allein.',
    unstored: (count, cause) => `${counted(count, 'Replay ließ', 'Replays ließen')} sich nicht speichern. ${cause}`,
    summary: (added, known, refused, shown) =>
      [
        shown && `${shown} geöffnet.`,
        (added || known || !shown) && `${counted(added, 'Replay', 'Replays')} hinzugefügt.`,
        known && `${counted(known, 'war', 'waren')} schon da.`,
        refused && `${counted(refused, 'Datei ließ', 'Dateien ließen')} sich nicht öffnen.`,
      ]
        .filter(Boolean)
        .join(' '),
    showHistory: 'Verlauf zeigen',
  },
  save: 'Speichern',
  saveFile: 'Als Datei speichern',
  fileReady: 'Deine Datei ist bereit.',
  fileKinds: {
    evf: 'Das Replay als EVF',
    rawvf: 'Das Replay als RAWVF',
    position: 'Die Stellung, wie du sie siehst',
    grid: 'Die Minen als Textraster',
    mbf: 'Die Minen als MBF',
    hex: 'Die Minen als MBF in Hex',
  },
  dataHelp:
    'Spiele liegen nur auf diesem Gerät. Ein Backup enthält Verlauf, offene Spiele, Lernfortschritt und Optionen.',
  restore: 'Backup laden, Import',
  exportCsv: 'Als CSV exportieren',
  backedUp: ({ games, unfinished, files, left }) =>
    `${list([finishedGames(games), openGames(unfinished), 'deine Optionen'])}${files > 1 ? ` in ${files} Dateien` : ''} gesichert${left ? `, ohne ${counted(left, 'unlesbaren Eintrag', 'unlesbare Einträge')}` : ''}.`,
  onlyUnsaved: cause =>
    `Die Datei enthält nur die laufenden und die noch nicht gespeicherten Spiele, da sich die gespeicherten nicht lesen ließen. ${cause}`,
  restoring: 'Backup wird geladen\u00a0…',
  notRestored: (games, cause) => `${counted(games, 'Spiel ließ', 'Spiele ließen')} sich nicht speichern. ${cause}`,
  restored: ({ games, unfinished, known, forked, settings, learning }) =>
    [
      `${gameCount(games)} und ${openGames(unfinished)} hinzugefügt.`,
      known && `${counted(known, 'Spiel war', 'Spiele waren')} schon da.`,
      forked &&
        `${counted(forked, 'Spiel lief', 'Spiele liefen')} hier anders weiter. Beide Varianten bleiben; die zuerst beendete zählt.`,
      settings && 'Optionen, die du hier nicht gewählt hattest, kommen jetzt aus dem Backup.',
      learning && 'Unter „Lernen“ gilt der jeweils größere Fortschritt.',
    ]
      .filter(Boolean)
      .join(' '),
  keptSettings: 'Was du hier gewählt hast, bleibt, obwohl das Backup andere Optionen hat.',
  useBackupSettings: 'Die des Backups nehmen',

  choosePuzzle: 'Rätsel wählen',
  aboutRules: {
    classic: 'Ein schwarzer Stein lässt sich neben einem weißen wenden. Jede Reihenfolge gewinnt, ideal zum Lernen.',
    trail: 'Jeder Stein muss neben dem vorigen liegen.',
    tally: 'Eine Zahl lässt sich nur mit genau so vielen weißen Nachbarn wenden.',
  },
  plainCross: 'Das einfache Kreuz',
  youChoose: 'Du wählst den Start',
  endless: 'Endlos',
  levelState: (level, state, best) =>
    `Level ${level}, ${{ unaided: `ohne Hilfe gelöst${best && `, Rekord ${best}`}`, solved: 'mit Hilfe gelöst', begun: 'begonnen', next: 'als Nächstes', new: 'nicht gelöst' }[state]}`,
  levelMarks: { unaided: 'Ohne Hilfe', solved: 'Mit Hilfe', begun: 'Begonnen', next: 'Nächstes' },
  levelGroups: ['Finde einen Weg', 'Denk es durch'],
  nextLevel: 'Nächstes Level',
  noSuchGame: 'Dieses Spiel ist nicht im Verlauf dieses Geräts.',
  reviewing: 'Züge werden geprüft\u00a0…',
  cancel: 'Abbrechen',
  reviewCancelled: 'Die Prüfung wurde abgebrochen, daher sind die Züge nicht bewertet.',
  measures: {
    time: 'Zeit',
    threeBV: '3BV',
    speed: '3BV/s',
    clicks: 'Klicks',
    efficiency: 'Effizienz',
    correctness: 'Präzision',
    throughput: 'Durchsatz',
    stnb: 'STNB',
    zini: 'ZiNi',
    onCourse: 'Prognose',
    undone: 'Züge zurück',
  },
  allMeasures: 'Alle Werte',
  aboutMeasures: {
    time: 'Vom ersten geöffneten Feld bis zum letzten Zug.',
    onCourse: 'So lange hätte das ganze Brett bei diesem Tempo gedauert.',
    threeBV:
      'So viele Klicks sind ohne Flaggen mindestens nötig. Hast du nicht gewonnen, steht der gelöste Teil davor.',
    speed: 'Gelöste 3BV pro Sekunde: dein Tempo, egal wie schwer das Brett ist.',
    clicks: 'Auch verschenkte zählen.',
    efficiency: 'Gelöste 3BV pro Klick. Gute Chords bringen sie über 100\u00a0%.',
    correctness:
      'Der Anteil der Klicks mit Wirkung: ein sicheres Feld geöffnet oder erstmals eine Flagge auf eine Mine gesetzt.',
    throughput: 'Gelöste 3BV pro Klick mit Wirkung.',
    stnb: 'Ein Wert aus Zeit und 3BV, der die drei gewerteten Level vergleichbar macht.',
    zini: 'Etwa so viele Klicks sind mit Flaggen und Chords mindestens nötig, wenn man die Minen kennt.',
  },
  clicksByKind: ({ left, right, chords }) =>
    `${number(left)} zum Öffnen, ${number(right)} für Flaggen und ${number(chords)} für Chords.`,
  speed: 'Geschwindigkeit',
  times: factor => `${{ 0.25: '¼', 0.5: '½' }[factor] ?? number(factor)}×`,
  pace: 'Tempo',
  solvedOverTime: '3BV gelöst',
  curveColumns: ['Zeit', 'Dieses Spiel', 'Dein Rekord'],
  dashedIsBest: time => `Die gestrichelte Linie ist dein bestes anderes Spiel in dieser Größe, gewonnen in ${time}.`,
  longestPauses: 'Längste Denkpausen',
  aboutPauses: 'Jeweils mit dem, was zu finden war. Wähle eine, um sie anzusehen.',
  pausedAt: time => `Bei ${time}`,
  analyse: 'Analyse',
  analysis: {
    heading: 'Analyse',
    inMenu: 'Analysebrett',
    brushes: 'Was Tippen in ein Feld setzt',
    step: '+1: die nächste Zahl',
    stepFace: '+1',
    covered: 'Verdeckt',
    size: 'Größe, Minen',
    apply: 'Anwenden',
    coverAll: 'Alle Felder verdecken',
    help: 'Flaggen sind nur Notizen: Das Risiko folgt aus den Zahlen und der Minenzahl. Mit Tastatur gibst du 0 bis 8 ein, einen Punkt für ein verdecktes Feld und F für eine Flagge.',
    playOn: 'Weiterspielen',
    nothingLeft: 'Alle sicheren Felder sind offen, es gibt nichts mehr zu spielen.',
    invitation: 'Was würdest du hier spielen?',
  },
  timeline: 'Zeitleiste',
  movesShown: (shown, total) => `Nach ${number(shown)} von ${counted(total, 'Zug', 'Zügen')}`,
  moveOf: (move, total) => `Zug ${number(move)} von ${number(total)}.`,
  previousMove: 'Voriger Zug',
  nextMove: 'Nächster Zug',
  wholeBoard: 'Ganzes Brett',
  playReplay: 'Abspielen',
  pause: 'Pause',
  odds: 'Risiko',
  nextGuess: 'Zum Ratezug',
  tryAgain: 'Noch mal',
  verdicts: {
    certain: 'Eindeutig sicher.',
    'forced-guess': (odds, best) =>
      `Raten war nötig, mit ${odds} Minenrisiko. ${best ? `Das sicherste Feld hatte ${best}.` : 'Kein Feld war sicherer.'}`,
    'needless-guess': odds => `Unnötig geraten: Das Minenrisiko lag bei ${odds}, dabei war ein anderes Feld sicher.`,
    'provable-mine': 'Eine Mine, die an den Zahlen zu erkennen war.',
  },
  coinToss: 'Raten war nötig: ein 50/50, das sich nie geklärt hätte.',
  forgiven: odds => `Raten war nötig, und dieses Spiel verzeiht das. Im klassischen Spiel läge das Risiko bei ${odds}.`,
  showWhy: 'Warum?',
  marking: 'Eine Markierung, die nichts öffnete.',
  noVerdict: 'Keine Bewertung: Der Zug öffnete nichts, oder die Stellung war zu verzwickt.',
  wonWith: (forced, needless) =>
    forced + needless
      ? `Gewonnen, dabei ${list([...(forced ? [`${number(forced)}-mal notgedrungen`] : []), ...(needless ? [`${number(needless)}-mal unnötig`] : [])])} geraten.`
      : 'Allein mit Logik gewonnen, ganz ohne Raten.',
  slightlyLess: 'etwas weniger',
  hadHelp: 'Es wurde mit Hilfe gespielt.',
  leftUnfinished: 'Dieses Spiel wurde nicht beendet.',
  lostUnjudged: 'Verloren, in einer Stellung, die für eine Bewertung zu verzwickt ist.',
  causes: {
    'bad-luck': odds => `Pech: Kein Feld war sicher, und dein Risiko lag bei ${odds}.`,
    'long-odds': (odds, best) => `Du musstest raten, aber statt ${odds} Risiko hätte es auch ${best} gegeben.`,
    'needless-guess': odds =>
      `Ein Fehler: Der letzte Zug war geraten, mit ${odds} Risiko. Dabei war ein anderes Feld sicher.`,
    'provable-mine': () => 'Ein Fehler: Der letzte Zug öffnete eine Mine, die an den Zahlen zu erkennen war.',
    'wrong-flag': () => 'Der letzte Zug war ein Chord auf einer Zahl mit einer falschen Flagge daneben.',
  },
  lostToCoinToss: 'Pech: Das war ein 50/50, das sich nie geklärt hätte.',

  embed: {
    heading: 'Brett einbetten',
    game: 'Spiel',
    level: 'Level',
    rules: 'Regeln',
    deal: 'Art des Bretts',
    grade: 'Stufe',
    board: 'Brett',
    boards: { random: 'Jedes Mal ein neues', fixed: 'Für alle dasselbe', position: 'Stellung zum Bearbeiten' },
    another: 'Anderes Brett wählen',
    dealing: 'Brett wird erstellt\u00a0…',
    title: 'Überschrift',
    ownKeys: 'Meine Tasten nutzen',
    preview: 'Vorschau',
    lines: 'Der Code für deine Seite',
    copy: 'Kopieren',
    copied: 'Der Code ist kopiert.',
    hosting:
      'Für eine andere Website muss dieser Host Cross-Origin-Anfragen erlauben. Oder kopiere seinen Ordner „embed“ auf deinen eigenen.',
  },

  aboutChapters: {
    square: 'Die üblichen acht Nachbarn, doch manche Felder behalten ihre Zahl für sich.',
    hex: 'Sechsecke: Eine Zahl zählt die sechs Felder ringsum.',
    cross: 'Eine Zahl zählt zwei Felder in jede gerade Richtung.',
    knight: 'Eine Zahl zählt die Felder einen Springerzug entfernt.',
  },
  pureLogic: 'Reine Logik, keine Uhr',
  starsOf: (stars, most) => `${number(stars)} von ${number(most)} Sternen`,
  allSolved: name => `${name} ist geschafft!`,
  lastSolved: name => `Du hast das Ende von ${name} erreicht!`,
  whatIf: 'Was wäre wenn',
  stopWhatIf: 'Probieren beenden',
  needsGuess: 'Das Rätsel dieses Links ist nicht logisch lösbar und wurde daher nicht geöffnet.',
  solvedWith: mistakes => `Gelöst, mit ${counted(mistakes, 'Fehler', 'Fehlern')}.`,
  triedFirst: 'Kurz davor hast du ein Feld versucht, das nicht als sicher bewiesen war. Es trägt ein „!“.',
  notProved: 'versucht, aber nicht als sicher bewiesen',
  learnTheRule: 'Die Regel lernen',
  puzzleState: (level, stars, state) =>
    `Rätsel ${number(level)}, ${stars ? `${number(stars)} von 3 Sternen` : { begun: 'begonnen', next: 'als Nächstes', new: 'nicht gelöst' }[state]}`,
  playPuzzle: level => `Rätsel ${number(level)} spielen`,
  noSuchPuzzle: 'Dieses Rätsel gibt es nicht.',
  solved: 'Gelöst',
  flawless: 'Ohne Fehler und ohne Tipp gelöst',
  mistakes: count => `Fehler: ${number(count)}`,
  withHint: 'Mit Hilfe',
  nextPuzzle: 'Nächstes Rätsel',
  nextChapter: 'Nächstes Kapitel',
};
