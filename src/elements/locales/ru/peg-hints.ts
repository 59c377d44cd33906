import { formatsFor } from '../../../page/language.js';
import type { PegReason } from '../../../pegs/reasons/explain.js';
import type { HintTexts } from '../../peg-board/assist/pages/en.js';
import { shared } from './shared.js';

const { list, number, plural } = formatsFor('ru');

const NAMES: Record<PegReason, string> = {
  'two-ways': 'Два пути',
  'only-way': 'Один путь',
  loop: 'Без петель',
  'early-end': 'Не раньше времени',
  doors: 'Двери',
  colours: 'Шахматная доска',
  'dead-end': 'Тупик',
  split: 'Разрез',
  fork: 'Развилка',
  ready: 'Готова',
  harmless: 'Без вреда',
  'goes-first': 'Идёт первой',
  'has-enough': 'Уже хватает',
  'needs-all': 'Нужны все',
  'only-way-in': 'Один вход',
  'each-first': 'Кто первый',
  circle: 'Замкнутый круг',
  'what-if': 'А если',
  spoiled: 'Испорчена',
  'cut-off': 'Отрезаны',
  elimination: 'Метод исключения',
  search: 'Перебор',
};

const form = (count: number, one: string, few: string, many = few): string =>
  plural(count, { one, few, many, other: few });
const counted = (count: number, one: string, few: string, many?: string): string =>
  `${number(count)} ${form(count, one, few, many)}`;

/** A peg comes as a letter, which does not decline, or as the words of `pegAt`, whose noun must. */
const declined =
  (noun: string) =>
  (peg: string): string =>
    peg.replace(/^фишка/, noun);
const [genitive, dative, accusative, instrumental] = ['фишки', 'фишке', 'фишку', 'фишкой'].map(declined);

const ALTERNATES = 'На тропе фишки с точкой и без точки чередуются.';

