import type { Technique } from '../../../mines/explain/explanation.js';
import type { Grade } from '../../../mines/rules/grades.js';
import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { Clue, Group, MineTexts, Places, SupposedCount } from '../../mine-board/locales/en.js';
import { shared } from './shared.js';

const { list, number, percent, plural } = formatsFor('ru');

const SIDES = [
  'сверху слева',
  'сверху',
  'сверху справа',
  'слева',
  'здесь',
  'справа',
  'снизу слева',
  'снизу',
  'снизу справа',
];

const TECHNIQUES: Record<Technique, string> = {
  single: 'Одна цифра',
  '1-1': 'Паттерн 1-1',
  '1-2': 'Паттерн 1-2',
  '1-2-1': 'Паттерн 1-2-1',
  '1-2-2-1': 'Паттерн 1-2-2-1',
  hole: 'Дыра',
  pair: 'Две цифры',
  chain: 'Цепочка',
  count: 'Подсчёт мин',
};
const GRADES: Record<Grade, string> = { easy: 'Лёгкая', medium: 'Средняя', hard: 'Трудная', fiendish: 'Адская' };
/** More groups than this are added up from their badges. */
const MOST_GROUPS_LISTED = 6;

const form = (count: number, one: string, few: string, many = few): string =>
  plural(count, { one, few, many, other: few });
const counted = (count: number, one: string, few: string, many?: string): string =>
  `${number(count)} ${form(count, one, few, many)}`;
/** With no number shown, 21 takes the plural, though its category is “one”. */
const oneOrMore = (count: number, one: string, more: string): string => (count === 1 ? one : more);

const minesNominative = (count: number): string => counted(count, 'мина', 'мины', 'мин');
const minesAccusative = (count: number): string => counted(count, 'мину', 'мины', 'мин');
const minesGenitive = (count: number): string => counted(count, 'мины', 'мин');
const cells = (count: number): string => counted(count, 'клетка', 'клетки', 'клеток');

/** A clue when it is first named, to follow «цифра» in whichever case the sentence needs. */
const named = ({ number, place, letter }: Clue): string =>
  place ? `${number}${letter && ` с буквой ${letter}`} (${place})` : letter || `${number}`;
/** What a clue needs, which is «ещё» once it touches a known mine. */
const needs = (clue: Clue, need: number, supposed = false): string =>
  `${supposed ? form(need, 'была бы нужна', 'было бы нужно') : form(need, 'нужна', 'нужно')} ${need < clue.number ? 'ещё ' : ''}${minesNominative(need)}`;
const othersAreSafe = (count: number, supposed = false): string =>
  count === 1
    ? `её оставшаяся клетка ${supposed ? 'была бы ' : ''}безопасна`
    : `остальные её клетки ${supposed ? 'были бы ' : ''}безопасны`;
const othersAreMines = (count: number, supposed: boolean): string =>
  count === 1
    ? `в её клетке вне штриховки ${supposed ? 'была бы' : '—'} мина`
    : `в её клетках вне штриховки ${supposed ? 'были бы' : '—'} мины`;
const wouldRemain = (room: number): string =>
  room ? `${form(room, 'осталась', 'осталось')} бы всего ${cells(room)}` : 'клеток бы не осталось';
const ifItWere = (mine: boolean): string => (mine ? 'Будь там мина' : 'Будь она безопасна');
const placed = ({ places, more }: Places): string => `${places.join('; ')}${more ? `; и ещё ${number(more)}` : ''}.`;
// A bare «осталось 5 мин» would read as five minutes.
const minesRemain = (left: number): string => `Осталось найти ${minesAccusative(left)}.`;

function groupsHold(groups: Group[], held: number): string {
  if (groups.length === 1)
    return `Цифре ${named(groups[0].clue)} ${form(held, 'нужна', 'нужно')} ${number(held)} — в клетках с её буквой.`;
  const each =
    groups.length > MOST_GROUPS_LISTED
      ? []
      : groups.map(({ clue, need }) => `${number(need)} у ${clue.place ? 'цифры ' : ''}${named(clue)}`);
  return `На клетки с буквами приходится ${number(held)}${each.length ? `: ${list(each)}` : ', если сложить числа на значках'}.`;
}

const supposedCount = ({ left, supposed, groups, held }: SupposedCount): string =>
  `${minesRemain(left)}${supposed ? ` На допущение уходит ${number(supposed)}.` : ''}${groups.length ? ` ${groupsHold(groups, held)}` : ''}`;

