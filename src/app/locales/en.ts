import type { Pace } from '../../mines/review/pace.js';
import type { Pause } from '../../mines/review/pauses.js';
import type { BoardSize } from '../../mines/rules/size.js';
import { formatsFor } from '../../page/language.js';
import type { DayMark } from '../../storage/dailies.js';
import type { Restored } from '../../storage/transfer.js';
import { datesFor } from './dates.js';

const formats = formatsFor('en');
const { list, number, time } = formats;
const counted = (count: number, one: string, other = `${one}s`): string => formats.counted(count, { one, other });

const { dayAndTime, fullDate, mediumDate } = datesFor('en');

/** A short span of time, as exactly as is needed to tell it from none. */
const span = (ms: number): string =>
  ms >= 60_000 ? time(ms, 1) : `${number(ms < 1000 ? ms / 1000 : Math.round(ms / 100) / 10)} s`;

const THINGS_TO_FIND: Record<NonNullable<Pause['toFind']>, string> = {
  single: 'one number',
  '1-1': 'a 1-1',
  '1-2': 'a 1-2',
  '1-2-1': 'a 1-2-1',
  '1-2-2-1': 'a 1-2-2-1',
  hole: 'a hole',
  pair: 'two numbers',
  chain: 'a chain',
  count: 'counting mines',
  guess: 'a forced guess',
};

/** A pattern of digits is its own name. */
const THINGS_TO_PRACTISE: Partial<typeof THINGS_TO_FIND> = {
  single: 'numbers',
  hole: 'holes',
  pair: 'pairs',
  chain: 'chains',
  count: 'counting',
  guess: 'guessing',
};

const FILE_KINDS = { picture: 'a picture', recording: 'sound or video', pdf: 'a PDF', archive: 'an archive' };

const COLOR_NAMES: Record<string, string> = {
  text: 'Text',
  background: 'Background',
  accent: 'Accent',
  covered: 'Covered cell',
  open: 'Open cell',
  hit: 'Mine that was hit',
  wrong: 'Wrong flag',
  mine: 'Mine',
  flag: 'Flag',
  board: 'Peg board',
  black: 'Black peg',
  white: 'White peg',
};

