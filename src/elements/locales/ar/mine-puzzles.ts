import type { PuzzleTexts } from '../../mine-board/puzzle/en.js';
import type { RulingTexts } from '../../mine-board/rulings/en.js';
import type { WhatIfTexts } from '../../mine-board/what-if/en.js';

const RULES = {
  square: 'يعدّ الرقم الألغام حوله.',
  hex: 'يعدّ الرقم الألغام في المربعات الستة حوله.',
  cross: 'يعدّ الرقم مربعين في كل اتجاه: أعلى وأسفل ويمينًا ويسارًا.',
  knight: 'يعدّ الرقم الألغام التي تبعد عنه نقلة حصان.',
};
const LEVELS = { easy: 'سهل', medium: 'متوسط', hard: 'صعب', expert: 'خبير' };

export const minePuzzles: PuzzleTexts & RulingTexts & WhatIfTexts = {
  rule: ({ neighbourhood }) => RULES[neighbourhood],
  puzzleLevel: ({ level }) => LEVELS[level],
  seeItsCells: 'المس رقمًا لترى مربعاته.',
  aboutHidden: 'مربع الاستفهام آمن ولا يدل على شيء.',
  countIsClue: 'عدد الألغام الباقية دليل أيضًا.',
  compareTwo: 'قارن رقمين يشتركان في مربعات.',
  rowsAreStaggered: 'الخانات سداسية، وكل صف زوجي مزاح نصف خانة إلى اليمين.',
  hidden: 'آمن، بلا رقم',
  stars: ({ count }) => `النجوم: ${count} من 3.`,
  counts: ({ cells }) => `يعدّ: ${cells.join('؛ ')}.`,
  notDealt: 'لم تُنشأ الأحجية.',
  tryAgain: 'أعد المحاولة',

  notProved: 'لم يثبت أن هذا المربع آمن.',
  chordNotProved: 'لم يثبت أن المربع الذهبي آمن.',
  couldBeMine: 'قد يكون لغمًا: تعرض اللوحة توزيعًا يوافق كل الأرقام.',
  costsStar: 'هذا يكلّفك نجمة.',
  costsTime: 'تُحسب اللعبة الآن لعبةً بمساعدة.',
  tooTangledToForgive: 'هذه الوضعية أعقد من أن يُعرف هل التخمين فيها اضطراري. إن فتحت المربع فقد يكون ملغومًا.',
  openAnyway: 'افتحه رغم ذلك',
  isDoubted: ({ mine }) => (mine ? 'قد يكون لغمًا' : 'قد يكون آمنًا'),

  howToTry: 'النقرة تجرّب لغمًا، ثم مربعًا آمنًا. لا يُفتح شيء.',
  numberBreaks: ({ tooMany }) => `${tooMany ? 'ستزيد' : 'ستنقص'} ألغام الرقم ذي الخلفية الحمراء.`,
  numbersBreak: 'لن تتحقق الأرقام ذات الخلفية الحمراء.',
  countBreaks: ({ tooMany }) => `${tooMany ? 'ستزيد' : 'ستنقص'} ألغام اللوحة عن عددها.`,
  isTried: ({ mine }) => (mine ? 'مجرَّب لغمًا' : 'مجرَّب آمنًا'),
  wouldBreak: ({ tooMany }) => `${tooMany ? 'ستزيد' : 'ستنقص'} ألغامه`,
  undoTry: 'تراجع عن آخر تجربة',
  rubOut: 'امحُ التجارب',
  rubbedOut: 'مُحيت التجارب',
};
