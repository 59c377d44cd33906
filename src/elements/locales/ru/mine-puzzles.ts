import type { PuzzleTexts } from '../../mine-board/puzzle/en.js';
import type { RulingTexts } from '../../mine-board/rulings/en.js';
import type { WhatIfTexts } from '../../mine-board/what-if/en.js';

const RULES = {
  square: 'Цифра считает мины вокруг себя.',
  hex: 'Цифра считает мины в шести клетках вокруг себя.',
  cross: 'Цифра считает по две клетки вверх, вниз, влево и вправо.',
  knight: 'Цифра считает мины на расстоянии хода коня.',
};
const LEVELS = { easy: 'Лёгкая', medium: 'Средняя', hard: 'Трудная', expert: 'Эксперт' };

export const minePuzzles: PuzzleTexts & RulingTexts & WhatIfTexts = {
  rule: ({ neighbourhood }) => RULES[neighbourhood],
  puzzleLevel: ({ level }) => LEVELS[level],
  seeItsCells: 'Коснитесь цифры, чтобы увидеть её клетки.',
  aboutHidden: 'Клетка с ? безопасна и ничего не говорит.',
  countIsClue: 'Число оставшихся мин — тоже подсказка.',
  compareTwo: 'Сравните две цифры с общими клетками.',
  rowsAreStaggered: 'Клетки шестиугольные, и каждый чётный ряд сдвинут на полклетки вправо.',
  hidden: 'безопасна, без цифры',
  stars: ({ count }) => `Звёзд: ${count} из 3.`,
  counts: ({ cells }) => `Считает: ${cells.join('; ')}.`,
  notDealt: 'Головоломка не создана.',
  tryAgain: 'Повторить',

  notProved: 'Не доказано, что эта клетка безопасна.',
  chordNotProved: 'Не доказано, что золотая клетка безопасна.',
  couldBeMine: 'Там может быть мина: на поле показана расстановка, при которой все цифры верны.',
  costsStar: 'Это стоит одной звезды.',
  costsTime: 'Теперь игра считается сыгранной с помощью.',
  tooTangledToForgive:
    'Позиция слишком запутанная: неясно, вынужден ли этот ход наугад. Если открыть клетку, там может оказаться мина.',
  openAnyway: 'Всё равно открыть',
  isDoubted: ({ mine }) => (mine ? 'может быть миной' : 'может быть безопасной'),

  howToTry: 'Касание пробует мину, затем безопасную клетку. Ничего не открывается.',
  numberBreaks: ({ tooMany }) => `У цифры на красном было бы слишком ${tooMany ? 'много' : 'мало'} мин.`,
  numbersBreak: 'Цифры на красном не сошлись бы.',
  countBreaks: ({ tooMany }) => `На поле было бы слишком ${tooMany ? 'много' : 'мало'} мин.`,
  isTried: ({ mine }) => (mine ? 'проба: мина' : 'проба: безопасна'),
  wouldBreak: ({ tooMany }) => `было бы слишком ${tooMany ? 'много' : 'мало'} мин`,
  undoTry: 'Отменить последнюю пробу',
  rubOut: 'Стереть пробы',
  rubbedOut: 'Пробы стёрты',
};
