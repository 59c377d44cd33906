import type { Technique } from '../../../mines/explain/explanation.js';
import { counted } from '../../../page/arabic-count.js';
import { formatsFor, leftToRight } from '../../../page/language.js';
import { shared } from './shared.js';
import { cells, are } from './mines.js';
import type { Clue, Group, HintTexts, Places, SupposedCount } from '../../mine-board/assist/pages/en.js';
import { runsOf } from '../../../page/runs.js';

const { list, number } = formatsFor('ar');

const TECHNIQUES: Record<Technique, string> = {
  single: 'رقم واحد',
  '1-1': `النمط ${leftToRight('1-1')}`,
  '1-2': `النمط ${leftToRight('1-2')}`,
  '1-2-1': `النمط ${leftToRight('1-2-1')}`,
  '1-2-2-1': `النمط ${leftToRight('1-2-2-1')}`,
  hole: 'ثغرة',
  pair: 'رقمان',
  chain: 'سلسلة',
  count: 'عدّ الألغام',
};
/** More groups than this are added up from their badges. */
const MOST_GROUPS_LISTED = 6;

// The forms with no figure show their case: `someMines` is nominative, and `ofMines` follows a preposition.
const someMines = (count: number): string => counted(count, 'لغم واحد', 'لغمان', 'ألغام', 'لغمًا', 'لغم');
const ofMines = (count: number): string => counted(count, 'لغم واحد', 'لغمين', 'ألغام', 'لغمًا', 'لغم');
const ofMoreMines = (count: number): string =>
  counted(count, 'لغم واحد آخر', 'لغمين آخرين', 'ألغام أخرى', 'لغمًا آخر', 'لغم آخر');
const forThem = (count: number): string => are(count, 'له', 'لهما', 'لها');

/** A clue when it is first named. After that its letter is enough. */
const the = ({ number, place, letter }: Clue): string =>
  !letter ? `الرقم ${number}${place && ` في ${place}`}` : place ? `${letter} (الرقم ${number} في ${place})` : letter;
/** What a clue needs, which is “more” once it touches a known mine. */
const needed = (clue: Clue, need: number): string => (need < clue.number ? ofMoreMines : ofMines)(need);
/** “So its other cells are…”, with the adjective made to agree. */
const soOthersAre = (count: number, state: 'آمن' | 'ملغوم', supposed = false): string =>
  supposed
    ? are(count, `فسيكون مربعه الآخر ${state}ًا`, `فسيكون مربعاه الآخران ${state}ين`, `فستكون مربعاته الأخرى ${state}ة`)
    : are(count, `فمربعه الآخر ${state}`, `فمربعاه الآخران ${state}ان`, `فمربعاته الأخرى ${state}ة`);
const onlyCells = (room: number): string => (room ? `إلا ${cells(room)}` : 'أي مربع');
const placed = ({ places, more }: Places): string => `${places.join('؛ ')}${more ? `؛ و${number(more)} غيرها` : ''}.`;
const minesRemain = (left: number): string => (left ? `بقي ${someMines(left)}.` : 'لم يبقَ أي لغم.');
const ifItWere = (mine: boolean): string => `لو كان ${mine ? 'ملغومًا' : 'آمنًا'}`;

function groupsHold(groups: Group[], held: number): string {
  if (groups.length === 1) return `يحتاج ${the(groups[0].clue)} إلى ${ofMines(held)} في المربعات التي تحمل حرفه.`;
  const each =
    groups.length > MOST_GROUPS_LISTED ? [] : groups.map(({ clue, need }) => `${someMines(need)} حول ${the(clue)}`);
  return `في المربعات ذات الحروف ${someMines(held)}${each.length ? `: ${list(each)}` : '، بجمع الأعداد الصغيرة'}.`;
}

const supposedCount = ({ left, supposed, groups, held }: SupposedCount): string =>
  `${minesRemain(left)}${supposed ? ` نصيب الافتراض ${someMines(supposed)}.` : ''}${groups.length ? ` ${groupsHold(groups, held)}` : ''}`;

