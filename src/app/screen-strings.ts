import { counted, number } from '../elements/shared/numbers.js';

const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const percent = new Intl.NumberFormat('en', { style: 'percent' });
const decimal = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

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

/** The text of everything that loads after the first screen. */
export const screenStrings = {
  number,
  percent: (share: number) => percent.format(share),
  decimal: (value: number) => decimal.format(value),
  when: (ms: number) => dayAndTime.format(ms),
  day: (ms: number) => day.format(ms),
  none: '–',
  play: 'Play',
  undo: 'Undo',

  menu: 'More',
  chooseBoard: 'Choose a board',
  custom: 'Custom',
  sizeFields: { width: 'Columns', height: 'Rows', mines: 'Mines' },
  install: 'Install the app',
  installOnIos:
    'Tap Share, then Add to Home Screen. The installed app and Safari keep separate data: to take your history along, back it up in Settings here and restore it there.',
  installElsewhere:
    'Open your browser’s menu and choose Install, Add to Home screen or Add to Dock. If there is none, this page still works offline.',
  installNeedsHttps: 'Installing and offline play need an address that starts with https.',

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
    ],
  },
  keysHeading: 'Keys',
  keys: {
    mines: [
      ['Enter, Space', 'Open, or chord on a number'],
      ['F', 'Flag'],
      ['C', 'Chord'],
      ['O', 'Show or hide the odds'],
      ['A', 'Speak the cells around the cursor'],
      ['N', 'Go to the next unfinished number'],
      ['+, −, 0', 'Zoom in, zoom out, fit'],
    ],
    pegs: [
      ['Enter, Space', 'Flip'],
      ['U', 'Undo'],
      ['Y', 'Redo'],
      ['M', 'Show or hide the next boards'],
    ],
    both: [
      ['Arrows, Home, End, Page Up, Page Down', 'Move the cursor'],
      ['H', 'Hint'],
      ['P', 'Pause or resume'],
      ['Escape', 'Close a message'],
    ],
  },
  restartKeyUse: 'New game',

  settingsHeading: 'Settings',
  sections: {
    board: 'Board',
    look: 'Look and sound',
    controls: 'Controls',
    boss: 'Boss key',
    data: 'Your games',
    app: 'App',
  },
  /** A label, and help to go under it. */
  settings: {
    theme: ['Theme'],
    heading: ['Window title'],
    timePrecision: ['Time precision'],
    digitChars: ['Digits', 'Eight characters, or eight words parted by spaces.'],
    mineChar: ['Mine mark', 'Leave it empty for the drawing.'],
    flagChar: ['Flag mark'],
    sound: ['Sound'],
    tap: ['A tap'],
    holdMs: ['Hold time', 'In milliseconds.'],
    questionMarks: ['Question marks'],
    restartKey: ['Restart key', 'Leave it empty to turn it off.'],
    bossPresses: [
      'Boss presses',
      'This many quick presses of keys that the game does not use turn the window into a dull document. Escape, or a tap on the document’s heading, brings the game back. 0 turns it off.',
    ],
    bossCloses: ['Close the window instead', 'Where the browser allows it. The game is saved first.'],
  },
  firstMove: 'First cell of a classic board',
  firstMoves: { safe: 'Safe', opening: 'An opening' },
  startsNewGame: 'Changing this starts a new game.',
  themes: { auto: 'Automatic', light: 'Light', dark: 'Dark', contrast: 'High contrast', plain: 'Plain' },
  precisions: ['1 s', '0.1 s', '0.01 s', '0.001 s'],
  taps: { reveal: 'Digs', flag: 'Flags' },
  buttonFor: { reveal: 'Mouse button to open', flag: 'Mouse button to flag' },
  mouseButtons: ['Left', 'Middle', 'Right'],
  colors: 'Colours',
  colorName: (name: string) => COLOR_NAMES[name] ?? `Digit ${name.at(-1)}`,
  resetColors: 'Use the theme’s colours',

  historyHeading: 'History',
  unfinished: 'Unfinished',
  resume: 'Resume',
  openElsewhere: 'That game is open in another tab, or has ended there.',
  statistics: 'Statistics',
  allBoards: 'All boards',
  figures: {
    board: 'Board',
    played: 'Played',
    won: 'Won',
    streak: 'Streak',
    longestStreak: 'Longest streak',
    best: 'Best',
    median: 'Median',
  },
  whatCounts: 'Times and streaks leave out assisted wins and boards you had seen before.',
  noCharts: 'Charts appear after two wins that count.',
  trend: (run: number) => (run > 1 ? `Winning times, the middle of every ${number(run)}` : 'Winning times'),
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
  results: { won: 'Won', lost: 'Lost', unfinished: 'Unfinished' },
  assisted: 'Assisted',
  noGames: 'Every game that you win or lose will be kept here.',
  noMatch: 'No game matches.',
  showMore: 'Show more',
  deleteGame: (name: string, ms: number) => `Delete ${name} of ${dayAndTime.format(ms)}`,
  deleted: 'The game was deleted.',

  daily: { mines: 'Daily board', pegs: 'Daily puzzle' },
  sameForAll: 'The same for everyone today',
  dailyStreak: (days: number) => `${counted(days, 'day')} in a row.`,
  newBest: 'A new best time!',
  beat: (margin: string) => `You beat their time by ${margin}.`,
  share: 'Share',
  shareBoard: 'Share this board',
  invitation: (time: string) => (time ? `Can you beat ${time} on this board?` : 'Try this board.'),
  linkCopied: 'The link is copied.',
  copyThis: 'Copy this',
  nothingDealt: 'Make a first move: until then there is no board to share.',
  seenBefore: 'You have seen this board before, so it sets no record.',
  setAside: 'Your other game is waiting in History.',

  open: 'Open',
  openHeading: 'Open a link or file',
  openHelp:
    'A shared link, a board as a text grid or MBF, a .mine position, a RAWVF replay or a backup. You can also drop or paste one anywhere.',
  chooseFile: 'Choose a file',
  pasteHere: 'Or paste here',
  save: 'Save',
  saveFile: 'Save as a file',
  fileKinds: {
    position: 'The position as you see it',
    grid: 'The mines, as a text grid',
    mbf: 'The mines, as MBF',
    hex: 'The mines, as MBF in hex',
  },
  dataHelp: 'Games are kept on this device only. A backup holds your history, unfinished games and settings.',
  backUp: 'Back up',
  restore: 'Restore or import',
  exportCsv: 'Export as CSV',
  backedUp: (games: number, files: number, left: number) =>
    `${counted(games, 'game')} backed up${files > 1 ? ` in ${files} files` : ''}${left ? `, without ${counted(left, 'unreadable item')}` : ''}.`,
  restored: ({ games, unfinished, known }: { games: number; unfinished: number; known: number }) =>
    `Added ${counted(games, 'game')} and ${counted(unfinished, 'unfinished game')}, and restored the settings.${known ? ` ${counted(known, 'game was', 'games were')} here already.` : ''}`,

  choosePuzzle: 'Choose a puzzle',
  aboutRules: {
    classic: 'A black peg flips beside a white one. Any order wins, so this is the place to learn.',
    trail: 'Each flip must be next to the last.',
    tally: 'A number flips only with exactly that many white neighbours.',
  },
  plainCross: 'The plain cross',
  youChoose: 'You choose the start',
  endless: 'Endless',
  progress: (solved: number, unaided: number, total: number) => `${solved} of ${total} solved, ${unaided} unaided (★).`,
  levelState: (level: number, solved: boolean, best: string) =>
    `Level ${level}, ${best ? `solved unaided, best ${best}` : solved ? 'solved with help' : 'not solved'}`,
  nextLevel: 'Next level',
  playAgain: 'Play again',

  position: 'Position',
  review: 'Review',
  noSuchGame: 'That game is not in the history on this device.',
  reviewing: 'Reviewing…',
  measures: { time: 'Time', threeBV: '3BV', speed: '3BV/s', clicks: 'Clicks', efficiency: 'Efficiency' },
  timeline: 'Timeline',
  movesShown: (shown: number, total: number) => `After ${number(shown)} of ${counted(total, 'move')}`,
  moveOf: (move: number, total: number) => `Move ${number(move)} of ${number(total)}.`,
  back: 'Back',
  next: 'Next',
  pause: 'Pause',
  odds: 'Odds',
  nextGuess: 'Guesses',
  tryAgain: 'Try again',
  verdicts: {
    certain: 'Certain: logic proved it safe.',
    'forced-guess': (odds: string, best: string) =>
      `A forced guess, with a ${odds} chance of a mine. ${best ? `The safest cell had ${best}.` : 'No cell was safer.'}`,
    'needless-guess': (odds: string) =>
      `A guess you did not need: it had a ${odds} chance of a mine, and the ticked cells were certain.`,
    'provable-mine': 'A mine that the numbers gave away.',
  },
  marking: 'A mark, which opened nothing.',
  noVerdict: 'No verdict: it opened nothing, or the position was too tangled to count.',
  wonWith: (forced: number, needless: number) =>
    forced + needless
      ? `Won, with ${counted(forced, 'forced guess', 'forced guesses')} and ${counted(needless, 'needless one')}.`
      : 'Won by logic alone, without one guess.',
  leftUnfinished: 'This game was not finished.',
  lostUnjudged: 'Lost, in a position too tangled to judge.',
  lostToMine: (move: number, chord: boolean) =>
    `A mistake: move ${number(move)} ${chord ? 'trusted a wrong flag and ' : ''}opened a cell that the numbers proved to be a mine.`,
  lostNeedlessly: (move: number, odds: string) =>
    `A mistake: move ${number(move)} took a ${odds} risk while another cell was certain to be safe.`,
  lostToLuck: (odds: string) => `Bad luck: you had to guess, and your ${odds} risk was the smallest there was.`,
  lostToRisk: (odds: string, best: string) =>
    `Partly bad luck: you had to guess, but took a ${odds} risk where ${best} was on offer.`,

  embed: {
    heading: 'Embed a board',
    game: 'Game',
    level: 'Level',
    levelHelp: '1 to 30, or easy, medium or hard.',
    rules: 'Rules',
    title: 'Heading',
    seed: 'Seed',
    seedHelp: 'The same seed gives every visitor the same board.',
    lines: 'The two lines',
    copy: 'Copy',
    copied: 'The two lines are copied.',
    hosting: 'From another site, this host must allow cross-origin requests. Or copy its embed folder to your own.',
  },
};
