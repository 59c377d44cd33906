import { formatsFor } from '../../../page/language.js';
import type { PegTexts } from '../../peg-board/locales/en.js';
import { reasons } from './peg-reasons.js';
import { shared } from './shared.js';

const { counted, number } = formatsFor('ru');

const SIDES = { left: 'слева', right: 'справа', above: 'сверху', below: 'снизу' };
const MARKS = {
  link: 'связана с фишкой',
  cross: 'не связана с фишкой',
  before: 'идёт раньше фишки',
  after: 'идёт позже фишки',
};

export const pegs: PegTexts = {
  ...shared,
  ...reasons,

  name: 'Перевёртыши',
  keys: ({ flip, undo, redo, pencil, moves, pause }) =>
    `Стрелки двигают курсор. ${[flip && `${flip} — перевернуть`, undo && `${undo} — отменить`, redo && `${redo} — вернуть`, pencil && `${pencil} — карандаш`, moves && `${moves} — список ходов`, pause && `${pause} — пауза`].filter(Boolean).join(', ')}.`,
  toFlip: 'осталось',
  stuck: 'Нет ходов',
  won: 'Решено',
  undo: 'Отмена',
  redo: 'Вернуть',
  moves: 'Ходы',
  black: 'чёрная',
  white: 'белая',
  legal: 'можно перевернуть',
  goal: 'переворачивается последней',
  last: 'конец тропы',
  hopeless: 'отсюда не выиграть',
  needs: ({ count }) => `нужно белых соседей: ${number(count)}`,
  flipped: ({ count }) => `Перевёрнута, осталось: ${number(count)}`,
  undone: ({ count }) => `Ход отменён, осталось: ${number(count)}`,
  choose: 'Выберите, какая фишка будет белой в начале.',
  classic: 'Сделайте все фишки белыми. Фишку можно перевернуть, если рядом есть белая.',
  trail: 'Переверните все фишки одной тропой: каждую рядом с предыдущей.',
  tally: 'Переверните все фишки. Цифре нужно ровно столько белых соседей, сколько она показывает.',
  trailToGoal: 'Переверните все фишки одной тропой, каждую рядом с предыдущей, и закончите на звезде.',
  suggested: 'советуемый ход',
  suggestion: 'Выиграть ещё можно.',
  suggestionAt: ({ place }) => `Переверните фишку с пунктиром: ${place}.`,
  lostPosition: 'Эта позиция проиграна.',
  neverWinnable: 'Выиграть было нельзя с самого начала.',
  undoToWinnable: ({ count }) =>
    `На ${counted(count, { one: 'ход', few: 'хода', many: 'ходов', other: 'хода' })} назад, где можно выиграть`,
  unknownOutlook: 'Поле слишком велико, чтобы решить его отсюда. Попробуйте снова через несколько ходов.',
  markWinnable: 'Какие выигрывают?',
  winnable: 'Победа',
  lost: 'Проигрыш',
  unknown: 'Неясно',
  hopelessStart: 'Тропа от зачёркнутой фишки не сможет обойти всё поле.',
  noMoves: 'Ни одну фишку нельзя перевернуть.',
  undoLast: 'Отменить',
  startOver: 'Заново',
  nextBoards: 'Возможные ходы',
  noPeg: 'Здесь нет фишки.',
  spoiled: 'испорчена',
  alreadyWhite: 'Эта фишка уже белая.',
  noWhiteNeighbour: 'У этой фишки нет белого соседа ни сверху, ни снизу, ни слева, ни справа.',
  offTrail: 'Эта фишка не рядом с последней перевёрнутой.',
  goalTooSoon: 'Фишку со звездой нужно перевернуть последней.',
  tooFew: 'У этой фишки меньше белых соседей, чем требует её цифра.',
  tooMany: 'У этой фишки больше белых соседей, чем требует её цифра. Спасёт отмена хода.',
  spoiledNumbers: ({ count }) =>
    count > 1
      ? 'У зачёркнутых цифр слишком много белых соседей: их уже не перевернуть.'
      : 'У зачёркнутой цифры слишком много белых соседей: её уже не перевернуть.',
  chooseAnother: 'Выберите другую фишку.',
  countsAsHelp: 'Это считается подсказкой.',
  dealing: 'Создаём головоломку…',
  notDealt: 'Создать головоломку не удалось.',
  tryAgain: 'Ещё раз',

  pencil: 'Карандаш',
  clearMarks: 'Стереть',
  strokeUndone: 'Штрих отменён.',
  trailPencil: 'Проведите от фишки к соседней или нажмите на обе, чтобы связать их. Повторите, чтобы зачеркнуть связь.',
  tallyPencil: 'Проведите от фишки к соседней или нажмите на обе, чтобы отметить, что первая идёт раньше.',
  pencilFrom: 'Рисуем отсюда. Выберите соседа.',
  pencilLifted: 'Выберите чёрную фишку, от которой рисовать.',
  drawn: ({ kind, first, second }) => (kind ? `Фишка (${first}) ${MARKS[kind]} (${second}).` : 'Стёрто.'),
  marked: ({ kind, side }) => `${MARKS[kind]} ${SIDES[side]}`,
};
