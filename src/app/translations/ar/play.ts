import { counted } from '../../../page/arabic-count.js';
import { formatsFor, leftToRight } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { AppStrings } from '../../locales/en.js';

const { list, number, plural } = formatsFor('ar');

const { fullDate, mediumDate } = datesFor('ar');

// The dual shows its case: those named `of…` are genitive, and the rest nominative.
export const someMines = (count: number): string => counted(count, 'لغم واحد', 'لغمان', 'ألغام', 'لغمًا', 'لغم');
export const ofFinished = (count: number): string =>
  counted(count, 'لعبة منتهية', 'لعبتين منتهيتين', 'ألعاب منتهية', 'لعبة منتهية', 'لعبة منتهية');
export const ofUnfinished = (count: number): string =>
  counted(count, 'لعبة غير منتهية', 'لعبتين غير منتهيتين', 'ألعاب غير منتهية', 'لعبة غير منتهية', 'لعبة غير منتهية');
export const ofItems = (count: number): string => counted(count, 'عنصر واحد', 'عنصرين', 'عناصر', 'عنصرًا', 'عنصر');

export const listOf = (...items: (string | 0 | false)[]): string => list(items.flatMap(item => item || []));
const sizeOf = (width: number, height: number): string => leftToRight(`${width}×${height}`);
/** A cause may come in Arabic or in English, and only English is to run from left to right. */
const inItsOrder = (text: string): string => (/\p{Script=Arabic}|^$/u.test(text) ? text : leftToRight(text));

