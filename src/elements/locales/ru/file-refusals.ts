import { formatsFor } from '../../../page/language.js';
import type { FileRefusals } from '../refusals.js';

const { number, plural } = formatsFor('ru');

const counted = (count: number, one: string, few: string, many = few): string =>
  `${count} ${plural(count, { one, few, many, other: few })}`;
const cellCount = (count: number): string => counted(count, 'клетка', 'клетки', 'клеток');
const rowCount = (count: number): string => counted(count, 'ряд', 'ряда', 'рядов');
// A size in megabytes may have a fraction, which takes a comma.
const megabytes = (size: number): string => `${number(size)} МБ`;

export const fileRefusals: FileRefusals = {
  badBoard: () => 'Не удаётся прочитать поле.',
  badPosition: () => 'Не удаётся прочитать позицию.',
  badReplay: () => 'Не удаётся прочитать запись.',
  fileTooLarge: ({ mb, limit }) => `Файл занимает ${megabytes(mb)}, а предел — ${megabytes(limit)}.`,
  emptyFile: () => 'Внутри пусто.',
  notUtf8: () => 'Это не текст в известной кодировке. Сохраните файл в UTF-8.',
  tooLongForBoard: () => 'Данных слишком много для поля: его ширина и высота бывают от 1 до 255.',

  line: ({ line }) => `Строка ${line}`,
  row: ({ row }) => `Ряд ${row}`,
  rowOfLine: ({ line, row }) => `Строка ${line}, ряд ${row}`,
  byte: ({ byte }) => `Байт ${byte}`,
  theWidth: () => 'Ширина',
  theHeight: () => 'Высота',
  widthAt: ({ place }) => `${place}, ширина`,
  heightAt: ({ place }) => `${place}, высота`,
  minesAt: ({ place }) => `${place}, число мин`,

  noRows: () => 'Нет ни одного ряда из знаков «*» и «.».',
  strayInGrid: ({ place, mark }) => `${place}: здесь стоит ${mark}, а клетка — это «*» (мина) или «.» (без мины).`,
  raggedGrid: ({ place, cells, width }) => `${place}: здесь ${cellCount(cells)}, а в первом ряду — ${width}.`,
  positionAsBoard: () => 'Это позиция в формате .mine: в ней не сказано, где мины.',
  unknownFormat: ({ place }) => `${place}: это не ряд из знаков «*» и «.» и не начало другого известного формата.`,
  rowNumbers: ({ place }) => `${place} и далее: в начале стоят номера рядов. Уберите их.`,
  numbersButNoMine: ({ place }) => `${place}: цифры есть, а мин нет. Мина — это *, X или M; цифра — клетка без мины.`,
  spacesAsCells: ({ place }) =>
    `${place}: похоже, клетки без мин обозначены пробелами, а их не отличить от случайных. Замените каждый точкой или нулём.`,

  mbfHeaderCut: ({ end, header }) =>
    `Данные кончаются на байте ${end}, внутри заголовка MBF длиной ${counted(header, 'байт', 'байта', 'байт')}.`,
  mbfLength: ({ mines, length, end }) =>
    `Для MBF данных слишком ${end < length ? 'мало' : 'много'}: заголовок обещает ${counted(mines, 'мину', 'мины', 'мин')} и ${counted(length, 'байт', 'байта', 'байт')}, а данные кончаются на байте ${end}.`,
  mineOffBoard: ({ place, x, y, width, height }) =>
    `${place}: мина в клетке ${x},${y} лежит вне поля ${width}×${height}, где клетки идут от 0,0 до ${width - 1},${height - 1}.`,
  mineTwice: ({ place, x, y }) => `${place}: мина в клетке ${x},${y} указана дважды.`,

  tathamId: () => 'Это код игры Mines Саймона Тэтема.',
  tathamSave: () => 'Это сохранение из головоломок Саймона Тэтема.',
  boardLink: () => 'Это ссылка с b= и m=.',
  noBoardInLink: () => 'В этой ссылке нет поля. Сохраните партию там как файл и откройте его.',
  badGameId: () => 'Нужен код вида 9x9:4,4,m, а за ним шестнадцатеричные цифры.',
  onlyASeed: () =>
    'Здесь только зерно генератора, а мин нет. Откройте в той игре первую клетку, затем снова скопируйте код или сохранитесь.',
  otherDigits: ({ width, height, digits, found }) =>
    `Поле ${width}×${height} занимает ${counted(digits, 'цифру', 'цифры', 'цифр')}, а здесь их ${found}.`,
  startIsMined: () => 'В начальной клетке мина, значит, в какой-то цифре ошибка.',
  noSuchLine: ({ key }) => `Нет строки ${key}.`,
  otherPuzzle: () => 'Игра в нём — не Mines.',
  strayInLink: ({ mark }) => `В параметре m стоит ${mark}, а допустимы знаки от 0 до 9 и от a до v.`,

  noPositionHeader: () => 'Нет строки ШИРИНАxВЫСОТАxМИНЫ из целых чисел, например 9x9x10.',
  rowsPromised: ({ place, height, rows }) => `${place} обещает ${rowCount(height)}, а дальше их ${rows}.`,
  strayInPosition: ({ place, mark }) =>
    `${place}: здесь стоит ${mark}, а клетка — это цифра от 0 до 8, H (закрыта) или F (флаг).`,
  raggedPosition: ({ place, cells, width }) => `${place}: здесь ${cellCount(cells)}, а ширина поля — ${width}.`,

  notRawvf: () =>
    'Это не AVF, не EVF версий 2–4, не RMV и не MVF из Clone 0.97 или новее, а для RAWVF нет строки «Board:».',
  inFormat: ({ format }) => `Это файл ${format}.`,
  cutShort: ({ end }) => `Файл обрезан или повреждён: после байта ${end} не хватает данных.`,
  unknownEvent: ({ place, code }) => `${place}: здесь начинается событие типа ${code}, которое нельзя воспроизвести.`,
  unknownEdition: () => 'Он создан в версии Clone, отличной от 0.97, 2006 и 2007.',
  theVersion: () => 'Версия',
  theCellSize: () => 'Размер клетки',
  tooFewRows: ({ height, rows }) => `В Height указано ${height}, а на поле всего ${rowCount(rows)}.`,
  tooManyRows: ({ place, height }) => `${place}: здесь ещё один ряд, а в Height указано лишь ${height}.`,
  otherWidth: ({ place, cells, width }) => `${place}: здесь ${cellCount(cells)}, а в Width указано ${width}.`,
  otherMines: ({ stated, mines }) => `В Mines указано ${stated}, а на поле ${counted(mines, 'мина', 'мины', 'мин')}.`,
  clickWithoutPlace: ({ place }) => `${place}: у клика нет координат; в конце должно стоять, например, (40 24).`,
  foreignRules: ({ option }) => `Партия сыграна в режиме «${option}», а его правила не те, что в обычном «Сапёре».`,
  doesNotWin: () =>
    'В записи указана победа, но её события к победе не приводят. Возможно, она обрезана или правила были другими.',
  stopsShort: () => 'Запись обрезана: события кончаются раньше указанного в ней времени, а партия не завершена.',
  tooManyMoves: ({ limit }) => `В записи больше ${counted(limit, 'хода', 'ходов')}, а это предел.`,
  nothingToWrite: () => 'В этой партии не открыто ни одной клетки, поэтому записи нет.',
  tooLongToWrite: () => 'Запись вмещает партию не длиннее 49 дней.',
  nothingOpened: () => 'Ни одно событие в записи не открывает клетку.',
};
