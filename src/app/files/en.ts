import { formatsFor } from '../../page/language.js';
import type { Restored } from '../../storage/transfer.js';
import { counted } from '../locales/en.js';

const { list } = formatsFor('en');

const FILE_KINDS = { recording: 'sound or video', pdf: 'a PDF', archive: 'an archive' };

export const en = {
  noMines: 'The pasted text is not a link, a board with mines, a position, a replay or a backup.',

  open: 'Open',
  openHelp:
    'Replays from Arbiter, Metasweeper, Viennasweeper or Clone, as many as you like, or a ZIP of them. Or a link, a board, a game ID of Tatham’s Mines, a position, a screenshot or a backup. You can also drop or paste them anywhere.',
  cannotOpen: (kind?: keyof typeof FILE_KINDS) =>
    `That is ${kind ? `${FILE_KINDS[kind]}, ` : ''}not a board, a position, a replay, a backup or a link to a game.`,
  vastPicture: (width: number, height: number, limit: number) =>
    `That picture is ${width}×${height}, which is over ${limit} megapixels. Crop it to the board.`,
  damagedPicture: 'That picture is cut short or damaged, or of a kind that this browser cannot show.',
  shareLost: 'What you shared did not arrive. Share it again.',
  sharedBackup: 'A backup cannot be shared to the app. Open it from the menu.',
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
  archive: {
    passedOver: (count: number) => `Files that are not replays, passed over: ${count}.`,
    entries: 'It stopped at 50,000 entries.',
    bytes: 'It stopped at 2 GB unpacked.',
    damaged: 'The archive is cut short or damaged.',
    cancelled: 'You cancelled the rest.',
    kept: 'What was added is kept.',
    areTheyYours: 'Are these your own games? If so they get bests and trends, apart from games played here.',
    mine: 'These games are mine',
    notMine: 'These games are not mine',
    unreadable: 'It has a password, is damaged, or is packed in an unusual way.',
    claimed: 'These replays now count as yours.',
  },
  fileReady: 'Your file is ready.',
  fileKinds: {
    evf: 'The replay, as EVF',
    rawvf: 'The replay, as RAWVF',
    position: 'The position as you see it',
    grid: 'The mines, as a text grid',
    mbf: 'The mines, as MBF',
    hex: 'The mines, as MBF in hex',
  },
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
};
