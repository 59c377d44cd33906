import type { Refusals } from '../refusals.js';

const GRADES: Record<string, string> = { easy: 'Лёгкая', medium: 'Средняя', hard: 'Трудная', fiendish: 'Адская' };

// A name or a place comes in the nominative and in any gender, so it stands apart, before a colon.
export const refusals: Refusals = {
  notWhole: ({ name, min, max, value }) => `${name}: нужно целое число от ${min} до ${max}, а не ${value}.`,
  notOneOf: ({ name, allowed, value }) => `${name}: нужно одно из значений ${allowed.join(', ')}, а не ${value}.`,
  notText: ({ name, value }) => `${name}: нужен текст, а не ${value}.`,
  notList: ({ name, value }) => `${name}: нужен список, а не ${value}.`,
  notObject: ({ name, value }) => `${name}: нужен объект, а не ${value}.`,
  badRecord: () => 'В данных партии есть ошибка.',
  theRecord: () => 'Данные партии',
  newerFormat: ({ what, found, known }) => `${what}: формат ${found}, а эта версия читает формат ${known}.`,
  twoSentences: ({ first, second }) => `${first} ${second}`,

  tooFewCells: () => 'На поле нужно хотя бы 2 клетки: одна с миной и одна без.',
  noClearCell: () => 'В расстановке нужна хотя бы одна клетка без мины.',
  tooComplex: () => 'Позиция слишком запутанная для точного расчёта. Откройте ещё несколько клеток и попробуйте снова.',
  impossiblePosition: () => 'К этой позиции не подходит ни одна расстановка: в цифрах или в числе мин есть ошибка.',
  noGuessUnavailable: ({ width, height, mines }) =>
    `Не нашлось поля ${width}×${height}/${mines}, которое решается логикой с этой клетки. Увеличьте поле, уменьшите число мин или сыграйте в классику.`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `С этой клетки не нашлось поля ${width}×${height}/${mines} со сложностью «${GRADES[grade] ?? grade}». Ближайшая доступная — «${GRADES[nearest] ?? nearest}».`,
  noStart: () => 'Чтобы оценить сложность расстановки, нужна начальная клетка.',

  notAKey: ({ name, value }) => `${name}: нужен один символ, имя клавиши вроде F2 или пустое значение, а не ${value}.`,
  keysNotJson: ({ name, value }) => `${name}: нужен JSON вроде {"flag":["g"]}, а не ${value}.`,
  keyTwice: ({ name, key, first, second }) => `${name}: клавиша ${key} назначена и для ${first}, и для ${second}.`,
  notEightMarks: ({ name, value }) => `${name}: нужно восемь символов или восемь слов через пробел, а не ${value}.`,
};
