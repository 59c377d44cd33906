import type { Pause } from '../../../mines/review/pauses.js';
import { counted } from '../../../page/arabic-count.js';
import { formatsFor, leftToRight } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import { someMines, ofFinished, ofUnfinished, ofItems, listOf, sizeOf } from './play.js';
import type { FeatureStrings } from '../translation.js';

const { list, number, percent, time } = formatsFor('ar');

const { dayAndTime, fullDate, mediumDate } = datesFor('ar');

const someDays = (count: number): string => counted(count, 'يوم واحد', 'يومان', 'أيام', 'يومًا', 'يوم');
const someGames = (count: number): string => counted(count, 'لعبة واحدة', 'لعبتان', 'ألعاب', 'لعبة', 'لعبة');
const ofGames = (count: number): string => counted(count, 'لعبة واحدة', 'لعبتين', 'ألعاب', 'لعبة', 'لعبة');
const ofFiles = (count: number): string => counted(count, 'ملف واحد', 'ملفين', 'ملفات', 'ملفًا', 'ملف');

/** A short span of time, as exactly as is needed to tell it from none. */
const span = (ms: number): string =>
  ms >= 60_000 ? time(ms, 1) : `${number(ms < 1000 ? ms / 1000 : Math.round(ms / 100) / 10)} ث`;

const THREE_BV = leftToRight('3BV');
const SPEED = leftToRight('3BV/s');
const FIFTY_FIFTY = leftToRight('50/50');

const THINGS_TO_FIND: Record<NonNullable<Pause['toFind']>, string> = {
  single: 'رقم واحد',
  '1-1': `النمط ${leftToRight('1-1')}`,
  '1-2': `النمط ${leftToRight('1-2')}`,
  '1-2-1': `النمط ${leftToRight('1-2-1')}`,
  '1-2-2-1': `النمط ${leftToRight('1-2-2-1')}`,
  hole: 'ثغرة',
  pair: 'رقمين',
  chain: 'سلسلة',
  count: 'عدّ الألغام',
  guess: 'تخمين اضطراري',
};

/** A pattern of digits is its own name. */
const THINGS_TO_PRACTISE: Partial<typeof THINGS_TO_FIND> = {
  single: 'الأرقام',
  hole: 'الثغرات',
  pair: 'الأزواج',
  chain: 'السلاسل',
  count: 'عدّ الألغام',
  guess: 'التخمين',
};

const FILE_KINDS = { picture: 'صورة', recording: 'صوت أو فيديو', pdf: 'PDF', archive: 'أرشيف' };

const COLOR_NAMES: Record<string, string> = {
  text: 'النص',
  background: 'الخلفية',
  accent: 'لون التمييز',
  covered: 'المربع المغلق',
  open: 'المربع المفتوح',
  hit: 'اللغم المنفجر',
  wrong: 'العلم الخاطئ',
  mine: 'اللغم',
  flag: 'العلم',
  board: 'لوحة الأوتاد',
  black: 'الوتد الأسود',
  white: 'الوتد الأبيض',
};