export const play: AppStrings = {
  name: 'Flagstone',
  tabs: { home: 'العب', learn: 'تعلّم', history: 'السجل', settings: 'الإعدادات' },
  shortNames: { mines: 'الألغام', pegs: 'الأوتاد', puzzles: 'اللغز' },
  games: { mines: 'كانسة الألغام', pegs: 'قلب الأوتاد', puzzles: 'الأحاجي' },
  chapters: { square: 'المخفي', hex: 'الخلية', cross: 'التقاطع', knight: 'الحصان' },
  levels: { beginner: 'مبتدئ', intermediate: 'متوسط', expert: 'خبير', master: 'محترف' },
  size: ({ width, height, mines }) => `${sizeOf(width, height)}، ${someMines(mines)}`,
  deals: { 'no-guess': 'بلا تخمين', forgiving: 'متسامحة', classic: 'كلاسيكية' },
  grades: { starter: 'للبداية', any: 'أي درجة', easy: 'سهل', medium: 'معتدل', hard: 'صعب', fiendish: 'صعب جدًا' },
  rules: { classic: 'الكلاسيكية', trail: 'المسار', tally: 'العدّ' },
  rulesAndLevel: (rules, level) => `${rules} ${level}`,
  difficulties: { easy: 'سهل', medium: 'معتدل', hard: 'صعب', expert: 'خبير' },
  origins: { daily: 'يومية', shared: 'مشارَكة', imported: 'مستوردة', practice: 'تدريب' },
  newGame: 'جديدة',
  undoNewGame: 'إلغاء اللعبة الجديدة',
  more: 'المزيد',
  toBeat: time => `وقت التحدي: ${time}`,
  home: 'الرئيسية',
  close: 'إغلاق',
  dismiss: 'تجاهل',
  notices: 'الإشعارات',
  noticeCount: (count, further) =>
    further
      ? counted(count, 'إشعار آخر', 'إشعاران آخران', 'أخرى', 'إشعارًا آخر', 'إشعار آخر')
      : counted(count, 'إشعار واحد', 'إشعاران', 'إشعارات', 'إشعارًا', 'إشعار'),
  reload: 'إعادة التحميل',
  retry: 'أعد المحاولة',
  update: 'تحديث',
  updateReady: saved => `هناك إصدار جديد جاهز.${saved ? ' ستبقى لعبتك محفوظة.' : ''}`,
  updateWouldLose: 'بعض ما لعبته غير محفوظ، وسيضيع بالتحديث. انسخه احتياطيًا أولًا.',
  updateAnyway: 'حدّث رغم ذلك',
  screenFailed: cause => `تعذّر فتح تلك الشاشة. ${inItsOrder(cause)}`,
  languageFailed: 'تعذّر تحميل تلك اللغة. يلزم اتصال بالإنترنت في المرة الأولى.',
  languageNeedsUpdate: 'تعذّر تحميل تلك اللغة. حدّث التطبيق للحصول عليها.',
  cannotSave: cause => `الألعاب لا تُحفظ الآن، لكن يمكنك متابعة اللعب. ${inItsOrder(cause)}`,
  unsaved: ({ finished, unfinished, settings, learning }) =>
    `لم يتم بعد حفظ ${listOf(finished && ofFinished(finished), unfinished && ofUnfinished(unfinished), settings && 'إعداداتك', learning && 'تقدمك في «تعلّم»')}.`,
  failures: {
    'load-failed': 'تعذّر تحميل جزء من التطبيق.',
    'solver-failed': 'تعطّل محرك الحل.',
    QuotaExceededError: 'مساحة التخزين ممتلئة.',
    TimeoutError: 'وحدة التخزين لا تستجيب.',
  },
  unreadable: (count, cause) =>
    `تعذّرت قراءة ${ofItems(count)} من البيانات المحفوظة، ولن ${plural(count, { one: 'يُمسّ', two: 'يُمسّا', other: 'تُمسّ' })}. ${inItsOrder(cause)}`,
  wayBack: 'أخفت مفاتيح غير مستخدمة لعبتك. لإعادتها اضغط Escape أو انقر على العنوان.',
  disguise: {
    title: 'جدول مدد حفظ الوثائق',
    sections: [
      ['1. الغرض', 'يحدد هذا الجدول مدة حفظ كل فئة من الوثائق، والجهة المسؤولة عنها، وطريقة التخلص منها.'],
      ['2. النطاق', 'يسري على جميع الإدارات وعلى الوثائق بجميع أشكالها. وعند انطباق مدتين يُعمل بالأطول منهما.'],
      ['3. المراجعة', 'تراجع كل إدارة وثائقها في الربع الأول من السنة، وتدوّن أي استثناء في النموذج المعتمد.'],
    ],
  },

  newToMines: 'أول مرة مع كانسة الألغام؟ Flagstone يعلّمك.',
  takeTutorial: 'علّمني',
  learnIt: 'إلى الدرس',
  custom: 'مخصصة',
  worksOffline: 'يعمل Flagstone هنا دون اتصال، سواء ثبّتّه أم لا.',
  notOffline: 'لا يعمل Flagstone هنا دون اتصال بعد.',
  offlineFailed: 'تعذّر تنزيل ملفات اللعب دون اتصال أو حفظها.',
  dailyAgain: 'إعادة التحدي اليومي',
  undoAndGoOn: 'تراجع وتابع',
  sections: {
    marks: 'العلامات والألوان',
    play: 'أثناء اللعب',
    controls: 'اللمس والفأرة',
    keys: 'المفاتيح',
    boss: 'مفتاح التمويه',
    data: 'ألعابك',
    app: 'التطبيق',
  },
  openElsewhere: 'تلك اللعبة مفتوحة في علامة تبويب أخرى.',
  moveItHere: 'انقلها إلى هنا',
  movedAway: 'انتقلت لعبتك إلى علامة تبويب أخرى.',
  gameGone: 'تلك اللعبة انتهت أو حُذفت.',
  caughtUp: 'تقدمت هذه اللعبة في مكان آخر، واللوحة تعرض الآن ما وصلت إليه.',
  keptBoth: 'سارت هذه اللعبة على نحو مختلف في مكان آخر. حُفظت النسختان، وتُحتسب التي تنتهي أولًا.',
  dailyOf: date => `تحدي يوم ${mediumDate(date)}`,
  calendar: {
    heading: 'تقويم التحديات اليومية',
    earlier: 'الشهر السابق',
    next: 'الشهر التالي',
    week: won =>
      `تقويم التحديات اليومية. ${won ? `فزت في ${counted(won, 'يوم واحد', 'يومين', 'أيام', 'يومًا', 'يوم')}` : 'لا فوز'} هذا الأسبوع.`,
    day: (date, ...states) => [fullDate(date), ...states].filter(Boolean).join('. '),
    marks: {
      won: 'فوز على لوحة سبقت رؤيتها',
      helped: 'فوز بمساعدة',
      tried: 'محاولة',
      clean: 'فوز نظيف من المحاولة الأولى',
      first: 'فوز بلا مساعدة من المحاولة الأولى',
    },
    later: 'فوز في يوم لاحق، فلا يُحتسب في الأيام المتتالية',
    missed: 'فائت',
    toPlay: 'اليوم',
    noStreak: 'فُز بأيٍّ من تحديات اليوم ليبدأ عدّ أيامك المتتالية.',
    about:
      'اليوم الذي بلا علامة فاتك. اختر أي يوم لتلعبه. يبدأ كل أسبوع سهلًا يوم الاثنين، ويبلغ أصعبه يومي السبت والأحد.',
    kept: 'محسوب في الأيام المتتالية بتحدٍّ آخر',
  },
  share: 'مشاركة',
  setAside: 'لعبتك الأخرى بانتظارك في «السجل».',
  backUp: 'نسخ احتياطي',
  progress: (solved, unaided, total) =>
    `حللت ${number(solved)} من ${number(total)}، منها ${number(unaided)} بلا مساعدة.`,
  playAgain: 'العب مجددًا',
  playUsual: 'لعبة جديدة',
  review: 'مراجعة',
  playedInSafari: 'هل لعبت في Safari؟',
  pasteProgress: 'لصق التقدّم',
};