export const mines: MineTexts = {
  ...shared,

  name: 'Сапёр',
  keys: ({ open, flag, neighbours, nextNumber, pause }) =>
    `Стрелки двигают курсор. ${[open && `${open} — открыть`, flag && `${flag} — флаг`, neighbours && `${neighbours} — назвать соседей`, nextNumber && `${nextNumber} — следующая цифра`, pause && `${pause} — пауза`].filter(Boolean).join(', ')}.`,
  alive: 'В игре',
  won: 'Победа',
  lost: 'Взрыв',
  grade: ({ grade }) => GRADES[grade],
  stateAndGrade: ({ state, grade }) => `${state} · ${grade}`,
  forcedGuess: 'Пришлось гадать',
  minesLeft: ({ count }) => form(count, 'мина', 'мины', 'мин'),
  dig: 'Копать',
  flag: 'Флаг',
  odds: 'Шансы',
  zoomIn: 'Ближе',
  zoomOut: 'Дальше',
  fit: 'Всё поле',
  covered: 'закрыта',
  flagged: 'с флагом',
  question: 'со знаком вопроса',
  blank: 'пусто',
  tooManyFlags: 'слишком много флагов',
  mine: 'мина',
  hit: 'взорванная мина',
  wrong: 'неверный флаг',
  start: 'начните здесь',

  opened: ({ count }) => `${form(count, 'Открыта', 'Открыто')} ${cells(count)}`,
  openedOne: ({ cell }) => `Открыто: ${cell}`,
  marked: ({ cell, count }) => `Теперь ${cell}, осталось мин: ${number(count)}`,
  unchanged: 'Ничего не изменилось',
  neighbours: ({ cells }) =>
    SIDES.flatMap((side, index) => (cells[index] ? `${side}: ${cells[index]}` : [])).join(', '),
  noUnfinished: 'Ни у одной цифры нет закрытых соседей',

  hitMine: 'Вы попали на мину.',
  safeExisted: ({ count, percent }) =>
    `Это был ход наугад с риском ${percent}, хотя ${oneOrMore(count, 'клетка с галочкой была безопасна', 'клетки с галочками были безопасны')}.`,
  flagWasSafe: ({ percent }) => `Это был ход наугад с риском ${percent}, хотя клетка под вашим флагом была безопасна.`,
  noSafeExisted: ({ percent }) => `Не повезло: безопасных клеток не было, а ваш риск составлял ${percent}.`,
  lostToCoinToss: 'Не повезло: это было 50/50, которое никак не решить.',
  lostToLongOdds: ({ percent, best }) =>
    `Угадывать пришлось, но вы пошли на риск ${percent}, а наименьший был ${best}.`,
  lostToShownMine: 'По цифрам было видно, что там мина.',
  lostToWrongFlag: 'Вы сделали аккорд на цифре, рядом с которой стоял неверный флаг.',
  showSafe: 'Объяснить',

  dealing: 'Ищем поле без угадывания…',
  playClassic: 'Сыграть в классику',
  noGuessUnavailable: ({ width, height, mines }) =>
    `Не нашлось поля ${width}×${height}/${mines}, которое решается логикой с этой клетки. Увеличьте поле, уменьшите число мин или сыграйте в классику.`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `С этой клетки не нашлось поля ${width}×${height}/${mines} со сложностью «${GRADES[grade]}». Ближайшая доступная — «${GRADES[nearest]}».`,
  playGrade: ({ grade }) => `Играть на сложности «${GRADES[grade]}»`,
  wasForced: 'Ход наугад был вынужденным, а потому безопасным.',
  tooTangledToForgive:
    'Позиция слишком запутанная: неясно, вынужден ли этот ход наугад. Если открыть клетку, там может оказаться мина.',
  openAnyway: 'Всё равно открыть',
  tooComplex: 'Позиция слишком запутанная для точного расчёта. Откройте ещё несколько клеток и попробуйте снова.',
  impossiblePosition: 'К этой позиции не подходит ни одна расстановка: в цифрах или в числе мин есть ошибка.',

  percent: ({ odds }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }) => `вероятность мины ${percent}`,
  isSafe: 'безопасна',
  isMine: 'точно мина',
  isClue: 'цифра из совета',
  isNext: 'следующий ход',
  isGuess: 'лучший ход наугад',
  guessIsRinged: 'Лучший ход наугад обведён золотым',
  isConflicting: 'противоречие',
  cluesConflict: ({ count }) =>
    `К ${oneOrMore(count, 'обведённой цифре', 'обведённым цифрам')} не подходит ни одна расстановка`,
  countConflicts: ({ count }) =>
    count
      ? `${oneOrMore(count, 'Обведённая цифра исключает', 'Обведённые цифры исключают')} такое число мин`
      : 'Мин больше, чем закрытых клеток',
  isLettered: ({ letter, need }) => `${letter}: ${need < 0 ? 'слишком много мин' : `нужно мин — ${number(need)}`}`,
  isSupposed: ({ order, mine }) => `по допущению ${mine ? 'мина' : 'безопасна'}, звено ${order}`,
  isUnproved: 'не доказано',

  startAnywhere: 'Откройте любую клетку. Первая всегда безопасна.',
  startAtMark: ({ place, aloud }) => `Начните с отмеченной клетки${aloud ? `: ${place}` : ''}.`,
  lookHere: 'Есть безопасная клетка.',
  lookAtFlag: 'Один из ваших флагов неверен.',
  lookAt: ({ clues }) =>
    !clues.length
      ? 'Посчитайте оставшиеся мины.'
      : clues[0].place
        ? `Посмотрите на ${oneOrMore(clues.length, 'цифру', 'цифры')} ${list(clues.map(named))}.`
        : `Посмотрите на ${oneOrMore(clues.length, 'обведённую цифру', 'обведённые цифры')}.`,
  technique: ({ name }) => TECHNIQUES[name],

  why: 'Почему эта клетка?',
  whyButton: 'Почему',
  pickCell: 'Выберите закрытую клетку.',
  undecided: 'С этой клеткой пока неясно.',
  chanceIs: ({ percent }) => `По цифрам здесь может быть мина, а может и не быть. Вероятность мины — ${percent}.`,
  safeWasOffered: 'Другая клетка была точно безопасна: смотрите следующий шаг.',
  betterWasOffered: 'Был ход наугад и получше.',
  isCoinToss: 'Никакой другой ход этого не прояснит: придётся угадывать.',
  nothingCertain: 'Точно безопасных клеток нет.',
  bestGuess: ({ percent }) => `Лучший ход наугад — клетка, обведённая золотым. Вероятность мины в ней — ${percent}.`,
  guessIsForgiven: 'Но эта игра щадящая: если клетка может быть безопасной, так и будет.',
  flagIsUnproved: 'Ваш флаг на ней не доказан.',
  flagsUnproved: ({ count }) =>
    oneOrMore(
      count,
      'Флаг со знаком «?» не доказан, поэтому не учитывается.',
      'Флаги со знаком «?» не доказаны, поэтому не учитываются.',
    ),

  flagsSetAside: ({ count }) =>
    `В этом доказательстве ${oneOrMore(count, 'флаг со знаком «?» не учитывается', 'флаги со знаком «?» не учитываются')}.`,

  foundSafe: ({ count }) =>
    oneOrMore(count, 'Клетка с зелёной галочкой безопасна.', 'Клетки с зелёными галочками безопасны.'),
  foundMines: ({ count }) => oneOrMore(count, 'В красной клетке мина.', 'В красных клетках мины.'),
  foundWrongFlag: ({ count }) => oneOrMore(count, 'Флаг с галочкой неверен.', 'Флаги с галочками неверны.'),
  safeAt: places => `Безопасно: ${placed(places)}`,
  minesAt: places => `${oneOrMore(places.places.length, 'Мина', 'Мины')}: ${placed(places)}`,
  sharedAt: places => `Штриховка: ${placed(places)}`,
  cellsAt: places => `Её место: ${placed(places)}`,

  clueIsMet: ({ clue, others }) =>
    clue.number
      ? `У цифры ${named(clue)} уже есть ${clue.number === 1 ? 'своя мина' : `свои ${minesNominative(clue.number)}`}, поэтому ${othersAreSafe(others)}.`
      : `Клетка ${named(clue)} пуста, значит, рядом с ней мин нет.`,
  clueIsFull: ({ clue, need }) =>
    `Цифре ${named(clue)} ${needs(clue, need)}, а для ${oneOrMore(need, 'неё', 'них')} ${form(need, 'осталась', 'осталось')} всего ${cells(need)}.`,
  cluesAreFull: 'У каждой обведённой цифры осталось ровно столько клеток, сколько ей нужно мин.',
  pairSubset: ({ inner, outer, need, others, supposed }) =>
    `Цифре ${named(inner)} ${needs(inner, need)}, и ${oneOrMore(need, 'она может', 'они могут')} быть только в штриховке. Цифра ${named(outer)} тоже касается этих клеток, и ей ${needs(outer, need)}, поэтому ${othersAreSafe(others, supposed)}.`,
  pairOverlap: ({ lesser, greater, limit, need, clears, others, supposed }) =>
    `Цифре ${named(lesser)} ${needs(lesser, limit)}, значит, в штриховке не больше ${number(limit)}. Цифре ${named(greater)} ${needs(greater, need)}, поэтому ${othersAreMines(need - limit, supposed)}${
      clears
        ? `, а в штриховке — ещё ${number(limit)}. Для ${lesser.letter} этого хватает, и ${othersAreSafe(others, supposed)}.`
        : '.'
    }`,
  oneTwoOne: ({ clues: [a, b, c] }) =>
    `Цифре ${named(b)} ${needs(b, 2)} в её 3 клетках. Цифрам ${named(a)} и ${named(c)} нужно лишь по одной, поэтому мины стоят не рядом, а по краям. Этого хватает всем трём цифрам.`,
  oneTwoTwoOne: ({ clues: [a, b, c, d] }) =>
    `Цифре ${named(b)} ${needs(b, 2)}, но цифра ${named(a)} допускает в их общих клетках лишь одну, поэтому напротив цифры ${named(c)} — мина. Точно так же ${c.letter} и ${named(d)} дают мину напротив ${b.letter}. Этого хватает всем четырём цифрам.`,

  suppose: ({ mine }) => `Допустим, ${mine ? 'в золотой клетке мина' : 'золотая клетка безопасна'}.`,
  followSupposition: 'Посмотрите по шагам, что из этого следует.',
  wouldFollow: ({ safe, mined }) =>
    !mined
      ? `Тогда ${oneOrMore(safe, 'золотая клетка была бы безопасна', 'золотые клетки были бы безопасны')}.`
      : safe
        ? 'Тогда в золотых клетках было бы то, что отмечено.'
        : `Тогда ${oneOrMore(mined, 'в золотой клетке была бы мина', 'в золотых клетках были бы мины')}.`,
  wouldBeMet: ({ clue }) =>
    `У цифры ${named(clue)} уже ${clue.number === 1 ? 'была бы своя мина' : `были бы свои ${minesNominative(clue.number)}`}.`,
  wouldBeFull: ({ clue, need }) => `Цифре ${named(clue)} ${needs(clue, need, true)}, а ${wouldRemain(need)}.`,
  cannotBe: 'Но так быть не может.',
  clueOverflows: ({ clue, touches }) =>
    `Цифра ${named(clue)} касалась бы ${minesGenitive(touches)}, а ведь это ${clue.number}.`,
  clueFallsShort: ({ clue, need, room }) => `Цифре ${named(clue)} ${needs(clue, need, true)}, а ${wouldRemain(room)}.`,
  pairFallsShort: ({ lesser, greater, limit, need, room }) =>
    `Цифре ${named(lesser)} ${needs(lesser, limit, true)}, значит, в штриховке не больше ${number(limit)}. Цифре ${named(greater)} ${needs(greater, need, true)}, а вне штриховки ${wouldRemain(room)}.`,
  supposing: ({ mine, clue, tooMany }) =>
    `${ifItWere(mine)}, у цифры ${named(clue)} оказалось бы слишком ${tooMany ? 'много' : 'мало'} мин.`,
  supposingFails: ({ mine }) => `${ifItWere(mine)}, все цифры не могли бы сойтись.`,
  manyClues: ({ count }) =>
    `Попробуйте расставить мины в штриховке так, чтобы сошлись все цифры с буквами (их ${count}): любой подходящий вариант даёт этот вывод.`,

  countAllFound: 'Все мины уже найдены.',
  countAllMines: ({ left, groups }) =>
    `${minesRemain(left)} ${groupsHold(groups, left)} На другие клетки мин не остаётся.`,
  countFillsRest: ({ left, groups, held }) =>
    groups.length
      ? `${minesRemain(left)} ${groupsHold(groups, held)} Остаётся ${number(left - held)}, а без буквы как раз ${cells(left - held)}.`
      : `${minesRemain(left)} Для ${oneOrMore(left, 'неё', 'них')} есть всего ${cells(left)}.`,
  countOverflows: count =>
    `${supposedCount(count)} Выходит ${number(count.supposed + count.held)}, а это слишком много.`,
  countFallsShort: count =>
    `${supposedCount(count)} Остаётся ${number(count.left - count.supposed - count.held)}, а свободных клеток ${count.room ? `всего ${number(count.room)}` : 'нет'}.`,
  countDecides: ({ left }) =>
    `${minesRemain(left)} Попробуйте ${oneOrMore(left, 'поставить её', 'расставить их')} так, чтобы сошлись цифры с буквами: любой подходящий вариант даёт этот вывод.`,
  counterDiffers: ({ counter, unproved, unflagged, setAside }) =>
    `Счётчик показывает ${number(counter)}, но он ${[
      unproved &&
        `вычитает ${
          setAside
            ? counted(unproved, 'не учтённый здесь флаг', 'не учтённых здесь флага', 'не учтённых здесь флагов')
            : counted(unproved, 'недоказанный флаг', 'недоказанных флага', 'недоказанных флагов')
        }`,
      unflagged &&
        `включает ${counted(unflagged, 'только что найденную мину', 'только что найденные мины', 'только что найденных мин')} без флага`,
    ]
      .filter(Boolean)
      .join(' и ')}.`,
};