export const features: FeatureStrings = {
  aboutDeals: {
    'no-guess': 'المنطق وحده يحل اللوحة. اختر درجة صعوبة التفكير.',
    forgiving: 'حين تضطر إلى التخمين، لا تصيب لغمًا أبدًا.',
    classic: 'أي لوحة كانت، فللحظ دور فيها.',
  },
  withGuesses: 'مع التخمين',
  aboutGrades: {
    starter: 'سهلة في لوحة المبتدئ، وأي درجة في غيرها.',
    any: 'ما يأتي به التوزيع العشوائي.',
    easy: 'يكفي دائمًا رقم واحد في كل مرة.',
    medium: 'تلزم أحيانًا المقارنة بين رقمين.',
    hard: 'تلزم مرة أو مرتين سلسلة من الأرقام، أو عدّ الألغام.',
    fiendish: 'تلزم سلسلة أو عدّ الألغام ثلاث مرات أو أكثر.',
  },
  level: level => `المستوى ${level}`,
  done: 'تم',
  mayBeCleared: 'قد يمسح هذا المتصفح ألعابك حين يحتاج إلى مساحة. للاحتفاظ بها، ثبّت التطبيق أو أنشئ نسخة احتياطية.',
  clearedInAWeek: 'قد يمسح Safari ألعابك وتقدّمك بعد أسبوع بلا زيارة. ثبّت التطبيق للاحتفاظ بها، أو أنشئ نسخة احتياطية.',

  none: '–',
  play: 'العب',
  undo: 'تراجع',
  newToPegs: rules => `أول مرة مع «${rules}»؟`,
  practise: 'تدرّب',
  practiseIt: technique => `تدرّب على ${THINGS_TO_PRACTISE[technique] ?? leftToRight(technique)}`,

  today: 'اليوم',
  days: someDays,
  inProgress: 'جارية',
  continue: name => `متابعة: ${name}`,
  // With too many flags the count is negative, which no plural form can say.
  minesLeft: count => (count > 0 ? `بقي ${someMines(count)}` : `الألغام الباقية: ${number(count)}`),
  pegsLeft: count => `بقي ${counted(count, 'وتد واحد', 'وتدان', 'أوتاد', 'وتدًا', 'وتد')}`,
  sizeAndBest: ({ width, height, mines }, best) =>
    `${sizeOf(width, height)} · ${best ? `الأفضل ${best}` : someMines(mines)}`,
  fitMyScreen: 'بحجم شاشتي',
  largeCells: 'مربعات كبيرة',
  moreBoards: 'لوحات أخرى',
  aboutMoreBoards: 'أي حجم أو صعوبة',
  theCross: 'اللوحة المتصالبة',
  solvedOf: (solved, total) => `${number(solved)} من ${number(total)}`,

  chooseBoard: 'اختر لوحة',
  sizeFields: { width: 'الأعمدة', height: 'الصفوف', mines: 'الألغام' },
  install: 'تثبيت التطبيق',
  installOnIos:
    'انقر على «مشاركة» ثم «إضافة إلى الشاشة الرئيسية». بيانات التطبيق المثبّت منفصلة عن بيانات Safari: لنقل سجلك، انسخه احتياطيًا من «الإعدادات» هنا واستعده هناك.',
  installElsewhere: 'افتح قائمة المتصفح واختر «تثبيت» أو «إضافة إلى الشاشة الرئيسية» أو «إضافة إلى Dock».',
  installNeedsHttps: 'التثبيت واللعب دون اتصال يتطلبان عنوانًا أوله https.',

  whyThisCell: 'لماذا هذا المربع؟',
  showOdds: 'إظهار الاحتمالات',
  hideOdds: 'إخفاء الاحتمالات',
  watch: 'مشاهدة اللعب الآلي',
  stopWatching: 'إيقاف المشاهدة',
  howToPlay: 'طريقة اللعب',
  howTo: {
    puzzles: [
      'افتح كل مربع لا لغم فيه. المس رقمًا لترى المربعات التي يعدّها. مربع الاستفهام آمن ولا يعدّ شيئًا.',
      'لا حظّ ولا خسارة. المربع الذي لم يثبت أنه آمن لا يُفتح، ويكلّفك نجمة. والمساعدة تكلّف نجمة أيضًا.',
      'في «ماذا لو» تجرّب النقرة لغمًا، ثم مربعًا آمنًا. ويحمرّ الرقم الذي تخالفه تجاربك. والتجارب لا تكلّف شيئًا.',
    ],
    mines: [
      'افتح كل مربع ليس فيه لغم. يبيّن الرقم عدد الألغام في المربعات الثمانية حوله.',
      'انقر للفتح. اضغط مطولًا أو انقر بالزر الأيمن لوضع علم على لغم. انقر على رقم اكتملت أعلامه لفتح بقية المربعات حوله.',
      'لوحة «بلا تخمين» تُحل دائمًا بالمنطق، وزر «تلميح» يريك كيف. اللعبة التي فيها تلميحات أو احتمالات لا تُحتسب في أفضل الأوقات.',
    ],
    pegs: [
      'اقلب كل الأوتاد إلى الأبيض. لا يُقلب الوتد الأسود إلا إذا كان فوقه أو تحته أو عن يمينه أو يساره وتد أبيض.',
      'المسار: يجب أيضًا أن تجاور كل قلبة سابقتها، وأن يأتي وتد النجمة أخيرًا. اسحب لرسم المسار، واسحب إلى الوراء للتراجع.',
      'العدّ: لا يُقلب الوتد المرقّم إلا إذا ساوى رقمُه عدد البيض من جيرانه الأربعة تمامًا.',
      'يتيح لك القلم أن تفكر قبل أن تقلب. اسحب من وتد إلى جاره، أو انقر عليهما. زر الفأرة الأيمن قلم دائمًا. العلامات لا تُحتسب مساعدة.',
    ],
  },
  keysAtPointer:
    'تعمل مفاتيح الفتح والعلم والفتح الجماعي على المربع الذي تحت الفأرة إن كانت آخر ما حرّكت، وإلا فعند المؤشر.',
  leapKeys: [leftToRight('Home, End, Page Up, Page Down'), 'تحريك المؤشر بعيدًا'],
  aboutBossKey: (presses, closes) =>
    presses
      ? `${presses > 1 ? `عند ${counted(presses, 'ضغطة', 'ضغطتين سريعتين', 'ضغطات سريعة', 'ضغطة سريعة', 'ضغطة سريعة')} على مفاتيح لا تستعملها` : 'عند الضغط على أي مفتاح لا تستعمله'} اللعبة، تتوقف مؤقتًا ${closes ? 'وتُغلق النافذة، فإن رفض المتصفح ظهر' : 'ويظهر'} مكانها مستند ممل. للعودة إلى اللعبة، اضغط ${leftToRight('Escape')} أو انقر على عنوان المستند.`
      : 'هذه الميزة معطّلة في «الإعدادات».',
  commands: {
    open: 'فتح، أو فتح جماعي حول رقم',
    flag: 'علم',
    chord: 'فتح جماعي',
    flip: 'قلب الوتد',
    undo: 'تراجع',
    redo: 'إعادة',
    pencil: 'قلم',
    restart: 'لعبة جديدة',
    beginner: 'لعب مستوى مبتدئ',
    intermediate: 'لعب مستوى متوسط',
    expert: 'لعب مستوى خبير',
    pause: 'إيقاف مؤقت أو استئناف',
    hint: 'تلميح',
    back: 'الرجوع خطوة في التلميح',
    whyHere: 'لماذا هذا المربع؟',
    odds: 'إظهار الاحتمالات أو إخفاؤها',
    moves: 'إظهار اللوحات التالية أو إخفاؤها',
    digMode: 'جعل النقرة تفتح',
    flagMode: 'جعل النقرة تضع علمًا',
    whatIf: 'تشغيل «ماذا لو» أو إيقافه',
    undoTry: 'التراجع عن آخر تجربة',
    rubOut: 'محو التجارب',
    why: 'اختيار مربع للسؤال عنه',
    zoomIn: 'تكبير',
    zoomOut: 'تصغير',
    fit: 'عرض اللوحة كاملة',
    up: 'تحريك المؤشر إلى الأعلى',
    down: 'تحريك المؤشر إلى الأسفل',
    left: 'تحريك المؤشر إلى اليسار',
    right: 'تحريك المؤشر إلى اليمين',
    neighbours: 'نطق المربعات حول المؤشر',
    nextNumber: 'الانتقال إلى الرقم التالي غير المكتمل',
    close: 'إغلاق رسالة',
    result: 'فتح نتيجة مغلقة',
    resume: 'إنهاء الإيقاف المؤقت',
  },
  changeKeys: 'تغيير المفاتيح',
  pressAKey: 'اضغط مفتاحًا',
  noKey: 'بلا مفتاح',
  leaveNoKey: 'تركه بلا مفتاح',
  resetKey: 'استعمال مفتاحه المعتاد',
  resetKeys: 'استعمال المفاتيح المعتادة',
  keyWithModifier: 'المفاتيح مع Ctrl أو Alt أو Command تخص المتصفح. اضغط مفتاحًا وحده.',
  keyUnusable: key => `لا يمكن استعمال ${leftToRight(key)}. اختر مفتاحًا آخر.`,
  keyTaken: (key, use) => `المفتاح ${leftToRight(key)} مخصص بالفعل للأمر «${use}». اختر غيره.`,

  settingsHeading: 'الإعدادات',
  settings: {
    language: { label: 'اللغة', automatic: 'حسب المتصفح' },
    theme: {
      label: 'السمة',
      names: { auto: 'تلقائية', light: 'فاتحة', dark: 'داكنة', contrast: 'تباين عالٍ', plain: 'بسيطة' },
    },
    heading: { label: 'عنوان النافذة' },
    timePrecision: { label: 'دقة الوقت', names: ['1 ث', '0.1 ث', '0.01 ث', '0.001 ث'] },
    digitChars: { label: 'الأرقام', help: 'ثمانية رموز، أو ثماني كلمات تفصل بينها مسافات.' },
    mineChar: { label: 'رمز اللغم', help: 'اتركه فارغًا ليظهر الرسم.' },
    flagChar: { label: 'رمز العلم' },
    sound: { label: 'الصوت' },
    tap: { label: 'النقرة', names: { reveal: 'تفتح', flag: 'تضع علمًا' } },
    holdMs: { label: 'مدة الضغط المطول', help: 'بالمللي ثانية.' },
    questionMarks: { label: 'علامات الاستفهام', help: 'وضع علم على علم يحوّله إلى علامة استفهام.' },
    autoFlag: {
      label: 'أعلام تلقائية',
      help: 'انقر على رقم لا بد أن كل المربعات المغلقة حوله ملغومة، فتوضع عليها الأعلام.',
    },
    strict: { label: 'الصرامة', help: 'في لوحة بلا تخمين لا يُفتح مربع لم يثبت أنه آمن. وتُحسب المحاولة مساعدة.' },
    finishedNumbers: { label: 'الأرقام المكتملة', names: { recede: 'تبهت', stay: 'تبقى بارزة' } },
    hideClock: { label: 'إخفاء الساعة', help: 'يظهر الوقت عند انتهاء اللعبة.' },
    bossPresses: {
      label: 'ضغطات التمويه',
      help: `هذا العدد من الضغطات السريعة على مفاتيح لا تستعملها اللعبة يحوّل النافذة إلى مستند ممل. للعودة إلى اللعبة، اضغط ${leftToRight('Escape')} أو انقر على عنوان المستند. القيمة 0 تعطّل الميزة.`,
    },
    bossCloses: { label: 'إغلاق النافذة بدلًا من ذلك', help: 'إن سمح المتصفح. تُحفظ اللعبة أولًا.' },
    firstMove: {
      label: 'أول مربع في اللوحة الكلاسيكية',
      help: 'تغيير هذا الإعداد يبدأ لعبة جديدة.',
      names: { safe: 'آمن', opening: 'مساحة خالية' },
    },
  },
  buttonFor: { reveal: 'زر الفأرة للفتح', flag: 'زر الفأرة للعلم' },
  mouseButtons: ['الأيسر', 'الأوسط', 'الأيمن'],
  preview: 'معاينة للوحات بإعداداتك',
  changeColors: 'تغيير الألوان',
  colorName: name => COLOR_NAMES[name] ?? `الرقم ${name.at(-1)}`,
  hardToRead: (inks, ground, isBeside) =>
    `بهذه الألوان تصعب رؤية ${list(inks)} ${isBeside ? 'بجوار' : 'على'} ${ground}.`,
  reset: 'إعادة الضبط',
  resetColors: 'استعمال ألوان السمة',

  historyHeading: 'السجل',
  unfinished: 'غير منتهية',
  resume: 'استئناف',
  bestTimes: 'أفضل الأوقات',
  trendHeading: 'التطور',
  streaks: 'الفوز المتتالي',
  streakOn: board => `الانتصارات محسوبة على «${board}».`,
  wonOf: (won, played) => `${number(won)} من ${number(played)}`,
  allBoards: 'كل اللوحات',
  figures: {
    board: 'اللوحة',
    won: 'الفوز',
    winRate: 'نسبة الفوز',
    streak: 'فوز متتالٍ',
    longestStreak: 'أطول تتالٍ',
    best: 'الأفضل',
    median: 'الوسيط',
  },
  whatCounts:
    'الفوز بمساعدة، أو على لوحة سبق أن رأيتها، لا يُحتسب له وقت ولا يُضاف إلى الفوز المتتالي. أما الفوز بالتحدي اليومي في يومه فيُضاف إلى الأيام المتتالية كيفما تحقق.',
  abandonedGames: 'اللعبة التي تتركها غير منتهية لا تُحتسب، فلا تخفض نسبة الفوز ولا تقطع الفوز المتتالي.',
  noCharts: 'تظهر الرسوم البيانية بعد فوزين محتسبين.',
  trend: run =>
    run > 1 ? `أوقات الفوز، وسيط كل ${counted(run, 'فوز', 'فوزين', 'انتصارات', 'فوزًا', 'فوز')}` : 'أوقات الفوز',
  trendColumns: ['التاريخ', 'الوقت'],
  spread: 'توزّع الأوقات',
  spreadColumns: ['الوقت', 'الانتصارات'],
  wins: count => counted(count, 'فوز واحد', 'فوزان', 'انتصارات', 'فوزًا', 'فوز'),
  chartSummary: (title, top, from, to) => `${title}، من ${from} إلى ${to}. أعلى قيمة: ${top}.`,
  asTable: 'عرض في جدول',
  gamesHeading: 'الألعاب',
  show: 'عرض',
  filters: {
    all: 'كل الألعاب',
    won: 'فوز',
    lost: 'خسارة',
    daily: 'يومية',
    shared: 'مشارَكة',
    imported: 'مستوردة',
    practice: 'تدريب',
  },
  order: 'الترتيب',
  orders: {
    newest: 'الأحدث أولًا',
    time: 'أقصر وقت',
    speed: `أعلى ${SPEED}`,
    efficiency: 'أعلى كفاءة',
    correctness: 'أعلى دقة',
    throughput: 'أعلى إنتاجية',
    stnb: 'أعلى STNB',
    clicks: 'أقل نقرات',
    zini: 'أدنى ZiNi',
    onCourse: 'الخسائر حسب الوتيرة',
  },
  racingBests: 'أرقام قياسية أخرى',
  withoutFlags: 'الوقت بلا أعلام',
  measuring: count =>
    `جارٍ قياس ${counted(count, 'لعبة أخرى', 'لعبتين أخريين', 'ألعاب أخرى', 'لعبة أخرى', 'لعبة أخرى')}…`,
  results: { won: 'فوز', lost: 'خسارة', unfinished: 'غير منتهية' },
  assisted: 'بمساعدة',
  afterHelp: 'بعد مساعدة',
  seen: 'سبقت رؤيتها',
  notCounted: 'غير محتسبة',
  noGames: 'ستُحفظ هنا كل لعبة تنتهي بفوز أو خسارة.',
  noMatch: 'لا توجد لعبة مطابقة.',
  showMore: 'عرض المزيد',
  deleteGame: (name, ms) => `حذف «${name}» بتاريخ ${dayAndTime(ms)}`,
  deleted: count => `حُذفت ${someGames(count)}.`,
  undoDeletion: 'تراجع',
  onABoard: 'تلك اللعبة مفتوحة على لوحة، هنا أو في علامة تبويب أخرى. ابدأ لعبة جديدة هناك لتركها.',
  noMines: 'النص الملصق ليس رابطًا ولا لوحة بألغام ولا وضعية ولا تسجيلًا ولا نسخة احتياطية.',

  daily: { mines: 'اللوحة اليومية', pegs: 'اللغز اليومي' },
  sameForAll: 'تحدٍّ واحد للجميع اليوم',
  dailyStreak: days => `${someDays(days)} على التوالي.`,
  notADate: text =>
    `النص «${leftToRight(text)}» ليس تاريخًا. ينتهي رابط اللوحة اليومية بالسنة والشهر واليوم، مثل ${leftToRight('2026-03-31')}.`,
  notYet: date => `لم يصدر بعد تحدي يوم ${fullDate(date)}. يُتاح كل تحدٍّ عند منتصف الليل بتوقيتك.`,
  dailyOutcome: (won, time, mark, late) =>
    won
      ? `فوز ${late ? 'لاحق ' : ''}في ${time}${{ perfect: ' ★', helped: '، بمساعدة', won: '، ليس من المحاولة الأولى', tried: '' }[mark]}`
      : `خسارة بعد ${time}`,
  dailyShared: (kind, date, grade, outcome) =>
    [
      `تحدي ${kind === 'pegs' ? 'الأوتاد' : 'الألغام'} اليومي من ${leftToRight('Flagstone')}`,
      mediumDate(date),
      grade,
      outcome,
    ]
      .filter(Boolean)
      .join(' · '),

  youWon: 'لقد فزت',
  firstWin: 'أول فوز على هذا النوع من اللوحات',
  firstTime: 'أول فوز بوقت محتسب على هذا النوع من اللوحات',
  newBest: marginMs => `رقم قياسي جديد بفارق ${span(marginMs)}`,
  equalsBest: 'عادلت أفضل وقت لك',
  offBest: (marginMs, bestMs) => `بفارق ${span(marginMs)} عن أفضل وقت لك، وهو ${time(bestMs, 1)}`,
  untimed: {
    assisted: 'فوز بمساعدة، فلا يُحتسب وقته',
    afterHelp: 'سبق أن تلقيت مساعدة، فلا يُحتسب الوقت',
    seen: 'سبقت رؤيتها، فلا يُحتسب الوقت',
    practice: 'تدريب، فلا يُحتسب وقته',
    imported: 'اللوحة المستوردة لا يُحتسب وقتها',
    copy: 'احتُسبت نسخة من هذه اللعبة قبلها',
  },
  againstTheirs: aheadMs =>
    aheadMs > 0
      ? `سبقت وقت التحدي بفارق ${span(aheadMs)}.`
      : aheadMs
        ? `تأخرت عن وقت التحدي بفارق ${span(-aheadMs)}.`
        : 'عادلت وقت التحدي.',
  lastWins: count => `آخر ${counted(count, 'فوز', 'فوزين', 'انتصارات', 'فوزًا', 'فوز')}`,
  recentTimes: times => `أوقات الفوز الأخيرة، من الأقدم إلى الأحدث: ${list(times)}`,
  noRecentTimes: 'تُرسم أوقاتك هنا بعد فوزين بوقت محتسب.',
  longestPause: 'أطول توقف لك',
  pausedOn: (ms, toFind) => `${span(ms)}${toFind ? ` عند ${THINGS_TO_FIND[toFind]}` : ''}`,
  showPause: 'أرني ما كان يمكن إيجاده',
  lastGame: 'آخر لعبة',
  noBest: 'فُز بلا مساعدة ليُحتسب لك وقت.',
  shareBoard: 'مشاركة هذه اللوحة',
  invitation: time => (time ? `هل يمكنك حل هذه اللوحة في أقل من ${time}؟` : 'جرّب هذه اللوحة.'),
  dailyCopied: 'نُسخ النص ورابطه.',
  linkCopied: 'نُسخ الرابط.',
  copyThis: 'انسخ هذا',
  nothingDealt: 'العب النقلة الأولى: لا توجد قبلها لوحة لمشاركتها.',
  seenBefore: 'سبق أن رأيت هذه اللوحة، فلا يُحتسب لها رقم قياسي.',

  open: 'فتح',
  openHeading: 'فتح رابط أو ملف',
  openHelp:
    'تسجيلات من Arbiter أو Metasweeper أو Viennasweeper أو Clone، بأي عدد. أو رابط أو لوحة أو معرّف لعبة من Tatham’s Mines أو وضعية أو نسخة احتياطية. يمكنك أيضًا إفلاتها أو لصقها في أي مكان.',
  cannotOpen: kind =>
    `هذا ${kind ? `ملف ${FILE_KINDS[kind]}، و` : ''}ليس لوحة ولا وضعية ولا تسجيلًا للعبة ولا نسخة احتياطية ولا رابط لعبة.`,
  nothingToOpen: 'اختر ملفًا أو الصق شيئًا أولًا.',
  chooseFile: 'اختر ملفًا',
  pasteHere: 'أو الصق هنا',
  imported: {
    heading: 'ملفاتك',
    progress: count => `جارٍ فتح ${ofFiles(count)}…`,
    oneBoard: 'لا تُفتح إلا لوحة واحدة في كل مرة. اختر هذا الملف وحده.',
    unstored: (count, cause) => `عدد التسجيلات التي تعذّر حفظها: ${number(count)}. ${cause}`,
    summary: (added, known, refused, shown) =>
      [
        shown && `فُتح ${leftToRight(shown)}.`,
        added
          ? `أُضيف ${counted(added, 'تسجيل واحد', 'تسجيلان', 'تسجيلات', 'تسجيلًا', 'تسجيل')}.`
          : (known || !shown) && 'لم يُضف أي تسجيل.',
        known && `كان هنا من قبل ${counted(known, 'تسجيل واحد', 'تسجيلان', 'تسجيلات', 'تسجيلًا', 'تسجيل')}.`,
        refused && `تعذّر فتح ${ofFiles(refused)}.`,
      ]
        .filter(Boolean)
        .join(' '),
    showHistory: 'عرض السجل',
  },
  save: 'حفظ',
  saveFile: 'حفظ في ملف',
  fileReady: 'ملفك جاهز.',
  fileKinds: {
    evf: 'التسجيل، بتنسيق EVF',
    rawvf: 'التسجيل، بتنسيق RAWVF',
    position: 'الوضعية كما تراها',
    grid: 'الألغام، في شبكة نصية',
    mbf: 'الألغام، بتنسيق MBF',
    hex: 'الألغام، بتنسيق MBF الست عشري',
  },
  dataHelp:
    'تُحفظ الألعاب على هذا الجهاز فقط. تضم النسخة الاحتياطية سجلك وألعابك غير المنتهية وتقدمك في «تعلّم» وإعداداتك.',
  restore: 'استعادة أو استيراد',
  exportCsv: 'تصدير بتنسيق CSV',
  backedUp: ({ games, unfinished, files, left }) =>
    `أُنشئت نسخة احتياطية من ${listOf(games && ofFinished(games), unfinished && ofUnfinished(unfinished), 'إعداداتك')}${files > 1 ? ` في ${ofFiles(files)}` : ''}${left ? `، باستثناء ${ofItems(left)} مما تعذّرت قراءته` : ''}.`,
  onlyUnsaved: cause =>
    `لا يضم الملف إلا الألعاب المفتوحة الآن والتي لم تُحفظ بعد، إذ تعذّرت قراءة الألعاب المحفوظة. ${cause}`,
  restoring: 'جارٍ استعادة النسخة الاحتياطية…',
  notRestored: (games, cause) => `تعذّر حفظ ${ofGames(games)}. ${cause}`,
  restored: ({ games, unfinished, known, forked, settings, learning }) =>
    [
      games || unfinished
        ? `تمت إضافة ${listOf(games && ofGames(games), unfinished && ofUnfinished(unfinished))}.`
        : 'لم تُضف أي لعبة.',
      known && `كانت هنا من قبل ${someGames(known)}.`,
      forked &&
        `سارت ${someGames(forked)} هنا على نحو مختلف، فحُفظت النسختان${forked > 1 ? ' من كل لعبة' : ''}، وتُحتسب التي تنتهي أولًا.`,
      settings && 'الإعدادات التي لم تخترها هنا أُخذت من النسخة الاحتياطية.',
      learning && 'في «تعلّم»، اعتُمد الأبعد من التقدّمين.',
    ]
      .filter(Boolean)
      .join(' '),
  keptSettings: 'بقيت الإعدادات التي اخترتها هنا، مع أن في النسخة الاحتياطية غيرها.',
  useBackupSettings: 'استخدم إعدادات النسخة',

  choosePuzzle: 'اختر لغزًا',
  aboutRules: {
    classic: 'يُقلب الوتد الأسود بجوار وتد أبيض. أي ترتيب يفوز، فهذا أنسب مكان للتعلّم.',
    trail: 'يجب أن تجاور كل قلبة سابقتها.',
    tally: 'لا يُقلب الرقم إلا إذا ساوى عدد جيرانه البيض.',
  },
  plainCross: 'المتصالبة البسيطة',
  youChoose: 'البداية من اختيارك',
  endless: 'بلا نهاية',
  levelState: (level, state, best) =>
    `المستوى ${level}، ${{ unaided: `حُلّ بلا مساعدة${best && `، أفضل وقت ${best}`}`, solved: 'حُلّ بمساعدة', begun: 'قيد الحل', next: 'التالي', new: 'لم يُحل' }[state]}`,
  levelMarks: { unaided: 'بلا مساعدة', solved: 'بمساعدة', begun: 'قيد الحل', next: 'التالي' },
  levelGroups: ['جِد طريقًا', 'استنتج الحل'],
  nextLevel: 'المستوى التالي',
  noSuchGame: 'تلك اللعبة ليست في السجل على هذا الجهاز.',
  reviewing: 'جارٍ المراجعة…',
  cancel: 'إلغاء',
  reviewCancelled: 'أُلغيت المراجعة، فلا أحكام على النقلات.',
  measures: {
    time: 'الوقت',
    threeBV: THREE_BV,
    speed: SPEED,
    clicks: 'النقرات',
    efficiency: 'الكفاءة',
    correctness: 'الدقة',
    throughput: 'الإنتاجية',
    stnb: 'STNB',
    zini: 'ZiNi',
    onCourse: 'الوقت المتوقع',
    undone: 'قلبات ملغاة',
  },
  allMeasures: 'كل المقاييس',
  aboutMeasures: {
    time: 'من فتح أول مربع إلى آخر نقلة.',
    onCourse: 'الوقت الذي كانت ستستغرقه اللوحة كلها بهذه الوتيرة.',
    threeBV: 'أقل عدد من النقرات يحل اللوحة بلا أعلام. في غير حالة الفوز، يُذكر أولًا الجزء الذي حللته.',
    speed: `ما يُحل من ${THREE_BV} في الثانية: أي السرعة، مهما كانت صعوبة اللوحة.`,
    clicks: 'النقرات المهدرة تُحتسب أيضًا.',
    efficiency: `ما يُحل من ${THREE_BV} بكل نقرة. الفتح الجماعي الجيد يرفعها فوق ${percent(1)}.`,
    correctness: 'نسبة النقرات المفيدة: التي فتحت مربعًا آمنًا، أو وضعت علمًا على لغم لأول مرة.',
    throughput: `ما يُحل من ${THREE_BV} بكل نقرة مفيدة.`,
    stnb: `نتيجة تجمع الوقت و${THREE_BV}، صُممت لتتقارب في المستويات المصنّفة الثلاثة.`,
    zini: 'تقدير لأقل عدد من النقرات يحل اللوحة بالأعلام والفتح الجماعي، لمن يعرف أماكن الألغام.',
  },
  clicksByKind: ({ left, right, chords }) =>
    `منها ${number(left)} للفتح و${number(right)} للأعلام و${number(chords)} للفتح الجماعي.`,
  speed: 'السرعة',
  times: factor => leftToRight(`${{ 0.25: '¼', 0.5: '½' }[factor] ?? number(factor)}×`),
  pace: 'الوتيرة',
  solvedOverTime: `المحلول من ${THREE_BV}`,
  curveColumns: ['الوقت', 'هذه اللعبة', 'أفضل لعبة لك'],
  dashedIsBest: time => `الخط المتقطع هو أفضل لعبة أخرى لك على لوحة بهذا الحجم، وقد فزت بها في ${time}.`,
  longestPauses: 'أطول التوقفات',
  aboutPauses: 'مع كل توقف ما كان يمكن إيجاده. اختر واحدًا لعرضه.',
  pausedAt: time => `عند ${time}`,
  analyse: 'تحليل',
  analysis: {
    heading: 'التحليل',
    inMenu: 'لوحة التحليل',
    brushes: 'ما تضعه النقرة في المربع',
    step: `${leftToRight('+1')}: الرقم التالي`,
    stepFace: leftToRight('+1'),
    covered: 'مغلق',
    size: 'الحجم والألغام',
    apply: 'تطبيق',
    coverAll: 'إغلاق كل المربعات',
    help: 'الأعلام مجرد ملاحظات: تُحسب الاحتمالات من الأرقام وعدد الألغام. بلوحة المفاتيح، اكتب رقمًا من 0 إلى 8، أو نقطة للمربع المغلق، أو F للعلم.',
    playOn: 'متابعة اللعب',
    nothingLeft: 'كل المربعات الآمنة مفتوحة، فلم يبقَ ما يُلعب.',
    invitation: 'ما نقلتك هنا؟',
  },
  timeline: 'الخط الزمني',
  movesShown: (shown, total) =>
    `بعد ${number(shown)} من ${counted(total, 'نقلة واحدة', 'نقلتين', 'نقلات', 'نقلة', 'نقلة')}`,
  moveOf: (move, total) => `النقلة ${number(move)} من ${number(total)}.`,
  previousMove: 'النقلة السابقة',
  nextMove: 'النقلة التالية',
  wholeBoard: 'اللوحة كلها',
  playReplay: 'تشغيل',
  pause: 'إيقاف',
  odds: 'احتمالات',
  nextGuess: 'التخمين التالي',
  tryAgain: 'حاول مجددًا',
  verdicts: {
    certain: 'آمن يقينًا.',
    'forced-guess': (odds, best) =>
      `تخمين اضطراري، كان احتمال اللغم فيه ${odds}. ${best ? `وكان الاحتمال في أقل المربعات خطرًا ${best}.` : 'لم يكن هناك مربع أقل خطرًا.'}`,
    'needless-guess': odds => `تخمين بلا داعٍ: كان احتمال اللغم فيه ${odds}، مع وجود مربع آخر آمن.`,
    'provable-mine': 'لغم دلّت عليه الأرقام.',
  },
  coinToss: `تخمين اضطراري: حالة ${FIFTY_FIFTY} لا سبيل إلى حسمها.`,
  forgiven: odds => `تخمين اضطراري تتسامح معه هذه اللعبة. لو كانت كلاسيكية لبلغت نسبة خطره ${odds}.`,
  showWhy: 'أرني السبب',
  marking: 'علامة لم تفتح شيئًا.',
  noVerdict: 'لا حكم: لم تفتح النقلة شيئًا، أو كانت الوضعية أعقد من أن تُحسب.',
  wonWith: (forced, needless) =>
    forced + needless
      ? `فوز، مع ${listOf(
          forced &&
            counted(
              forced,
              'تخمين اضطراري واحد',
              'تخمينين اضطراريين',
              'تخمينات اضطرارية',
              'تخمينًا اضطراريًا',
              'تخمين اضطراري',
            ),
          needless && `${counted(needless, 'تخمين واحد', 'تخمينين', 'تخمينات', 'تخمينًا', 'تخمين')} بلا داعٍ`,
        )}.`
      : 'فوز بالمنطق وحده، دون أي تخمين.',
  slightlyLess: 'أقل قليلًا',
  hadHelp: 'لُعبت بمساعدة.',
  leftUnfinished: 'هذه اللعبة لم تنتهِ.',
  lostUnjudged: 'خسارة في وضعية أعقد من أن يُحكم عليها.',
  causes: {
    'bad-luck': odds => `حظ سيئ: لم يكن هناك مربع مضمون، وكانت نسبة الخطر ${odds}.`,
    'long-odds': (odds, best) => `كان لا بد من التخمين، لكنك خاطرت بنسبة ${odds} وكان يمكنك الاكتفاء بنسبة ${best}.`,
    'needless-guess': odds => `خطأ: كانت النقلة الأخيرة تخمينًا نسبة خطره ${odds}، مع وجود مربع آخر آمن.`,
    'provable-mine': () => 'خطأ: فتحت النقلة الأخيرة لغمًا دلّت عليه الأرقام.',
    'wrong-flag': () => 'كانت النقلة الأخيرة فتحًا جماعيًا حول رقم بجواره علم خاطئ.',
  },
  lostToCoinToss: `حظ سيئ: كانت حالة ${FIFTY_FIFTY} لا سبيل إلى حسمها.`,

  embed: {
    heading: 'تضمين لوحة',
    game: 'اللعبة',
    level: 'المستوى',
    rules: 'القواعد',
    deal: 'نوع اللوحة',
    grade: 'درجة الصعوبة',
    board: 'اللوحة',
    boards: { random: 'جديدة في كل مرة', fixed: 'اللوحة نفسها لجميع الزوار', position: 'وضعية قابلة للتحرير' },
    another: 'اختر لوحة أخرى',
    dealing: 'جارٍ إعداد اللوحة…',
    title: 'العنوان',
    ownKeys: 'استعمال مفاتيحي',
    preview: 'معاينة',
    lines: 'الأسطر اللازمة لصفحتك',
    copy: 'نسخ',
    copied: 'نُسخت الأسطر.',
    hosting:
      'للتضمين في موقع آخر، يجب أن يسمح هذا المضيف بالطلبات من مصادر أخرى (CORS). أو انسخ مجلد embed منه إلى مضيفك.',
  },

  aboutChapters: {
    square: 'الجيران الثمانية المعتادون، لكن بعض المربعات تخفي أرقامها.',
    hex: 'خانات سداسية: يعدّ الرقم الخانات الست حوله.',
    cross: 'يعدّ الرقم مربعين في كل اتجاه مستقيم.',
    knight: 'يعدّ الرقم المربعات التي تبعد عنه نقلة حصان.',
  },
  pureLogic: 'منطق خالص، بلا ساعة',
  starsOf: (stars, most) => `النجوم: ${number(stars)} من ${number(most)}`,
  allSolved: name => `أكملت «${name}»!`,
  lastSolved: name => `بلغت نهاية «${name}»!`,
  whatIf: 'ماذا لو',
  stopWhatIf: 'إنهاء التجريب',
  needsGuess: 'أحجية هذا الرابط لا تُحلّ بالمنطق، فلم تُفتح.',
  solvedWith: mistakes => `حُلّت. الأخطاء: ${number(mistakes)}.`,
  triedFirst: 'قبلها مباشرة جرّبت مربعًا لم يثبت أنه آمن، وعليه علامة تعجب.',
  notProved: 'جُرّب ولم يثبت أنه آمن',
  learnTheRule: 'تعلّم القاعدة',
  puzzleState: (level, stars, state) =>
    `الأحجية ${number(level)}، ${stars ? `النجوم: ${number(stars)} من 3` : { begun: 'بدأتها', next: 'التالية', new: 'لم تُحلّ' }[state]}`,
  playPuzzle: level => `العب الأحجية ${number(level)}`,
  noSuchPuzzle: 'لا توجد أحجية كهذه.',
  solved: 'حُلّت',
  flawless: 'حُلّت بلا خطأ ولا تلميح',
  mistakes: count => `الأخطاء: ${number(count)}`,
  withHint: 'بمساعدة',
  nextPuzzle: 'الأحجية التالية',
  nextChapter: 'الفصل التالي',
};
