import type { Grade } from '../../../mines/rules/grades.js';
import { formatsFor } from '../../../page/language.js';
import { wholePercent } from '../../../page/percent.js';
import type { AnalysisTexts } from '../../mine-board/analysis/en.js';
import type { BoardTexts } from '../../mine-board/locales/en.js';
import type { LossTexts } from '../../mine-board/loss/en.js';
import { shared } from './shared.js';

const { number, percent, plural } = formatsFor('ru');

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
const GRADES: Record<Grade, string> = { easy: 'Лёгкая', medium: 'Средняя', hard: 'Трудная', fiendish: 'Адская' };

export const form = (count: number, one: string, few: string, many = few): string =>
  plural(count, { one, few, many, other: few });
export const counted = (count: number, one: string, few: string, many?: string): string =>
  `${number(count)} ${form(count, one, few, many)}`;
/** With no number shown, 21 takes the plural, though its category is “one”. */
export const oneOrMore = (count: number, one: string, more: string): string => (count === 1 ? one : more);
export const cells = (count: number): string => counted(count, 'клетка', 'клетки', 'клеток');

export const mines: BoardTexts & LossTexts & AnalysisTexts = {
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
  whatIf: 'А если',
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
  tooComplex: 'Позиция слишком запутанная для точного расчёта. Откройте ещё несколько клеток и попробуйте снова.',
  impossiblePosition: 'К этой позиции не подходит ни одна расстановка: в цифрах или в числе мин есть ошибка.',

  percent: ({ odds }) => percent(wholePercent(odds) / 100),
  chanceOfMine: ({ percent }) => `вероятность мины ${percent}`,
  isSafe: 'безопасна',
  isMine: 'точно мина',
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

  why: 'Почему эта клетка?',
  whyButton: 'Почему',
  pickCell: 'Выберите закрытую клетку.',
};
