import { counted } from '../../../page/arabic-count.js';
import { formatsFor } from '../../../page/language.js';
import type { PegReason } from '../../../pegs/reasons/explain.js';
import type { HintTexts } from '../../peg-board/assist/pages/en.js';
import { shared } from './shared.js';

const { list, number, plural } = formatsFor('ar');

const NAMES: Record<PegReason, string> = {
  'two-ways': 'منفذان',
  'only-way': 'المنفذ الوحيد',
  loop: 'لا حلقات',
  'early-end': 'ليس قبل الأوان',
  doors: 'الأبواب',
  colours: 'رقعة الشطرنج',
  'dead-end': 'طريق مسدود',
  split: 'الانقسام',
  fork: 'تفرّع',
  ready: 'جاهز',
  harmless: 'لا يضر',
  'goes-first': 'يأتي أولًا',
  'has-enough': 'لديه ما يكفي',
  'needs-all': 'يحتاج إلى الجميع',
  'only-way-in': 'المدخل الوحيد',
  'each-first': 'كلاهما أولًا',
  circle: 'لا دوائر',
  'what-if': 'ماذا لو',
  spoiled: 'فاسد',
  'cut-off': 'معزول',
  elimination: 'ما عداه يخسر',
  search: 'بحث',
};

// Both are in the genitive, to follow a preposition.
const neighbours = (count: number): string => counted(count, 'جار واحد', 'جارين', 'جيران', 'جارًا', 'جار');
const whiteNeighbours = (count: number): string =>
  counted(count, 'جار أبيض واحد', 'جارين أبيضين', 'جيران بيض', 'جارًا أبيض', 'جار أبيض');
/** “Each of” is singular, so one sentence serves any number of pegs. */
const each = (pegs: string[]): string => (pegs.length > 1 ? `كل من ${list(pegs)}` : pegs[0]);
const ALTERNATES = 'يتناوب المسار بين الأوتاد المنقوطة وغير المنقوطة.';