export const mineHints: HintTexts = {
  ...shared,
  isClue: 'رقم يستند إليه التلميح',
  isLettered: ({ letter, need }) =>
    need < 0
      ? `حول ${letter} ألغام أكثر من اللازم`
      : need
        ? `يحتاج ${letter} إلى ${ofMines(need)}`
        : `لا يحتاج ${letter} إلى أي لغم`,
  isSupposed: ({ order, mine }) => `${mine ? 'ملغوم' : 'آمن'} افتراضًا، الحلقة ${order}`,
  isUnproved: 'غير مُثبَت',

  startAnywhere: 'افتح أي مربع. الأول آمن دائمًا.',
  startAtMark: ({ place, aloud }) => `ابدأ من المربع المحدد${aloud ? `، في ${place}` : ''}.`,
  lookHere: 'هناك مربع آمن.',
  lookAtFlag: 'أحد أعلامك خاطئ.',
  lookAt: ({ clues }) =>
    !clues.length
      ? 'عُدّ الألغام الباقية.'
      : clues[0].place
        ? `انظر إلى ${list(clues.map(the))}.`
        : `انظر إلى ${are(clues.length, 'الرقم المطوّق', 'الرقمين المطوّقين', 'الأرقام المطوّقة')}.`,
  technique: ({ name }) => TECHNIQUES[name],
  undecided: 'هذا المربع غير محسوم.',
  chanceIs: ({ percent }) => `تسمح الأرقام بأن يكون آمنًا أو ملغومًا. احتمال اللغم فيه ${percent}.`,
  safeWasOffered: 'كان هناك مربع آخر آمن يقينًا، كما تبيّن الخطوة التالية.',
  betterWasOffered: 'كان هناك تخمين أفضل.',
  isCoinToss: 'لن تحسمه أي نقلة أخرى، فلا بد من التخمين.',
  nothingCertain: 'لا يوجد مربع آمن يقينًا.',
  bestGuess: ({ percent }) => `أفضل تخمين هو المربع المطوّق بالذهبي، واحتمال اللغم فيه ${percent}.`,
  nothingProved: 'لم يثبت أمان أي مربع.',
  usualGuess: 'إن كانت كثافة الألغام معتادة، فأفضل تخمين هو المربع المحاط بالذهبي.',
  countWouldSettle: ({ counts }) => `لو أظهر عدّاد الألغام ${runsOf(counts, 'ar')} لوُجد مربع آمن.`,
  countWouldNotSettle: 'معرفة عدد الألغام لن تغيّر ذلك.',
  restMaySettle: 'قد تُثبت بقية اللوحة أمان مربع.',
  chanceUnknown: 'احتمال اللغم فيه يتوقف على عدد الألغام، وهو غير معروف.',
  guessIsForgiven: 'لكن هذه اللعبة متسامحة: أي مربع يمكن أن يكون آمنًا سيكون كذلك.',
  flagIsUnproved: 'علمك عليه غير مُثبَت.',
  flagsUnproved: ({ count }) =>
    are(
      count,
      'العلم الذي عليه «?» غير مُثبَت، فلا يُحتسب.',
      'العلمان اللذان عليهما «?» غير مُثبَتين، فلا يُحتسبان.',
      'الأعلام التي عليها «?» غير مُثبَتة، فلا تُحتسب.',
    ),

  flagsSetAside: ({ count }) =>
    `يستبعد هذا البرهان ${are(count, 'العلم الذي عليه', 'العلمين اللذين عليهما', 'الأعلام التي عليها')} «?».`,

  foundSafe: ({ count }) =>
    are(count, 'المربع المؤشَّر بالأخضر آمن.', 'المربعان المؤشَّران بالأخضر آمنان.', 'المربعات المؤشَّرة بالأخضر آمنة.'),
  foundMines: ({ count }) =>
    are(count, 'المربع الأحمر ملغوم.', 'المربعان الأحمران ملغومان.', 'المربعات الحمراء ملغومة.'),
  foundWrongFlag: ({ count }) => are(count, 'العلم المؤشَّر خاطئ.', 'العلمان المؤشَّران خاطئان.', 'الأعلام المؤشَّرة خاطئة.'),
  safeAt: places => `الآمن: ${placed(places)}`,
  minesAt: places => `${are(places.places.length, 'اللغم', 'اللغمان', 'الألغام')}: ${placed(places)}`,
  sharedAt: places => `المنطقة المخططة: ${placed(places)}`,
  cellsAt: places => `موضعه: ${placed(places)}`,

  clueIsMet: ({ clue, others }) =>
    clue.number
      ? `اكتفى ${the(clue)} بوجود ${ofMines(clue.number)} في مربعاته، ${soOthersAre(others, 'آمن')}.`
      : `المربع ${clue.letter}${clue.place && ` (الرقم 0 في ${clue.place})`} لا يعدّ أي لغم، فمربعاته كلها آمنة.`,
  clueIsFull: ({ clue, need }) => `يحتاج ${the(clue)} إلى ${needed(clue, need)}، ولم يبقَ له إلا ${cells(need)}.`,
  cluesAreFull: 'لم يبقَ حول كل رقم مطوّق من المربعات إلا بقدر ما ينقصه من الألغام.',
  pairSubset: ({ inner, outer, need, others, supposed }) =>
    `يحتاج ${the(inner)} إلى ${needed(inner, need)}، ولا مكان ${forThem(need)} إلا المنطقة المخططة. ويعدّها ${the(outer)} كلها ولا يحتاج إلا إلى ${needed(outer, need)}، ${soOthersAre(others, 'آمن', supposed)}.`,
  pairOverlap: ({ lesser, greater, limit, need, clears, others, supposed }) =>
    `يحتاج ${the(lesser)} إلى ${needed(lesser, limit)}، ففي المنطقة المخططة ${someMines(limit)} على الأكثر. ويحتاج ${the(greater)} إلى ${needed(greater, need)}، ${soOthersAre(need - limit, 'ملغوم', supposed)}${
      clears
        ? `، وباقي ألغامه في المنطقة المخططة. وبذلك يكتفي ${lesser.letter}، ${soOthersAre(others, 'آمن', supposed)}.`
        : '.'
    }`,
  oneTwoOne: ({ clues: [a, b, c] }) =>
    `يحتاج ${the(b)} إلى ${needed(b, 2)} في مربعاته الثلاثة. ولا ينقص ${the(a)} و${the(c)} إلا لغم واحد لكل منهما، فلا يتجاور اللغمان، بل هما في الطرفين. وبذلك تكتفي الأرقام الثلاثة.`,
  oneTwoTwoOne: ({ clues: [a, b, c, d] }) =>
    `يحتاج ${the(b)} إلى ${needed(b, 2)}، لكن ${the(a)} لا يسمح إلا بواحد في مربعاتهما المشتركة، فالمربع الذي يقابل ${the(c)} ملغوم. وبالمثل يفرض ${c.letter} و${the(d)} لغمًا يقابل ${b.letter}. وبذلك تكتفي الأرقام الأربعة.`,

  suppose: ({ mine }) => `لنفترض أن المربع الذهبي ${mine ? 'ملغوم' : 'آمن'}.`,
  followSupposition: 'تابع لترى ما يترتب على ذلك.',
  wouldFollow: ({ safe, mined }) => {
    const state = mined ? 'ملغوم' : 'آمن';
    return safe && mined
      ? `عندئذ ${safe + mined === 2 ? 'يكون المربعان الذهبيان' : 'تكون المربعات الذهبية'} كما هو مبيّن.`
      : `عندئذ ${are(safe + mined, `يكون المربع الذهبي ${state}ًا`, `يكون المربعان الذهبيان ${state}ين`, `تكون المربعات الذهبية ${state}ة`)}.`;
  },
  wouldBeMet: ({ clue }) => `سيكتفي ${the(clue)} بوجود ${ofMines(clue.number)} في مربعاته.`,
  wouldBeFull: ({ clue, need }) => `سيحتاج ${the(clue)} إلى ${needed(clue, need)}، ولن يبقى له إلا ${cells(need)}.`,
  cannotBe: 'لكن هذا مستحيل.',
  clueOverflows: ({ clue, touches }) => `سيكون حول ${the(clue)} ${someMines(touches)}، ورقمه ${clue.number}.`,
  clueFallsShort: ({ clue, need, room }) =>
    `سيحتاج ${the(clue)} إلى ${needed(clue, need)}، ولن يبقى له ${onlyCells(room)}.`,
  pairFallsShort: ({ lesser, greater, limit, need, room }) =>
    `سيحتاج ${the(lesser)} إلى ${needed(lesser, limit)}، ففي المنطقة المخططة ${someMines(limit)} على الأكثر. وسيحتاج ${the(greater)} إلى ${needed(greater, need)}، وليس له خارجها ${onlyCells(room)}.`,
  supposing: ({ mine, clue, tooMany }) =>
    `${ifItWere(mine)} لصارت الألغام حول ${the(clue)} ${tooMany ? 'أكثر' : 'أقل'} من اللازم.`,
  supposingFails: ({ mine }) => `${ifItWere(mine)} لاستحال أن تصح الأرقام كلها.`,
  manyClues: ({ count }) =>
    `جرّب توزيع الألغام في المنطقة المخططة بحيث تصح كل الأرقام ذات الحروف، وعددها ${number(count)}: كل توزيع صحيح يؤدي إلى هذه النتيجة.`,

  countAllFound: 'لم يبقَ أي لغم مجهول.',
  countAllMines: ({ left, groups }) => `${minesRemain(left)} ${groupsHold(groups, left)} فلا يبقى شيء للمربعات الأخرى.`,
  countFillsRest: ({ left, groups, held }) =>
    groups.length
      ? `${minesRemain(left)} ${groupsHold(groups, held)} فيبقى ${someMines(left - held)}، وليس ${forThem(left - held)} إلا ${cells(left - held)} بلا حرف.`
      : `${minesRemain(left)} وليس ${forThem(left)} إلا ${cells(left)}.`,
  countOverflows: count =>
    `${supposedCount(count)} المجموع ${number(count.supposed + count.held)}، وهذا أكثر من الباقي.`,
  countFallsShort: count => {
    const rest = count.left - count.supposed - count.held;
    return `${supposedCount(count)} فيبقى ${someMines(rest)}، وليس ${forThem(rest)} ${onlyCells(count.room)}.`;
  },
  countDecides: ({ left }) =>
    `${minesRemain(left)} جرّب ${are(left, 'وضعه', 'وضعهما', 'وضعها')} بحيث تصح الأرقام ذات الحروف: كل توزيع صحيح يؤدي إلى هذه النتيجة.`,
  counterDiffers: ({ counter, unproved, unflagged, setAside }) =>
    `يشير العدّاد إلى ${number(counter)}، لكنه ${[
      unproved &&
        `يطرح ${
          setAside
            ? `${counted(unproved, 'علمًا مستبعدًا', 'علمين مستبعدين', 'أعلام مستبعدة', 'علمًا مستبعدًا', 'علم مستبعد')} هنا`
            : counted(unproved, 'علمًا غير مُثبَت', 'علمين غير مُثبَتين', 'أعلام غير مُثبَتة', 'علمًا غير مُثبَت', 'علم غير مُثبَت')
        }`,
      unflagged &&
        `يشمل ${counted(unflagged, 'لغمًا عُرف', 'لغمين عُرفا', 'ألغام عُرفت', 'لغمًا عُرفت', 'لغم عُرفت')} للتو ولا علم ${are(unflagged, 'عليه', 'عليهما', 'عليها')}`,
    ]
      .filter(Boolean)
      .join('، و')}.`,
};