export const pegHints: HintTexts = {
  ...shared,
  reason: ({ reason }) => NAMES[reason],
  pegAt: ({ place }) => `фишка (${place})`,
  areaAt: ({ places, more }) => `Обведённые фишки: ${places.join('; ')}${more ? `; и ещё ${number(more)}` : ''}.`,

  lookHere: 'Начните с обведённых фишек.',
  aboutArrows: 'Стрелка укажет от фишки на ту, что должна идти позже.',
  wrongMarks: ({ count }) =>
    count > 1
      ? `${counted(count, 'ваша пометка неверна и не учитывается', 'ваши пометки неверны и не учитываются', 'ваших пометок неверны и не учитываются')}.`
      : 'Одна ваша пометка неверна и не учитывается.',
  anotherWrongMark: 'Неверна и другая пометка: спросите ещё раз, чтобы узнать почему.',
  bySearch: 'Короткого объяснения здесь нет, но перебор находит выигрышный ход.',
  allWin: 'Какую бы фишку вы сейчас ни перевернули, выиграть ещё можно.',
  restWin: 'Все прочие ходы проигрывают. С любой из обведённых фишек выиграть ещё можно.',
  nextFlips: 'Тогда следующими могут быть только обведённые фишки.',
  supposeNext: ({ pegs: [a, b] }) => `Допустим, сначала перевёрнута ${a}, а потом ${b}.`,
  wrongMark: ({ pegs: [a, b] }) => `${a} и ${b}: ваша пометка между ними неверна и будет стёрта. Вот почему.`,
  isReady: ({ peg }) =>
    `У ${genitive(peg)} ровно столько белых соседей, сколько нужно. Ожидание может её лишь испортить.`,
  isHarmless: ({ peg }) => `Рядом с ${instrumental(peg)} нет чёрных цифр, так что этот ход ничего не испортит.`,
  goesFirst: ({ peg }) => `${peg} должна идти раньше всех чёрных цифр рядом, так что этот ход ничего не портит.`,
  isLinked: ({ peg }) => `Связь от тропы к ${dative(peg)} нарисована верно.`,
  isLeft: ({ peg }) => `Все другие ходы проигрывают, остаётся ${peg}.`,
  lostBy: ({ flip, peg }) =>
    `Партия проиграна на ${number(flip)}-м ходу, когда ${peg} стала белой. Вот каким тогда было поле.`,
  supposeFlip: ({ peg }) => `Допустим, вы перевернули ${accusative(peg)}.`,
  lostBySearch: 'Короткого объяснения нет, но перебор не находит отсюда пути к победе.',

  endsAt: ({ peg }) => `У ${genitive(peg)} только один путь, значит, тропа кончится там.`,
  twoWaysStep: ({ pegs }) =>
    `У ${list(pegs.map(genitive))} только ${pegs.length > 1 ? 'по ' : ''}два пути. Тропе нужно войти и выйти, поэтому она займёт оба.`,
  fullStep: ({ pegs }) =>
    pegs.length > 1
      ? `У ${list(pegs.map(genitive))} уже по две связи, поэтому другие их пути закрыты.`
      : `У ${genitive(pegs[0])} уже две связи, поэтому другие её пути закрыты.`,
  onlyWayOnStep: ({ pegs: [a] }) => `От ${genitive(a)} у тропы только один путь дальше.`,
  onlyWayToEndStep: ({ pegs: [a] }) => `К ${dative(a)} ведёт только один путь, им тропа и закончится.`,
  goesOnStep: ({ pegs: [a] }) => `Тропа уходит от ${genitive(a)} по связи, поэтому другие пути оттуда закрыты.`,
  endReachedStep: ({ pegs: [a] }) =>
    `Тропа приходит по связи к ${dative(a)} и там кончается, поэтому другие пути туда закрыты.`,
  passesThroughStep: ({ pegs: [a] }) =>
    `${ALTERNATES} Последняя должна быть с точкой, поэтому тропа пройдёт ${accusative(a)} насквозь и займёт оба её пути.`,
  wouldLoopStep: ({ pegs: [a, b] }) =>
    `${a} и ${b} уже соединены связями. Ещё одна между ними замкнула бы петлю, поэтому этот путь закрыт.`,
  wouldEndStep: ({ pegs: [a, b] }) =>
    `Связь от ${genitive(a)} к ${dative(b)} закончила бы тропу слишком рано: остались бы фишки. Этот путь закрыт.`,
  twoDoorsStep:
    'К обведённым фишкам от остальных ведут лишь два пути. Тропе нужно войти и выйти, поэтому она займёт оба.',
  oneDoorStep: 'Тропа должна кончиться среди обведённых фишек, а путь туда один. По нему она и пойдёт.',
  noWayOnStep: ({ pegs: [a] }) => `От ${genitive(a)} у тропы нет пути дальше.`,
  deadEndStep: ({ pegs: [a] }) =>
    `У ${genitive(a)} только один путь: тропа сможет войти, но не выйдет и не дойдёт до звезды.`,
  twoDeadEndsStep: ({ pegs: [a, b] }) => `${a} и ${b} — два тупика, а тропа может кончиться лишь в одном.`,
  splitStep: 'Чёрные фишки разрезаны надвое. Тропе не обойти и обведённую часть, и остальное.',
  pocketStep: 'К обведённым фишкам от остальных ведёт лишь один путь. Тропа сможет войти, но не выйдет к финишу.',
  forkStep: ({ pegs: [a] }) => `Теперь у ${genitive(a)} лишняя связь, а тропа не может ветвиться.`,
  loopStep: 'Эти связи замыкают петлю, в которую тропе не попасть.',
  earlyEndStep: 'Эти связи заканчивают тропу слишком рано: остаются фишки.',
  unevenColoursStep: ({ flips, dotted }) =>
    `${ALTERNATES} Отсюда она прошла бы ${number(Math.ceil(flips / 2))} с точкой и ${number(flips >> 1)} без точки. А на поле их ${number(dotted)} и ${number(flips - dotted)}.`,
  endColourStep: ({ pegs: [a], flips }) =>
    `${ALTERNATES} ${form(flips, 'Остался', 'Осталось')} ${counted(flips, 'ход', 'хода', 'ходов')}, значит, последняя — с точкой. Но последней должна быть ${a}, а она без точки.`,

  hasEnoughStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `У ${list(pegs.map(genitive))} уже хватает соседей, белых или идущих раньше. Значит, каждая идёт раньше остальных своих соседей.`
      : `У ${genitive(pegs[0])} уже есть ${counted(count, 'сосед, белый или идущий', 'соседа, белых или идущих', 'соседей, белых или идущих')} раньше. Значит, она идёт раньше остальных соседей.`,
  needsAllStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `Для ${list(pegs.map(genitive))} нужны все соседи, которые успевают стать белыми. Значит, все эти соседи идут раньше.`
      : count > 1
        ? `Для ${genitive(pegs[0])} нужно ${counted(count, 'белый сосед', 'белых соседа', 'белых соседей')}, а стать белыми успевают лишь ${number(count)}. Значит, все они идут раньше.`
        : `Для ${genitive(pegs[0])} нужен 1 белый сосед, а стать белым успевает лишь один. Значит, он идёт раньше.`,
  onlyWayInStep: ({ pegs: [a, b] }) =>
    `Для ${genitive(a)} нужен белый сосед, а им может стать только ${b}. Значит, ${b} идёт раньше.`,
  wouldCircleStep: ({ pegs: [a, b] }) =>
    `Стрелки ведут в обход от ${genitive(a)} к ${dative(b)}. Значит, ${a} идёт раньше ${genitive(b)}.`,
  supposing: ({ pegs: [a, b] }) => `Допустим, ${a} идёт раньше ${genitive(b)}.`,
  supposeStep: ({ pegs: [a, b] }) => `Значит, ${a} не может идти раньше ${genitive(b)}. Она идёт позже.`,
  spoiledStep: ({ pegs: [a], count }) =>
    `У ${genitive(a)} теперь больше ${counted(count, 'белого соседа', 'белых соседей')}: её уже не перевернуть.`,
  tooManyStep: ({ pegs: [a], count }) =>
    `Тогда раньше ${genitive(a)} идёт больше ${counted(count, 'соседа', 'соседей')}, а это её портит.`,
  tooFewStep: ({ pegs: [a], count }) =>
    `Раньше ${genitive(a)} ${form(count, 'должен', 'должны')} идти ${counted(count, 'сосед', 'соседа', 'соседей')}, а столько уже не набрать.`,
  bothFirstStep: ({ pegs: [a, b] }) =>
    `И у ${genitive(a)}, и у ${genitive(b)} уже хватает соседей: какую ни переверни, она испортит другую.`,
  bothLastStep: ({ pegs: [a, b] }) => `${a} и ${b} ждут друг друга, поэтому ни одну не перевернуть.`,
  noWayInStep: ({ pegs: [a] }) => `Ни один сосед не может идти раньше ${genitive(a)}, поэтому её не перевернуть.`,
  circleStep: 'Стрелки идут по кругу. Каждая обведённая фишка ждёт другую, поэтому ни одну не перевернуть.',
  cutOffStep: 'Белым фишкам не добраться до обведённых, поэтому ни одну из тех не перевернуть первой.',
};
