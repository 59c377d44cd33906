import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { AppStrings } from '../../locales/en.js';

const { fullDate, mediumDate } = datesFor('de');

const formats = formatsFor('de');
const { list, number } = formats;
export const counted = (count: number, one: string, other: string): string => formats.counted(count, { one, other });
export const mineCount = (count: number): string => counted(count, 'Mine', 'Minen');
export const dayCount = (count: number): string => counted(count, 'Tag', 'Tage');
export const finishedGames = (count: number): string => counted(count, 'beendetes Spiel', 'beendete Spiele');
export const openGames = (count: number): string => counted(count, 'offenes Spiel', 'offene Spiele');

export const play: AppStrings = {
  name: 'Flagstone',
  tabs: { home: 'Spielen', learn: 'Lernen', history: 'Verlauf', settings: 'Optionen' },
  shortNames: { mines: 'Minen', pegs: 'Steine', puzzles: 'Rätsel' },
  games: { mines: 'Minesweeper', pegs: 'Wendesteine', puzzles: 'Rätsel' },
  chapters: { square: 'Verborgen', hex: 'Wabe', cross: 'Kreuz', knight: 'Springer' },
  levels: { beginner: 'Anfänger', intermediate: 'Geübt', expert: 'Experte', master: 'Meister' },
  size: ({ width, height, mines }) => `${width}×${height}, ${mineCount(mines)}`,
  deals: { 'no-guess': 'Ohne Raten', forgiving: 'Gnädig', classic: 'Klassisch' },
  grades: {
    starter: 'Für den Anfang',
    any: 'Egal',
    easy: 'Leicht',
    medium: 'Mittel',
    hard: 'Schwer',
    fiendish: 'Teuflisch',
  },
  rules: { classic: 'Klassisch', trail: 'Pfad', tally: 'Zahlen' },
  rulesAndLevel: (rules, level) => `${rules} ${level}`,
  difficulties: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', expert: 'Experte' },
  origins: { daily: 'Tagesspiel', shared: 'Geteilt', imported: 'Importiert', practice: 'Übung' },
  newGame: 'Neu',
  undoNewGame: 'Voriges Spiel',
  more: 'Mehr',
  toBeat: time => `Zu schlagen: ${time}`,
  home: 'Startseite',
  close: 'Schließen',
  dismiss: 'Verwerfen',
  notices: 'Hinweise',
  noticeCount: (count, further) => (further ? `${number(count)} mehr` : counted(count, 'Hinweis', 'Hinweise')),
  reload: 'Neu laden',
  retry: 'Erneut versuchen',
  update: 'Update',
  updateReady: saved => `Eine neue Version ist bereit.${saved ? ' Dein Spiel bleibt erhalten.' : ''}`,
  updateWouldLose: 'Nicht alles ist gespeichert, und beim Update ginge es verloren. Mach erst ein Backup.',
  updateAnyway: 'Trotzdem updaten',
  screenFailed: cause => `Diese Seite ließ sich nicht öffnen. ${cause}`,
  languageFailed: 'Diese Sprache ließ sich nicht laden. Beim ersten Mal ist eine Verbindung nötig.',
  languageNeedsUpdate: 'Diese Sprache ließ sich nicht laden. Aktualisiere die App, um sie zu bekommen.',
  cannotSave: cause => `Spiele werden nicht gespeichert, aber du kannst weiterspielen. ${cause}`,
  unsaved: ({ finished, unfinished, settings, learning }) =>
    `Noch nicht gespeichert: ${list([...(finished ? [finishedGames(finished)] : []), ...(unfinished ? [openGames(unfinished)] : []), ...(settings ? ['deine Optionen'] : []), ...(learning ? ['dein Lernfortschritt'] : [])])}.`,
  failures: {
    'load-failed': 'Ein Teil der App konnte nicht geladen werden.',
    'solver-failed': 'Die Berechnung ist fehlgeschlagen.',
    QuotaExceededError: 'Der Speicher ist voll.',
    TimeoutError: 'Der Speicher antwortet nicht.',
  },
  unreadable: (count, cause) =>
    `${counted(count, 'gespeicherter Eintrag ist nicht lesbar und bleibt', 'gespeicherte Einträge sind nicht lesbar und bleiben')} unverändert. ${cause}`,
  wayBack:
    'Unbelegte Tasten haben dein Spiel versteckt. Drück Esc oder tippe auf die Überschrift, um es zurückzuholen.',
  disguise: {
    title: 'Richtlinie zur Aufbewahrung von Unterlagen',
    sections: [
      [
        '1. Zweck',
        'Diese Richtlinie regelt, wie lange Unterlagen jeder Art aufzubewahren sind, wer dafür zuständig ist und wie sie ausgesondert werden.',
      ],
      [
        '2. Geltungsbereich',
        'Sie gilt für alle Abteilungen und für Unterlagen in jeder Form. Treffen zwei Fristen zu, ist die längere maßgeblich.',
      ],
      [
        '3. Überprüfung',
        'Jede Abteilung prüft ihre Unterlagen im ersten Quartal und vermerkt Ausnahmen auf dem vorgesehenen Formblatt.',
      ],
    ],
  },

  newToMines: 'Neu bei Minesweeper? Flagstone erklärt es.',
  takeTutorial: 'Zeig’s mir',
  learnIt: 'Lernen',
  custom: 'Eigenes Brett',
  worksOffline: 'Flagstone läuft hier offline, ob installiert oder nicht.',
  notOffline: 'Flagstone läuft hier noch nicht offline.',
  offlineFailed: 'Die Dateien für das Offline-Spiel ließen sich nicht laden oder speichern.',
  dailyAgain: 'Tagesspiel wiederholen',
  undoAndGoOn: 'Zug zurücknehmen',
  sections: {
    marks: 'Zeichen und Farben',
    play: 'Im Spiel',
    controls: 'Touch und Maus',
    keys: 'Tasten',
    boss: 'Cheftaste',
    data: 'Deine Spiele',
    app: 'App',
  },
  openElsewhere: 'Dieses Spiel läuft in einem anderen Tab.',
  moveItHere: 'Hierher holen',
  movedAway: 'Dein Spiel ist jetzt in einem anderen Tab.',
  gameGone: 'Dieses Spiel ist beendet oder wurde gelöscht.',
  caughtUp: 'Dieses Spiel wurde anderswo weitergespielt. Das Brett zeigt nun diesen Stand.',
  keptBoth: 'Dieses Spiel lief anderswo anders weiter. Beide Varianten bleiben, und die zuerst beendete zählt.',
  dailyOf: date => `Tagesspiel vom ${mediumDate(date)}`,
  calendar: {
    heading: 'Kalender der Tagesspiele',
    earlier: 'Voriger Monat',
    next: 'Nächster Monat',
    week: won => `Kalender der Tagesspiele. Diese Woche ${dayCount(won)} gewonnen.`,
    day: (date, ...states) => [fullDate(date), ...states].filter(Boolean).join('. '),
    marks: {
      won: 'Auf einem schon bekannten Brett gewonnen',
      helped: 'Mit Hilfe gewonnen',
      tried: 'Versucht',
      clean: 'Im ersten Versuch fehlerfrei gewonnen',
      first: 'Ohne Hilfe im ersten Versuch gewonnen',
    },
    later: 'Später gewonnen, zählt nicht zur Serie',
    missed: 'Verpasst',
    toPlay: 'Heute',
    noStreak: 'Gewinne heute eines davon, um eine Serie zu starten.',
    about:
      'Ein Tag ohne Zeichen wurde verpasst. Wähle einen Tag, um ihn zu spielen. Jede Woche beginnt am Montag leicht und ist am Wochenende am schwersten.',
    kept: 'Durch ein anderes Tagesspiel in der Serie',
  },
  share: 'Teilen',
  setAside: 'Dein anderes Spiel wartet im Verlauf.',
  backUp: 'Backup machen',
  progress: (solved, unaided, total) => `${solved} von ${total} gelöst, ${unaided} ohne Hilfe.`,
  playAgain: 'Noch ein Spiel',
  playUsual: 'Neues Spiel',
  review: 'Rückblick',
  playedInSafari: 'Schon in Safari gespielt?',
  pasteProgress: 'Fortschritt einfügen',
};