export const en = {
  name: 'Flagstone',
  tabs: { home: 'Play', learn: 'Learn', history: 'History', settings: 'Settings' },
  shortNames: { mines: 'Mines', pegs: 'Pegs' },
  games: { mines: 'Minesweeper', pegs: 'Peg Reversal' },
  levels: { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert', master: 'Master' },
  size: ({ width, height, mines }: BoardSize) => `${width}×${height}, ${counted(mines, 'mine')}`,
  deals: { 'no-guess': 'No guess', forgiving: 'Forgiving', classic: 'Classic' },
  aboutDeals: {
    'no-guess': 'Logic alone clears the board. Choose how hard the thinking is.',
    forgiving: 'When you have to guess, you never hit a mine.',
    classic: 'Any board at all, so luck plays a part.',
  },
  withGuesses: 'With guesses',
  grades: { starter: 'To start with', any: 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard', fiendish: 'Fiendish' },
  aboutGrades: {
    starter: 'Easy on a Beginner board, and any grade on the others.',
    any: 'Whatever the shuffle gives.',
    easy: 'One number at a time is always enough.',
    medium: 'Now and then you must compare two numbers.',
    hard: 'Once or twice it takes a chain of numbers, or counting the mines.',
    fiendish: 'It takes a chain or a count three times or more.',
  },
  rules: { classic: 'Classic', trail: 'Trail', tally: 'Tally' },
  level: (level: number) => `Level ${level}`,
  /** It is a game's title, which has little room. */
  rulesAndLevel: (rules: string, level: number) => `${rules} · Level ${level}`,
  difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  origins: { daily: 'Daily', shared: 'Shared', imported: 'Imported', practice: 'Practice' },
  newGame: 'New',
  undoNewGame: 'Undo new game',
  more: 'More',
  toBeat: (time: string) => `To beat: ${time}`,
  home: 'Home',
  done: 'Done',
  close: 'Close',
  dismiss: 'Dismiss',
  notices: 'Notices',
  noticeCount: (count: number, further: boolean) => (further ? `${number(count)} more` : counted(count, 'notice')),
  reload: 'Reload',
  retry: 'Try again',
  update: 'Update',
  updateReady: (saved: boolean) => `A new version is ready.${saved ? ' Your game will be kept.' : ''}`,
  updateWouldLose: 'Some of your play is not saved, and updating would lose it. Back it up first.',
  updateAnyway: 'Update anyway',
  screenFailed: (cause: string) => `That screen could not be opened. ${cause}`,
  languageFailed: 'That language could not be loaded. It needs a connection the first time.',
  languageNeedsUpdate: 'That language could not be loaded. Update the app to get it.',
  cannotSave: (cause: string) => `Games are not being saved, but you can play on. ${cause}`,
  unsaved: ({
    finished,
    unfinished,
    settings,
    learning,
  }: Record<'finished' | 'unfinished', number> & Record<'settings' | 'learning', boolean>) =>
    `Not saved yet: ${list([...(finished ? [counted(finished, 'finished game')] : []), ...(unfinished ? [counted(unfinished, 'game in progress', 'games in progress')] : []), ...(settings ? ['your settings'] : []), ...(learning ? ['your progress in Learn'] : [])])}.`,
  mayBeCleared:
    'This browser may clear your games when it needs room. Install the app, or make a backup, to keep them.',
  clearedInAWeek:
    'Safari may erase your games and progress after a week without a visit. Install the app to keep them, or make a backup.',
  /** By an error's code, or the name of one from the browser. */
  failures: {
    'load-failed': 'A part of the app could not be loaded.',
    'solver-failed': 'The solver failed.',
    QuotaExceededError: 'Storage is full.',
    TimeoutError: 'Storage does not answer.',
  },
  unreadable: (count: number, cause: string) =>
    `${counted(count, 'stored item')} could not be read and will be left untouched. ${cause}`,
  wayBack: 'Stray keys have hidden your game. To bring it back, press Escape or tap the heading.',
  disguise: {
    title: 'Records retention schedule',
    sections: [
      [
        '1. Purpose',
        'This schedule sets out how long each class of record is kept, who is responsible for it, and how it is disposed of.',
      ],
      [
        '2. Scope',
        'It applies to all departments and to records in any form. Where two periods apply, the longer is to be used.',
      ],
      [
        '3. Review',
        'Each department reviews its records in the first quarter and notes any exception on the standard form.',
      ],
    ],
  },

  none: '–',
  play: 'Play',
  undo: 'Undo',

  newToMines: 'New to Minesweeper?',
  newToPegs: (rules: string) => `New to ${rules}?`,
  takeTutorial: 'Teach me',
  learnIt: 'Learn it',
  practise: 'Practise',
  practiseIt: (technique: NonNullable<Pause['toFind']>) => `Practise ${THINGS_TO_PRACTISE[technique] ?? technique}`,

  today: 'Today',
  days: (count: number) => counted(count, 'day'),
  inProgress: 'In progress',
  continue: (name: string) => `Continue ${name}`,
  minesLeft: (count: number) => `${counted(count, 'mine')} left`,
  pegsLeft: (count: number) => `${counted(count, 'peg')} to flip`,
  sizeAndBest: ({ width, height, mines }: BoardSize, best: string) =>
    `${width}×${height} · ${best ? `best ${best}` : counted(mines, 'mine')}`,
  fitMyScreen: 'Fit my screen',
  largeCells: 'Large cells',
  moreBoards: 'More boards',
  aboutMoreBoards: 'Any size or grade',
  theCross: 'The cross',
  solvedOf: (solved: number, total: number) => `${number(solved)} of ${number(total)}`,

  chooseBoard: 'Choose a board',
  custom: 'Custom',
  sizeFields: { width: 'Columns', height: 'Rows', mines: 'Mines' },
  install: 'Install the app',
  installOnIos:
    'Tap Share, then Add to Home Screen. The installed app and Safari keep separate data: to take your history along, back it up in Settings here and restore it there.',
  installElsewhere: 'Open your browser’s menu and choose Install, Add to Home screen or Add to Dock.',
  installNeedsHttps: 'Installing and offline play need an address that starts with https.',
  worksOffline: 'Flagstone works offline here, installed or not.',
  notOffline: 'Flagstone does not work offline here yet.',
  offlineFailed: 'The files for offline play could not be fetched or stored.',

  whyThisCell: 'Why this cell?',
  dailyAgain: 'Try the daily again',
  undoAndGoOn: 'Undo and go on',
  showOdds: 'Show odds',
  hideOdds: 'Hide odds',
  watch: 'Watch it play',
  stopWatching: 'Stop watching',
  howToPlay: 'How to play',
  howTo: {
    mines: [
      'Open every cell that has no mine. A number tells how many of the eight cells around it are mines.',
      'Tap or click to dig. Hold or right-click to flag a mine. Tap a number that has all its flags to open the rest of its neighbours.',
      'A No guess board can always be cleared by logic, and Hint shows how. A game with hints or odds sets no best time.',
    ],
    pegs: [
      'Flip every peg to white. A black peg flips only when the peg above, below, left or right of it is white.',
      'Trail: each flip must also be next to the last, and a starred peg comes last. Drag to draw the trail, and drag back to undo.',
      'Tally: a numbered peg flips only when exactly that many of its four neighbours are white.',
      'Pencil lets you reason before you flip. Drag from a peg to the next, or tap the two. The right mouse button is always a pencil. Marks are not help.',
    ],
  },
  keysAtPointer:
    'Open, Flag and Chord act on the cell under the mouse if you moved that last, and otherwise at the cursor.',
  leapKeys: ['Home, End, Page Up, Page Down', 'Move the cursor far'],
  aboutBossKey: (presses: number, closes: boolean) =>
    presses
      ? `${presses > 1 ? `${number(presses)} quick presses of keys` : 'A press of any key'} that the game does not use will pause it and ${closes ? 'close the window, or where the browser refuses, ' : ''}show a dull document in its place. Escape, or a tap on the document’s heading, brings the game back.`
      : 'It is turned off in Settings.',
  /** What each command that the player can give a key does, in the order in which they are listed. */
  commands: {
    open: 'Open, or chord on a number',
    flag: 'Flag',
    chord: 'Chord',
    flip: 'Flip',
    undo: 'Undo',
    redo: 'Redo',
    pencil: 'Pencil',
    restart: 'New game',
    beginner: 'Play Beginner',
    intermediate: 'Play Intermediate',
    expert: 'Play Expert',
    pause: 'Pause or resume',
    hint: 'Hint',
    back: 'Go back a step in a hint',
    whyHere: 'Why this cell?',
    odds: 'Show or hide the odds',
    moves: 'Show or hide the next boards',
    digMode: 'Make a tap dig',
    flagMode: 'Make a tap flag',
    why: 'Choose a cell to ask about',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit the whole board',
    up: 'Move the cursor up',
    down: 'Move the cursor down',
    left: 'Move the cursor left',
    right: 'Move the cursor right',
    neighbours: 'Speak the cells around the cursor',
    nextNumber: 'Go to the next unfinished number',
    close: 'Close a message',
    result: 'Open a closed result',
    resume: 'End a pause',
  },
  changeKeys: 'Change keys',
  pressAKey: 'Press a key',
  noKey: 'No key',
  leaveNoKey: 'Leave it with no key',
  resetKey: 'Use its usual key',
  resetKeys: 'Use the usual keys',
  keyWithModifier: 'Keys with Ctrl, Alt or Command are the browser’s. Press a key by itself.',
  keyUnusable: (key: string) => `${key} cannot be used. Choose another.`,
  keyTaken: (key: string, use: string) => `${key} is already the key for “${use}”. Choose another.`,

  settingsHeading: 'Settings',
  sections: {
    board: 'Custom board',
    look: 'Look and sound',
    marks: 'Marks and colours',
    play: 'In play',
    controls: 'Touch and mouse',
    keys: 'Keys',
    boss: 'Boss key',
    data: 'Your games',
    app: 'App',
  },
  /** A label, and perhaps help to go under it. A setting with names for its values is a list to choose from. */
  settings: {
    language: { label: 'Language', automatic: 'As the browser' },
    theme: {
      label: 'Theme',
      names: { auto: 'Automatic', light: 'Light', dark: 'Dark', contrast: 'High contrast', plain: 'Plain' },
    },
    heading: { label: 'Window title' },
    timePrecision: { label: 'Time precision', names: ['1 s', '0.1 s', '0.01 s', '0.001 s'] },
    digitChars: { label: 'Digits', help: 'Eight characters, or eight words parted by spaces.' },
    mineChar: { label: 'Mine mark', help: 'Leave it empty for the drawing.' },
    flagChar: { label: 'Flag mark' },
    sound: { label: 'Sound' },
    tap: { label: 'A tap', names: { reveal: 'Digs', flag: 'Flags' } },
    holdMs: { label: 'Hold time', help: 'In milliseconds.' },
    questionMarks: { label: 'Question marks', help: 'Flagging a flag turns it into a question mark.' },
    autoFlag: {
      label: 'Flag for me',
      help: 'Tap a number whose covered neighbours must all be mines, and they are flagged.',
    },
    finishedNumbers: { label: 'Finished numbers', names: { recede: 'Recede', stay: 'Stay bold' } },
    hideClock: { label: 'Hide the clock', help: 'The time is shown when the game ends.' },
    bossPresses: {
      label: 'Boss presses',
      help: 'This many quick presses of keys that the game does not use turn the window into a dull document. Escape, or a tap on the document’s heading, brings the game back. 0 turns it off.',
    },
    bossCloses: { label: 'Close the window instead', help: 'Where the browser allows it. The game is saved first.' },
    firstMove: {
      label: 'First cell of a classic board',
      help: 'Changing this starts a new game.',
      names: { safe: 'Safe', opening: 'An opening' },
    },
  },
  buttonFor: { reveal: 'Mouse button to open', flag: 'Mouse button to flag' },
  mouseButtons: ['Left', 'Middle', 'Right'],
  preview: 'A preview of the boards with your settings',
  changeColors: 'Change colours',
  colorName: (name: string) => COLOR_NAMES[name] ?? `Digit ${name.at(-1)}`,
  hardToRead: (inks: string[], ground: string, isBeside: boolean) =>
    `${list(inks)} would be hard to see ${isBeside ? 'beside' : 'on'} this ${ground.toLowerCase()}.`,
  reset: 'Reset',
  resetColors: 'Use the theme’s colours',

  historyHeading: 'History',
  unfinished: 'Unfinished',
  resume: 'Resume',
  openElsewhere: 'That game is open in another tab.',
  moveItHere: 'Move it here',
  movedAway: 'Your game has moved to another tab.',
  gameGone: 'That game has ended, or was deleted.',
  caughtUp: 'This game had been played further elsewhere, so the board now shows that.',
  keptBoth: 'This game also went another way elsewhere. Both ways are kept, and the first to end counts.',
  bestTimes: 'Best times',
  trendHeading: 'Trend',
  streaks: 'Streaks',
  streakOn: (board: string) => `The wins are on ${board}.`,
  wonOf: (won: number, played: number) => `${number(won)} of ${number(played)}`,
  allBoards: 'All boards',
  figures: {
    board: 'Board',
    won: 'Won',
    winRate: 'Games won',
    streak: 'Wins in a row',
    longestStreak: 'Most in a row',
    best: 'Best',
    median: 'Median',
  },
  whatCounts:
    'Wins with help, or on a board you had seen, set no time and add to no streak of wins. A daily won on its day adds to the days in a row, however it was won.',
  abandonedGames: 'A game that you leave unfinished is not counted, so it lowers no win rate and ends no streak.',
  noCharts: 'Charts appear after two wins that count.',
  trend: (run: number) => (run > 1 ? `Winning times, the median of every ${number(run)}` : 'Winning times'),
  trendColumns: ['Date', 'Time'],
  spread: 'Spread of times',
  spreadColumns: ['Time', 'Wins'],
  wins: (count: number) => counted(count, 'win'),
  chartSummary: (title: string, top: string, from: string, to: string) =>
    `${title}, from ${from} to ${to}. The highest is ${top}.`,
  asTable: 'As a table',
  gamesHeading: 'Games',
  show: 'Show',
  filters: {
    all: 'All games',
    won: 'Won',
    lost: 'Lost',
    daily: 'Daily',
    shared: 'Shared',
    imported: 'Imported',
    practice: 'Practice',
  },
  order: 'Order',
  orders: {
    newest: 'Newest first',
    time: 'Shortest time',
    speed: 'Highest 3BV/s',
    efficiency: 'Highest efficiency',
    correctness: 'Highest correctness',
    throughput: 'Highest throughput',
    stnb: 'Highest STNB',
    clicks: 'Fewest clicks',
    zini: 'Lowest ZiNi',
    onCourse: 'Losses, by their pace',
  },
  racingBests: 'More bests',
  withoutFlags: 'Time without flags',
  measuring: (count: number) => `Measuring ${counted(count, 'more game')}…`,
  results: { won: 'Won', lost: 'Lost', unfinished: 'Unfinished' },
  assisted: 'Assisted',
  afterHelp: 'After help',
  seen: 'Seen before',
  notCounted: 'Not counted',
  noGames: 'Every game that you win or lose will be kept here.',
  noMatch: 'No game matches.',
  showMore: 'Show more',
  deleteGame: (name: string, ms: number) => `Delete ${name} of ${dayAndTime(ms)}`,
  deleted: (count: number) => `${counted(count, 'game was', 'games were')} deleted.`,
  undoDeletion: 'Undo',
  onABoard: 'That game is on a board, here or in another tab. Start a new game there to leave it.',
  noMines: 'The pasted text is not a link, a board with mines, a position, a replay or a backup.',

  daily: { mines: 'Daily board', pegs: 'Daily puzzle' },
  sameForAll: 'The same for everyone today',
  dailyStreak: (days: number) => `${counted(days, 'day')} in a row.`,
  dailyOf: (date: string) => `Daily of ${mediumDate(date)}`,
  notADate: (text: string) =>
    `“${text}” is not a date. A daily board’s link ends in the year, month and day, as in 2026-03-31.`,
  notYet: (date: string) =>
    `The daily for ${fullDate(date)} is not out yet. Each opens at midnight, by your own clock.`,
  dailyOutcome: (won: boolean, time: string, mark: DayMark, late: boolean) =>
    won
      ? `Won ${late ? 'later ' : ''}in ${time}${{ perfect: ' ★', helped: ', with help', won: ', not at the first attempt', tried: '' }[mark]}`
      : `Lost after ${time}`,
  dailyShared: (kind: 'mines' | 'pegs', date: string, grade: string, outcome: string) =>
    [`Flagstone daily ${kind === 'pegs' ? 'pegs' : 'mines'}`, mediumDate(date), grade, outcome]
      .filter(Boolean)
      .join(' · '),
  calendar: {
    heading: 'Calendar of dailies',
    earlier: 'Earlier month',
    next: 'Later month',
    week: (won: number) => `Calendar of dailies. ${counted(won, 'day')} won this week.`,
    day: (date: string, ...states: string[]) => [fullDate(date), ...states].filter(Boolean).join('. '),
    marks: { perfect: 'Won unaided at the first attempt', won: 'Won', helped: 'Won with help', tried: 'Tried' },
    later: 'Won on a later day, so not in the streak',
    missed: 'Missed',
    toPlay: 'Today',
    noStreak: 'Win today’s to start a streak.',
    about:
      'A day with no sign was missed. Choose any day to play it. Each week rises from small and easy on Monday to large and fiendish at the weekend.',
  },

  youWon: 'You won',
  firstWin: 'First win on this kind of board',
  firstTime: 'First timed win on this kind of board',
  newBest: (marginMs: number) => `New best, by ${span(marginMs)}`,
  equalsBest: 'Level with your best',
  offBest: (marginMs: number, bestMs: number) => `${span(marginMs)} off your best of ${time(bestMs, 1)}`,
  untimed: {
    assisted: 'Won with help, so it sets no time',
    afterHelp: 'You had help before, so it sets no time',
    seen: 'Seen before, so it sets no time',
    practice: 'Practice, so it sets no time',
    imported: 'An imported board sets no time',
    copy: 'A copy of this game counted first',
  },
  againstTheirs: (aheadMs: number) =>
    aheadMs > 0
      ? `You beat their time by ${span(aheadMs)}.`
      : aheadMs
        ? `${span(-aheadMs)} behind their time.`
        : 'Level with their time.',
  lastWins: (count: number) => `Last ${counted(count, 'win')}`,
  recentTimes: (times: string[]) => `Recent winning times, the latest last: ${list(times)}`,
  noRecentTimes: 'Your times are drawn here after two timed wins.',
  longestPause: 'Your longest pause',
  pausedOn: (ms: number, toFind: Pause['toFind']) => `${span(ms)}${toFind ? ` on ${THINGS_TO_FIND[toFind]}` : ''}`,
  showPause: 'Show what there was to find',
  lastGame: 'Last game',
  noBest: 'Win without help to set one.',
  share: 'Share',
  shareBoard: 'Share this board',
  invitation: (time: string) => (time ? `Can you beat ${time} on this board?` : 'Try this board.'),
  dailyCopied: 'The text and its link are copied.',
  linkCopied: 'The link is copied.',
  copyThis: 'Copy this',
  nothingDealt: 'Make a first move: until then there is no board to share.',
  seenBefore: 'You have seen this board before, so it sets no record.',
  setAside: 'Your other game is waiting in History.',

  open: 'Open',
  openHeading: 'Open a link or file',
  openHelp:
    'Replays from Arbiter, Metasweeper, Viennasweeper or Clone, as many as you like. Or a link, a board, a game ID of Tatham’s Mines, a position or a backup. You can also drop or paste them anywhere.',
  cannotOpen: (kind?: keyof typeof FILE_KINDS) =>
    `That is ${kind ? `${FILE_KINDS[kind]}, ` : ''}not a board, a position, a replay, a backup or a link to a game.`,
  nothingToOpen: 'Choose a file, or paste something first.',
  chooseFile: 'Choose a file',
  pasteHere: 'Or paste here',
  imported: {
    heading: 'Your files',
    progress: (count: number) => `Opening ${counted(count, 'file')}…`,
    oneBoard: 'Only one board opens at a time. Choose this file alone.',
    unstored: (count: number, cause: string) => `${counted(count, 'replay')} could not be stored. ${cause}`,
    summary: (added: number, known: number, refused: number, shown?: string) =>
      [
        shown && `Opened ${shown}.`,
        (added || known || !shown) && `Added ${counted(added, 'replay')}.`,
        known && `${counted(known, 'was', 'were')} here already.`,
        refused && `${counted(refused, 'file')} could not be opened.`,
      ]
        .filter(Boolean)
        .join(' '),
    showHistory: 'Show History',
  },
  save: 'Save',
  saveFile: 'Save as a file',
  fileReady: 'Your file is ready.',
  fileKinds: {
    evf: 'The replay, as EVF',
    rawvf: 'The replay, as RAWVF',
    position: 'The position as you see it',
    grid: 'The mines, as a text grid',
    mbf: 'The mines, as MBF',
    hex: 'The mines, as MBF in hex',
  },
  dataHelp:
    'Games are kept on this device only. A backup holds your history, unfinished games, progress in Learn and settings.',
  backUp: 'Back up',
  restore: 'Restore or import',
  exportCsv: 'Export as CSV',
  backedUp: ({ games, unfinished, files, left }: Record<'games' | 'unfinished' | 'files' | 'left', number>) =>
    `Backed up ${list([counted(games, 'finished game'), counted(unfinished, 'unfinished game'), 'your settings'])}${files > 1 ? ` in ${files} files` : ''}${left ? `, without ${counted(left, 'unreadable item')}` : ''}.`,
  onlyUnsaved: (cause: string) =>
    `The file has only the games on your boards and those not saved yet, since the stored games could not be read. ${cause}`,
  restoring: 'Restoring the backup…',
  notRestored: (games: number, cause: string) => `${counted(games, 'game')} could not be stored. ${cause}`,
  restored: ({ games, unfinished, known, forked, settings, learning }: Restored) =>
    [
      `Added ${counted(games, 'game')} and ${counted(unfinished, 'unfinished game')}.`,
      known && `${counted(known, 'game was', 'games were')} here already.`,
      forked && `${counted(forked, 'game')} had gone another way here, so both ways are kept; the first to end counts.`,
      settings && 'Settings that you had not chosen here are now the backup’s.',
      learning && 'In Learn, you have whichever progress was further on.',
    ]
      .filter(Boolean)
      .join(' '),
  keptSettings: 'The settings that you chose here are kept, though the backup has others.',
  useBackupSettings: 'Use the backup’s',

  choosePuzzle: 'Choose a puzzle',
  aboutRules: {
    classic: 'A black peg flips beside a white one. Any order wins, so this is the place to learn.',
    trail: 'Each flip must be next to the last.',
    tally: 'A number flips only with exactly that many white neighbours.',
  },
  plainCross: 'The plain cross',
  youChoose: 'You choose the start',
  endless: 'Endless',
  progress: (solved: number, unaided: number, total: number) => `${solved} of ${total} solved, ${unaided} unaided.`,
  levelState: (level: number, state: 'unaided' | 'solved' | 'begun' | 'next' | 'new', best: string) =>
    `Level ${level}, ${{ unaided: `solved unaided${best && `, best ${best}`}`, solved: 'solved with help', begun: 'begun', next: 'up next', new: 'not solved' }[state]}`,
  levelMarks: { unaided: 'Unaided', solved: 'With help', begun: 'Begun', next: 'Next' },
  levelGroups: ['Find a way', 'Reason it out'],
  nextLevel: 'Next level',
  playAgain: 'Play again',
  playUsual: 'New game',

  position: 'Position',
  review: 'Review',
  noSuchGame: 'That game is not in the history on this device.',
  reviewing: 'Reviewing…',
  cancel: 'Cancel',
  reviewCancelled: 'The review was cancelled, so the moves have no verdicts.',
  measures: {
    time: 'Time',
    threeBV: '3BV',
    speed: '3BV/s',
    clicks: 'Clicks',
    efficiency: 'Efficiency',
    correctness: 'Correctness',
    throughput: 'Throughput',
    stnb: 'STNB',
    zini: 'ZiNi',
    onCourse: 'On course for',
    undone: 'Flips undone',
  },
  allMeasures: 'All measures',
  /** In the order in which they are listed. */
  aboutMeasures: {
    time: 'From the first cell opened to the last move.',
    onCourse: 'The time that the whole board would have taken at this pace.',
    threeBV:
      'The fewest clicks that clear the board without flags. Unless you won, the part that you solved comes first.',
    speed: 'The 3BV solved in a second: speed, however hard the board.',
    clicks: 'Wasted ones count too.',
    efficiency: 'The 3BV solved for each click. Good chords take it past 100%.',
    correctness: 'The share of clicks that did something: opened a safe cell, or first flagged a mine.',
    throughput: 'The 3BV solved for each click that did something.',
    stnb: 'A score of time and 3BV together, made to be alike across the three ranked levels.',
    zini: 'About the fewest clicks that clear the board with flags and chords, for someone who knows the mines.',
  },
  clicksByKind: ({ left, right, chords }: Pace) =>
    `${number(left)} to open, ${number(right)} to flag and ${number(chords)} to chord.`,
  speed: 'Speed',
  times: (factor: number) => `${{ 0.25: '¼', 0.5: '½' }[factor] ?? number(factor)}×`,
  pace: 'Pace',
  solvedOverTime: '3BV solved',
  curveColumns: ['Time', 'This game', 'Your best'],
  dashedIsBest: (time: string) => `The dashed line is your best other game on this board size, won in ${time}.`,
  longestPauses: 'Longest pauses',
  aboutPauses: 'Each with what there was to find. Choose one to see it.',
  pausedAt: (time: string) => `At ${time}`,
  analyse: 'Analyse',
  analysis: {
    heading: 'Analysis',
    inMenu: 'Analysis board',
    brushes: 'What a tap puts in a cell',
    step: '+1: the next number',
    stepFace: '+1',
    covered: 'Covered',
    size: 'Size, mines',
    apply: 'Apply',
    coverAll: 'Cover every cell',
    help: 'Flags are only notes: the odds follow from the numbers and the count of mines. With a keyboard, type 0 to 8, a full stop for a covered cell, and F for a flag.',
    playOn: 'Play on',
    nothingLeft: 'Every safe cell is open, so there is nothing left to play.',
    invitation: 'What would you play here?',
  },
  timeline: 'Timeline',
  movesShown: (shown: number, total: number) => `After ${number(shown)} of ${counted(total, 'move')}`,
  moveOf: (move: number, total: number) => `Move ${number(move)} of ${number(total)}.`,
  previousMove: 'Previous move',
  nextMove: 'Next move',
  wholeBoard: 'Whole board',
  playReplay: 'Play',
  pause: 'Pause',
  odds: 'Odds',
  nextGuess: 'Next guess',
  tryAgain: 'Try again',
  verdicts: {
    certain: 'Certain to be safe.',
    'forced-guess': (odds: string, best: string) =>
      `A forced guess, where the chance of a mine was ${odds}. ${best ? `The safest cell had ${best}.` : 'No cell was safer.'}`,
    'needless-guess': (odds: string) =>
      `A guess you did not need: its chance of a mine was ${odds}, while another cell was safe.`,
    'provable-mine': 'A mine that the numbers showed.',
  },
  coinToss: 'A forced guess: a 50/50 that nothing could ever settle.',
  forgiven: (odds: string) =>
    `A forced guess, which this game forgives. In a classic game its risk would have been ${odds}.`,
  showWhy: 'Show why',
  marking: 'A mark, which opened nothing.',
  noVerdict: 'No verdict: it opened nothing, or the position was too tangled to count.',
  wonWith: (forced: number, needless: number) =>
    forced + needless
      ? `Won, with ${list([...(forced ? [counted(forced, 'forced guess', 'forced guesses')] : []), ...(needless ? [counted(needless, 'needless guess', 'needless guesses')] : [])])}.`
      : 'Won by logic alone, without one guess.',
  slightlyLess: 'slightly less',
  hadHelp: 'It was played with help.',
  leftUnfinished: 'This game was not finished.',
  lostUnjudged: 'Lost, in a position too tangled to judge.',
  /** Each is given the risk of the last move, and the least risk that was on offer. */
  causes: {
    'bad-luck': (odds: string) => `Bad luck: no cell was safe, and your risk was ${odds}.`,
    'long-odds': (odds: string, best: string) =>
      `You had to guess, but took a risk of ${odds} where ${best} was on offer.`,
    'needless-guess': (odds: string) =>
      `A mistake: the last move was a guess, at a risk of ${odds}, while another cell was safe.`,
    'provable-mine': () => 'A mistake: the last move opened a mine that the numbers showed.',
    'wrong-flag': () => 'The last move chorded on a number with a wrong flag beside it.',
  },
  lostToCoinToss: 'Bad luck: it was a 50/50 that nothing could have settled.',

  embed: {
    heading: 'Embed a board',
    game: 'Game',
    level: 'Level',
    rules: 'Rules',
    deal: 'Kind of board',
    grade: 'Grade',
    board: 'Board',
    boards: { random: 'A new one each time', fixed: 'The same for every visitor', position: 'A position to edit' },
    another: 'Choose another board',
    dealing: 'Making the board…',
    title: 'Heading',
    ownKeys: 'Use my keys',
    preview: 'Preview',
    lines: 'The lines for your page',
    copy: 'Copy',
    copied: 'The lines are copied.',
    hosting: 'From another site, this host must allow cross-origin requests. Or copy its embed folder to your own.',
  },
};

export type AppStrings = typeof en;
