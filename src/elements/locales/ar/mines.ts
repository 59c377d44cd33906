import type { Grade } from '../../../mines/rules/grades.js';
import { counted } from '../../../page/arabic-count.js';
import { formatsFor, leftToRight } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { AnalysisTexts } from '../../mine-board/analysis/en.js';
import type { BoardTexts } from '../../mine-board/locales/en.js';
import type { LossTexts } from '../../mine-board/loss/en.js';
import { shared } from './shared.js';

const { number, percent, plural } = formatsFor('ar');

const GRADES: Record<Grade, string> = { easy: 'سهل', medium: 'معتدل', hard: 'صعب', fiendish: 'صعب جدًا' };
const SIDES = ['أعلى اليسار', 'أعلى', 'أعلى اليمين', 'اليسار', 'هنا', 'اليمين', 'أسفل اليسار', 'أسفل', 'أسفل اليمين'];
export const cells = (count: number): string => counted(count, 'مربع واحد', 'مربعان', 'مربعات', 'مربعًا', 'مربع');
export const are = (count: number, one: string, two: string, other: string): string =>
  plural(count, { one, two, other });
const sizeOf = (width: number, height: number, count: number): string => leftToRight(`${width}×${height}/${count}`);
const keyFor = (key: string, use: string): string => key && `${leftToRight(key)} ${use}`;

export const mines: BoardTexts & LossTexts & AnalysisTexts = {
  ...shared,

  name: 'كانسة الألغام',
  keys: ({ open, flag, neighbours, nextNumber, pause }) =>
    `${['الأسهم للتنقل', keyFor(open, 'للفتح'), keyFor(flag, 'لوضع علم'), keyFor(neighbours, 'لقراءة المربعات المجاورة'), keyFor(nextNumber, 'للرقم التالي'), keyFor(pause, 'للإيقاف المؤقت')].filter(Boolean).join('، ')}.`,
  alive: 'جارية',
  won: 'فوز',
  lost: 'خسارة',
  grade: ({ grade }) => GRADES[grade],
  stateAndGrade: ({ state, grade }) => `${state} · ${grade}`,
  forcedGuess: 'تخمين اضطراري',
  minesLeft: ({ count }) =>
    plural(count, {
      zero: 'لغم باقٍ',
      one: 'لغم باقٍ',
      two: 'لغمان باقيان',
      few: 'ألغام باقية',
      many: 'لغمًا باقيًا',
      other: 'لغم باقٍ',
    }),
  dig: 'فتح',
  flag: 'علم',
  whatIf: 'ماذا لو',
  odds: 'احتمالات',
  zoomIn: 'تكبير',
  zoomOut: 'تصغير',
  fit: 'ملاءمة',
  covered: 'مغلق',
  flagged: 'عليه علم',
  question: 'علامة استفهام',
  blank: 'فارغ',
  tooManyFlags: 'أعلام زائدة',
  mine: 'لغم',
  hit: 'لغم منفجر',
  wrong: 'علم خاطئ',
  start: 'ابدأ هنا',

  opened: ({ count }) => `فُتح ${cells(count)}`,
  openedOne: ({ cell }) => `فُتح: ${cell}`,
  marked: ({ cell, count }) => `الآن ${cell}، الألغام الباقية: ${number(count)}`,
  unchanged: 'لم يتغير شيء',
  neighbours: ({ cells }) =>
    SIDES.flatMap((side, index) => (cells[index] ? `${side}: ${cells[index]}` : [])).join('، '),
  noUnfinished: 'لا يوجد رقم بجواره مربع مغلق',

  hitMine: 'أصبت لغمًا.',
  safeExisted: ({ count, percent }) =>
    `كان تخمينًا نسبة خطره ${percent}، مع أن ${are(count, 'المربع المؤشَّر كان آمنًا', 'المربعين المؤشَّرين كانا آمنين', 'المربعات المؤشَّرة كانت آمنة')}.`,
  flagWasSafe: ({ percent }) => `كان تخمينًا نسبة خطره ${percent}، مع أن مربعًا وضعت عليه علمًا كان آمنًا.`,
  noSafeExisted: ({ percent }) => `حظ سيئ: لم يكن هناك مربع مضمون، وكانت نسبة الخطر ${percent}.`,
  lostToCoinToss: `حظ سيئ: كانت حالة ${leftToRight('50/50')} لا سبيل إلى حسمها.`,
  lostToLongOdds: ({ percent, best }) =>
    `كان لا بد من التخمين، لكنك خاطرت بنسبة ${percent} وكان يمكنك الاكتفاء بنسبة ${best}.`,
  lostToShownMine: 'كانت الأرقام تدل على أنه ملغوم.',
  lostToWrongFlag: 'فتحت جماعيًا حول رقم بجواره علم خاطئ.',
  showSafe: 'أرني السبب',

  dealing: 'جارٍ البحث عن لوحة لا تحتاج إلى تخمين…',
  playClassic: 'العب لوحة كلاسيكية',
  noGuessUnavailable: ({ width, height, mines }) =>
    `لم يُعثر على لوحة ${sizeOf(width, height, mines)} تُحل بالمنطق بدءًا من ذلك المربع. جرّب مساحة أكبر أو ألغامًا أقل، أو لوحة كلاسيكية.`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `لم يُعثر على لوحة ${sizeOf(width, height, mines)} بدرجة «${GRADES[grade]}» بدءًا من ذلك المربع. أقرب درجة متاحة هي «${GRADES[nearest]}».`,
  playGrade: ({ grade }) => `العب بدرجة «${GRADES[grade]}»`,
  wasForced: 'كان ذلك التخمين اضطراريًا، فجاء آمنًا.',
  tooComplex: 'هذه الوضعية أعقد من أن تُحسب بدقة. افتح بضعة مربعات أخرى ثم حاول مجددًا.',
  impossiblePosition: 'لا يوجد توزيع يوافق هذه الوضعية: لا يمكن أن تصح أرقامها وعدد ألغامها معًا.',

  percent: ({ odds }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }) => `احتمال اللغم ${percent}`,
  isSafe: 'آمن',
  isMine: 'لغم مؤكد',
  isNext: 'النقلة التالية',
  isGuess: 'أفضل تخمين',
  guessIsRinged: 'أفضل تخمين مطوّق بالذهبي',
  isConflicting: 'متعارض',
  cluesConflict: ({ count }) =>
    `لا يوجد توزيع يوافق ${are(count, 'الرقم المطوّق', 'الرقمين المطوّقين', 'الأرقام المطوّقة')}`,
  countConflicts: ({ count }) =>
    count
      ? `عدد الألغام هذا لا يوافق ${are(count, 'الرقم المطوّق', 'الرقمين المطوّقين', 'الأرقام المطوّقة')}`
      : 'الألغام أكثر من المربعات المغلقة',

  why: 'لماذا هذا المربع؟',
  whyButton: 'لماذا',
  pickCell: 'اختر مربعًا مغلقًا.',
};
