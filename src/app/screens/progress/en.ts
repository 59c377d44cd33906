import { withEnglish } from '../../locales/index.js';
import { en as shared } from '../../widgets/en.js';

export const en = {
  travel: {
    code: 'A QR code of your progress',
    howTo: 'Scan this with the other device’s camera, or open the link there.',
    tooLong: 'Your progress is too much for a QR code. The link holds it all.',
    sendLink: 'Send the link',
    holds: 'The code holds your dailies, levels, bests, form and lessons. It is made here, and goes to no server.',
    wholeGames: 'Whole games, with their moves, go by a backup.',
    wouldAdd: 'This would add',
    nothingNew: 'This device has all of that already.',
    takesNothing: 'It takes nothing away, and changes no setting.',
    dailies: 'Dailies',
    levels: 'Peg levels',
    lessons: 'Lessons',
    wins: 'Wins for your form',
    bestOn: (board: string) => `Best: ${board}`,
    add: 'Add it',
    added: 'The progress was added.',
  },
};

export const strings = withEnglish({ ...shared, ...en });