export const pegHints: HintTexts = {
  ...shared,
  reason: ({ reason }) => NAMES[reason],
  pegAt: ({ place }) => `الوتد الذي في ${place}`,
  areaAt: ({ places, more }) => `مواضع الأوتاد المطوّقة: ${places.join('؛ ')}${more ? `؛ و${number(more)} غيرها` : ''}.`,

  lookHere: 'ابدأ بالأوتاد المطوّقة.',
  aboutArrows: 'سيشير السهم من وتد إلى وتد يجب أن يأتي بعده.',
  wrongMarks: ({ count }) =>
    plural(count, {
      one: 'إحدى علاماتك خاطئة، وقد استُبعدت.',
      two: 'اثنتان من علاماتك خاطئتان، وقد استُبعدتا.',
      other: `هناك خطأ في ${number(count)} من علاماتك، وقد استُبعدت.`,
    }),
  anotherWrongMark: 'هناك علامة أخرى خاطئة: اسأل مرة أخرى لتعرف السبب.',
  bySearch: 'لا يوجد برهان قصير يحدد قلبة هنا، لكن البحث يجد قلبة رابحة.',
  allWin: 'أيًّا كان الوتد الذي تقلبه الآن، يبقى الفوز ممكنًا.',
  restWin: 'كل قلبة أخرى تخسر. ومع أي وتد مطوّق يبقى الفوز ممكنًا.',
  nextFlips: 'عندها لا يمكن أن يليه إلا الأوتاد المطوّقة.',
  supposeNext: ({ pegs: [a, b] }) => `افترض أنك قلبت ${b} بعد ${a}.`,
  wrongMark: ({ pegs: [a, b] }) => `علامتك بين ${a} و${b} خاطئة وستُمسح. وهذا هو السبب.`,
  isReady: ({ peg }) => `لدى ${peg} ما يلزمه تمامًا من الجيران البيض. الانتظار لا يفيده وقد يفسده.`,
  isHarmless: ({ peg }) => `لا يوجد رقم أسود بجوار ${peg}، فقلبه لا يفسد شيئًا.`,
  goesFirst: ({ peg }) => `يجب أن يأتي ${peg} قبل كل رقم أسود بجواره، فقلبه لا يفسد شيئًا.`,
  isLinked: ({ peg }) => `الوصلة المرسومة بالقلم من المسار إلى ${peg} صحيحة.`,
  isLeft: ({ peg }) => `كل قلبة أخرى تخسر، فلا يبقى إلا ${peg}.`,
  lostBy: ({ flip, peg }) => `ضاع الفوز في القلبة ${number(flip)}، حين صار ${peg} أبيض. هكذا كانت اللوحة حينها.`,
  supposeFlip: ({ peg }) => `لنفترض أنك قلبت ${peg}.`,
  lostBySearch: 'لا يوجد برهان قصير يبيّن السبب، لكن البحث لا يجد سبيلًا إلى الفوز من هنا.',

  endsAt: ({ peg }) => `ليس لدى ${peg} إلا منفذ واحد، فلا بد أن ينتهي المسار عنده.`,
  twoWaysStep: ({ pegs }) => `لدى ${each(pegs)} منفذان فقط. ولا بد للمسار أن يدخل ويخرج، فيستعملهما معًا.`,
  fullStep: ({ pegs }) => `لدى ${each(pegs)} وصلتان، فمنافذه الأخرى مغلقة.`,
  onlyWayOnStep: ({ pegs: [a] }) => `ليس للمسار إلا منفذ واحد يتابع منه بعد ${a}.`,
  onlyWayToEndStep: ({ pegs: [a] }) => `لا يؤدي إلى ${a} إلا منفذ واحد، فينتهي المسار عبره.`,
  goesOnStep: ({ pegs: [a] }) => `يخرج المسار من ${a} عبر وصلته، فمنافذه الأخرى مغلقة.`,
  endReachedStep: ({ pegs: [a] }) => `ينتهي المسار عند ${a} عبر وصلته، فالمنافذ الأخرى إليه مغلقة.`,
  passesThroughStep: ({ pegs: [a] }) =>
    `${ALTERNATES} ولا بد أن ينتهي بوتد منقوط، فهو يمر عبر ${a} ويستعمل منفذيه كليهما.`,
  wouldLoopStep: ({ pegs: [a, b] }) =>
    `تربط الوصلات بين ${a} و${b} بالفعل. ووصلة أخرى بينهما ستصنع حلقة، فهذا المنفذ مغلق.`,
  wouldEndStep: ({ pegs: [a, b] }) =>
    `أي وصلة من ${a} إلى ${b} ستنهي المسار قبل الأوان وتترك أوتادًا لم تُقلب. فهذا المنفذ مغلق.`,
  twoDoorsStep: 'لا يربط الأوتاد المطوّقة بالبقية إلا منفذان. ولا بد للمسار أن يدخل ثم يخرج، فيستعملهما معًا.',
  oneDoorStep: 'لا بد أن ينتهي المسار بين الأوتاد المطوّقة، ولا يؤدي إليها إلا منفذ واحد، فيستعمله.',
  noWayOnStep: ({ pegs: [a] }) => `ليس للمسار منفذ يتابع منه بعد ${a}.`,
  deadEndStep: ({ pegs: [a] }) => `ليس لدى ${a} إلا منفذ واحد، فإن دخله المسار فلن يخرج ليبلغ النجمة.`,
  twoDeadEndsStep: ({ pegs: [a, b] }) => `كل من ${a} و${b} طريق مسدود، ولا يمكن أن ينتهي المسار إلا في أحدهما.`,
  splitStep: 'انقسمت الأوتاد السوداء قسمين. ولا يمكن لمسار أن يغطي القسم المطوّق والبقية معًا.',
  pocketStep: 'لا يربط الأوتاد المطوّقة بالبقية إلا منفذ واحد. فإن دخل المسار فلن يخرج ليبلغ نهايته.',
  forkStep: ({ pegs: [a] }) => `صارت لدى ${a} وصلة زائدة، والمسار لا يتفرّع.`,
  loopStep: 'تصنع هذه الوصلات حلقة لن يتصل بها المسار أبدًا.',
  earlyEndStep: 'تنهي هذه الوصلات المسار قبل الأوان، وتترك أوتادًا لم تُقلب.',
  unevenColoursStep: ({ flips, dotted }) =>
    `${ALTERNATES} ومن هنا سيقلب ${number(Math.ceil(flips / 2))} من المنقوطة و${number(flips >> 1)} من غيرها. لكن عدد المنقوطة ${number(dotted)} وعدد غيرها ${number(flips - dotted)}.`,
  endColourStep: ({ pegs: [a], flips }) =>
    `${ALTERNATES} وقد بقيت ${counted(flips, 'قلبة واحدة', 'قلبتان', 'قلبات', 'قلبة', 'قلبة')}، فالوتد الأخير منقوط. لكن المسار يجب أن ينتهي عند ${a}، وهو غير منقوط.`,

  hasEnoughStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `لدى ${each(pegs)} ما يكفيه من جيران بيض أو سابقين له. فيجب أن يأتي قبل بقية جيرانه.`
      : `لدى ${pegs[0]} ما يكفيه من جيران بيض أو سابقين له، أي ${number(count)}. فيجب أن يأتي قبل بقية جيرانه.`,
  needsAllStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `يحتاج ${each(pegs)} إلى كل جار يمكن أن يصير أبيض قبله. فهؤلاء الجيران كلهم يأتون أولًا.`
      : `يحتاج ${pegs[0]} إلى ${whiteNeighbours(count)}، ولا يمكن أن يصير أبيض قبله إلا ${plural(count, { one: 'واحد. فهو يأتي', two: 'اثنان. فكلاهما يأتي', other: `${number(count)}. فكلهم يأتون` })} أولًا.`,
  onlyWayInStep: ({ pegs: [a, b] }) => `يحتاج ${a} إلى جار أبيض ليُقلب، ولا يصلح لذلك إلا ${b}. إذن يأتي ${b} أولًا.`,
  wouldCircleStep: ({ pegs: [a, b] }) => `تقود الأسهم من ${a} حتى ${b}. إذن يأتي ${a} قبل ${b}.`,
  supposing: ({ pegs: [a, b] }) => `لنفترض أن ${a} يأتي قبل ${b}.`,
  supposeStep: ({ pegs: [a, b] }) => `إذن لا يمكن أن يأتي ${a} قبل ${b}، بل يأتي بعده.`,
  spoiledStep: ({ pegs: [a], count }) => `صار لدى ${a} أكثر من ${whiteNeighbours(count)}، فلن يُقلب أبدًا.`,
  tooManyStep: ({ pegs: [a], count }) => `بهذا يأتي قبل ${a} أكثر من ${neighbours(count)}، فيفسد.`,
  tooFewStep: ({ pegs: [a], count }) => `يحتاج ${a} إلى ${neighbours(count)} قبله، ولم يعد ذلك ممكنًا.`,
  bothFirstStep: ({ pegs: [a, b] }) => `لدى كل من ${a} و${b} ما يكفيه، فأيهما قُلب أولًا أفسد الآخر.`,
  bothLastStep: ({ pegs: [a, b] }) => `يحتاج كل من ${a} و${b} إلى أن يسبقه الآخر، فلن يُقلب أي منهما.`,
  noWayInStep: ({ pegs: [a] }) => `لا يمكن لأي جار أن يأتي قبل ${a}، فلن يُقلب أبدًا.`,
  circleStep: 'تدور الأسهم في دائرة. كل وتد مطوّق ينتظر غيره، فلن يُقلب أي منها.',
  cutOffStep: 'لن يصل أي وتد أبيض إلى الأوتاد المطوّقة، فلا يمكن البدء بقلب أي منها.',
};
