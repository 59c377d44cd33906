import type { Technique } from '../../../mines/explain/explanation.js';
import { formatsFor } from '../../../page/language.js';
import { shared } from './shared.js';
import { form, counted, oneOrMore, cells } from './mines.js';
import type { Clue, Group, HintTexts, Places, SupposedCount } from '../../mine-board/assist/pages/en.js';
import { runsOf } from '../../../page/runs.js';

const { list, number } = formatsFor('ru');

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
/** More groups than this are added up from their badges. */
const MOST_GROUPS_LISTED = 6;

const minesNominative = (count: number): string => counted(count, 'мина', 'мины', 'мин');
const minesAccusative = (count: number): string => counted(count, 'мину', 'мины', 'мин');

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

export const mineHints: HintTexts = {
  ...shared,
  isClue: 'цифра из совета',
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
  undecided: 'С этой клеткой пока неясно.',
  chanceIs: ({ percent }) => `По цифрам здесь может быть мина, а может и не быть. Вероятность мины — ${percent}.`,
  safeWasOffered: 'Другая клетка была точно безопасна: смотрите следующий шаг.',
  betterWasOffered: 'Был ход наугад и получше.',
  isCoinToss: 'Никакой другой ход этого не прояснит: придётся угадывать.',
  nothingCertain: 'Точно безопасных клеток нет.',
  bestGuess: ({ percent }) => `Лучший ход наугад — клетка, обведённая золотым. Вероятность мины в ней — ${percent}.`,
  nothingProved: 'Ни одна клетка не доказана безопасной.',
  usualGuess: 'При обычной плотности мин лучше всего рискнуть в клетке с золотой рамкой.',
  countWouldSettle: ({ counts }) => `Такая нашлась бы, если бы счётчик мин показывал ${runsOf(counts, 'ru')}.`,
  countWouldNotSettle: 'Число мин этого не изменит.',
  restMaySettle: 'С остальной частью поля она может найтись.',
  chanceUnknown: 'Вероятность мины зависит от числа мин, а оно неизвестно.',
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
      : `Клетка ${named(clue)} насчитывает ноль мин, значит, все её клетки безопасны.`,
  clueIsFull: ({ clue, need }) =>
    `Цифре ${named(clue)} ${needs(clue, need)}, а для ${oneOrMore(need, 'неё', 'них')} ${form(need, 'осталась', 'осталось')} всего ${cells(need)}.`,
  cluesAreFull: 'У каждой обведённой цифры осталось ровно столько клеток, сколько ей нужно мин.',
  pairSubset: ({ inner, outer, need, others, supposed }) =>
    `Цифре ${named(inner)} ${needs(inner, need)}, и ${oneOrMore(need, 'она может', 'они могут')} быть только в штриховке. Цифра ${named(outer)} тоже считает эти клетки, и ей ${needs(outer, need)}, поэтому ${othersAreSafe(others, supposed)}.`,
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
    `У цифры ${named(clue)} было бы мин: ${number(touches)}, а ведь это ${clue.number}.`,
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
