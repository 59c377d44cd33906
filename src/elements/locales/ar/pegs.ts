import { counted } from '../../../page/arabic-count.js';
import { formatsFor, leftToRight } from '../../../page/language.js';
import type { BoardTexts } from '../../peg-board/locales/en.js';
import { shared } from './shared.js';

const { number, plural } = formatsFor('ar');

const SIDES = { left: 'الذي على اليسار', right: 'الذي على اليمين', above: 'الذي فوقه', below: 'الذي تحته' };
const MARKS = { link: 'موصول بالوتد', cross: 'غير موصول بالوتد', before: 'يسبق الوتد', after: 'يأتي بعد الوتد' };

const keyFor = (key: string, use: string): string => key && `${leftToRight(key)} ${use}`;

export const pegs: BoardTexts = {
  ...shared,
  why: 'لماذا؟',
  area: 'مطوّق',
  dotted: 'منقوط',

  name: 'قلب الأوتاد',
  keys: ({ flip, undo, redo, pencil, moves, pause }) =>
    `${['الأسهم للتنقل', keyFor(flip, 'لقلب الوتد'), keyFor(undo, 'للتراجع'), keyFor(redo, 'للإعادة'), keyFor(pencil, 'للقلم'), keyFor(moves, 'لعرض النقلات'), keyFor(pause, 'للإيقاف المؤقت')].filter(Boolean).join('، ')}.`,
  toFlip: 'لم تُقلب',
  stuck: 'لا نقلات',
  won: 'حُلّت',
  undo: 'تراجع',
  redo: 'إعادة',
  moves: 'النقلات',
  black: 'أسود',
  white: 'أبيض',
  legal: 'يمكن قلبه',
  goal: 'يُقلب أخيرًا',
  last: 'طرف المسار',
  hopeless: 'لا يمكن الفوز من هنا',
  needs: ({ count }) =>
    `يحتاج إلى ${counted(count, 'جار أبيض واحد', 'جارين أبيضين', 'جيران بيض', 'جارًا أبيض', 'جار أبيض')}`,
  flipped: ({ count }) => `قُلب الوتد، والباقي ${number(count)}`,
  undone: ({ count }) => `تم التراجع، والباقي ${number(count)}`,
  choose: 'اختر الوتد الذي يبدأ أبيض.',
  classic: 'اقلب كل الأوتاد إلى الأبيض. يُقلب الوتد إذا جاوره وتد أبيض.',
  trail: 'اقلب كل الأوتاد في مسار واحد: كل وتد بجوار سابقه.',
  tally: 'اقلب كل الأوتاد. لا يُقلب الرقم إلا إذا ساوى عدد جيرانه البيض.',
  trailToGoal: 'اقلب كل الأوتاد في مسار واحد، كل وتد بجوار سابقه، واختم بالنجمة.',
  suggested: 'مقترح',
  suggestion: 'ما زال الفوز ممكنًا.',
  suggestionAt: ({ place }) => `اقلب الوتد المحاط بخط متقطع، في ${place}.`,
  lostPosition: 'هذه الوضعية خاسرة.',
  neverWinnable: 'لم يكن الفوز ممكنًا منذ البداية.',
  undoToWinnable: ({ count }) =>
    `تراجع عن ${counted(count, 'قلبة واحدة', 'قلبتين', 'قلبات', 'قلبة', 'قلبة')} ليمكن الفوز`,
  unknownOutlook: 'هذه اللوحة أكبر من أن تُحل من هنا. حاول مجددًا بعد بضع قلبات.',
  markWinnable: 'أيّها يفوز؟',
  winnable: 'رابحة',
  lost: 'خاسرة',
  unknown: 'مجهولة',
  hopelessStart: 'لا يمكن لمسار يبدأ من وتد مشطوب أن يغطي اللوحة.',
  noMoves: 'لا يمكن قلب أي وتد.',
  undoLast: 'تراجع',
  startOver: 'ابدأ من جديد',
  nextBoards: 'اللوحات التالية',
  spoiled: 'فاسد',
  alreadyWhite: 'هذا الوتد أبيض بالفعل.',
  noWhiteNeighbour: 'لا يوجد وتد أبيض فوق هذا الوتد ولا تحته ولا عن يمينه ولا عن يساره.',
  offTrail: 'هذا الوتد لا يجاور آخر وتد قُلب.',
  goalTooSoon: 'يجب أن يُقلب وتد النجمة أخيرًا.',
  tooFew: 'جيران هذا الوتد البيض أقل من رقمه.',
  tooMany: 'جيران هذا الوتد البيض أكثر من رقمه. تراجع لإنقاذه.',
  spoiledNumbers: ({ count }) =>
    plural(count, {
      one: 'للرقم المشطوب جيران بيض أكثر من اللازم، فلن يُقلب أبدًا.',
      two: 'للرقمين المشطوبين جيران بيض أكثر من اللازم، فلن يُقلبا أبدًا.',
      other: 'للأرقام المشطوبة جيران بيض أكثر من اللازم، فلن تُقلب أبدًا.',
    }),
  chooseAnother: 'اختر وتدًا آخر.',
  countsAsHelp: 'يُحتسب هذا مساعدة.',
  dealing: 'جارٍ إعداد لغز…',
  notDealt: 'تعذّر إعداد لغز.',
  tryAgain: 'حاول مجددًا',

  pencil: 'قلم',
  clearMarks: 'امسح',
  strokeUndone: 'أُلغي الخط.',
  trailPencil: 'اسحب من وتد إلى جاره، أو انقر عليهما، للوصل بينهما. كرر ذلك لشطب الوصلة.',
  tallyPencil: 'اسحب من وتد إلى جاره، أو انقر عليهما، لتدوين أن الأول يسبق الثاني.',
  pencilFrom: 'الرسم من هنا. اختر جارًا.',
  pencilLifted: 'اختر وتدًا أسود لبدء الرسم منه.',
  drawn: ({ kind, first, second }) =>
    kind ? `الوتد الذي في ${first} ${MARKS[kind]} الذي في ${second}.` : 'مُحيت العلامة.',
  marked: ({ kind, side }) => `${MARKS[kind]} ${SIDES[side]}`,
};
