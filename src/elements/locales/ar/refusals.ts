import { leftToRight } from '../../../page/language.js';
import type { Refusals } from '../refusals.js';

const GRADES: Record<string, string> = { easy: 'سهل', medium: 'معتدل', hard: 'صعب', fiendish: 'صعب جدًا' };

/** A name or a sentence may come in Arabic or in English, and only English is to run from left to right. */
const inItsOrder = (text: string): string => (/\p{Script=Arabic}/u.test(text) ? text : leftToRight(text));
const mustBe = (name: string, what: string, value: string): string =>
  `يجب أن تكون قيمة ${inItsOrder(name)} ${what}، لا ${leftToRight(value)}.`;
export const sizeOf = (width: number, height: number, mines?: number): string =>
  leftToRight(`${width}×${height}${mines === undefined ? '' : `/${mines}`}`);

export const refusals: Refusals = {
  notWhole: ({ name, min, max, value }) =>
    mustBe(name, `عددًا صحيحًا من ${min < 0 ? leftToRight(`${min}`) : min} إلى ${max}`, value),
  notOneOf: ({ name, allowed, value }) => mustBe(name, `إحدى القيم ${allowed.map(leftToRight).join('، ')}`, value),
  notText: ({ name, value }) => mustBe(name, 'نصًا', value),
  notList: ({ name, value }) => mustBe(name, 'قائمة', value),
  notObject: ({ name, value }) => mustBe(name, 'كائنًا', value),
  badRecord: () => 'بيانات اللعبة غير صالحة.',
  theRecord: () => 'بيانات اللعبة',
  newerFormat: ({ what, found, known }) =>
    `رقم تنسيق ${inItsOrder(what)} هو ${found}، وهذا الإصدار يقرأ التنسيق ${known}.`,
  twoSentences: ({ first, second }) => `${inItsOrder(first)} ${inItsOrder(second)}`,

  tooFewCells: () => 'تحتاج اللوحة إلى مربعين على الأقل: أحدهما ملغوم والآخر آمن.',
  noClearCell: () => 'يحتاج التوزيع إلى مربع آمن واحد على الأقل.',
  tooComplex: () => 'هذه الوضعية أعقد من أن تُحسب بدقة. افتح بضعة مربعات أخرى ثم حاول مجددًا.',
  impossiblePosition: () => 'لا يوجد توزيع يوافق هذه الوضعية: لا يمكن أن تصح أرقامها وعدد ألغامها معًا.',
  noGuessUnavailable: ({ width, height, mines }) =>
    `لم يُعثر على لوحة ${sizeOf(width, height, mines)} تُحل بالمنطق بدءًا من ذلك المربع. جرّب مساحة أكبر أو ألغامًا أقل، أو لوحة كلاسيكية.`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `لم يُعثر على لوحة ${sizeOf(width, height, mines)} بدرجة «${GRADES[grade] ?? grade}» بدءًا من ذلك المربع. أقرب درجة متاحة هي «${GRADES[nearest] ?? nearest}».`,
  noStart: () => 'يحتاج التوزيع إلى مربع بداية لتحديد درجة صعوبته.',

  notAKey: ({ name, value }) => mustBe(name, 'حرفًا واحدًا، أو اسم مفتاح مثل F2، أو فارغة', value),
  keysNotJson: ({ name, value }) => mustBe(name, `نص JSON مثل ${leftToRight('{"flag":["g"]}')}`, value),
  keyTwice: ({ name, key, first, second }) =>
    `تُسند قيمة ${inItsOrder(name)} المفتاح ${leftToRight(key)} إلى كل من ${leftToRight(first)} و${leftToRight(second)}.`,
  notEightMarks: ({ name, value }) => mustBe(name, 'ثمانية رموز، أو ثماني كلمات تفصل بينها مسافات', value),
};
