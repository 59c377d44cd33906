import type { FileRefusals } from '../refusals.js';

/** Plain digits, since they are to be compared with those in a file. */
const counted = (count: number, one: string): string => `${count} ${one}${count === 1 ? '' : 's'}`;

export const fileRefusals: FileRefusals = {
  badBoard: () => 'No se puede leer el tablero.',
  badPosition: () => 'No se puede leer la posición.',
  badReplay: () => 'No se puede leer la repetición.',
  fileTooLarge: ({ mb, limit }) => `El archivo ocupa ${String(mb).replace('.', ',')} MB; el límite es de ${limit} MB.`,
  emptyFile: () => 'No contiene nada.',
  notUtf8: () => 'No es texto en una codificación conocida. Guarda el archivo como UTF-8.',
  tooLongForBoard: () => 'Es demasiado largo para un tablero, cuyo ancho y alto van de 1 a 255.',

  line: ({ line }) => `Línea ${line}`,
  row: ({ row }) => `Fila ${row}`,
  rowOfLine: ({ line, row }) => `Línea ${line}, fila ${row}`,
  byte: ({ byte }) => `Byte ${byte}`,
  theWidth: () => 'El ancho',
  theHeight: () => 'El alto',
  widthAt: ({ place }) => `${place}: el ancho`,
  heightAt: ({ place }) => `${place}: el alto`,
  minesAt: ({ place }) => `${place}: el número de minas`,

  noRows: () => 'No contiene ninguna fila de * y puntos.',
  strayInGrid: ({ place, mark }) => `${place}: contiene ${mark}; una casilla es * si tiene mina o . si no la tiene.`,
  raggedGrid: ({ place, cells, width }) =>
    `${place}: tiene ${counted(cells, 'casilla')}, pero la primera fila tiene ${width}.`,
  positionAsBoard: () => 'Es una posición .mine, que no dice dónde están las minas.',
  unknownFormat: ({ place }) =>
    `${place}: no es una fila de * y puntos, ni el comienzo de otro formato que se pueda leer.`,
  rowNumbers: ({ place }) => `${place}: esta y las siguientes empiezan con números de fila. Quítalos.`,
  numbersButNoMine: ({ place }) =>
    `${place}: tiene números, pero no hay ninguna mina. Una mina es *, X o M; un dígito es una casilla sin mina.`,
  spacesAsCells: ({ place }) =>
    `${place}: parece usar espacios para las casillas sin mina, y no se distinguen de los espacios sobrantes. Escribe cada una como . o 0.`,

  mbfHeaderCut: ({ end, header }) => `Termina en el byte ${end}, dentro de los ${header} bytes de una cabecera MBF.`,
  mbfLength: ({ mines, length, end }) =>
    `Como MBF, ${end < length ? 'está incompleto' : 'es demasiado largo'}: su cabecera anuncia ${counted(mines, 'mina')} en ${length} bytes, pero termina en el byte ${end}.`,
  mineOffBoard: ({ place, x, y, width, height }) =>
    `${place}: la mina en ${x},${y} queda fuera del tablero de ${width}×${height}, cuyas casillas van de 0,0 a ${width - 1},${height - 1}.`,
  mineTwice: ({ place, x, y }) => `${place}: la misma mina, en ${x},${y}, aparece dos veces.`,

  tathamId: () => 'Es un ID de partida de Mines, de Tatham.',
  tathamSave: () => 'Es una partida guardada de los juegos de Tatham.',
  boardLink: () => 'Es un enlace con b= y m=.',
  noBoardInLink: () => 'Ese enlace no contiene ningún tablero. Guarda allí la partida como archivo y ábrelo.',
  badGameId: () => 'Debe ser como 9x9:4,4,m seguido de dígitos hexadecimales.',
  onlyASeed: () =>
    'Solo contiene una semilla, sin minas. Abre allí una primera casilla y vuelve a copiar el ID de partida o a guardar.',
  otherDigits: ({ width, height, digits, found }) =>
    `Un tablero de ${width}×${height} requiere ${counted(digits, 'dígito')}, pero hay ${found}.`,
  startIsMined: () => 'Su primera casilla es una mina, así que algún dígito está mal.',
  noSuchLine: ({ key }) => `No tiene la línea ${key}.`,
  otherPuzzle: () => 'Su juego no es Mines.',
  strayInLink: ({ mark }) => `Su m contiene ${mark}; ahí un dígito va de 0 a 9 o de «a» a «v».`,

  noPositionHeader: () => 'No hay una línea ANCHOxALTOxMINAS, como 9x9x10, con números enteros.',
  rowsPromised: ({ place, height, rows }) => `${place}: anuncia ${counted(height, 'fila')}, pero después hay ${rows}.`,
  strayInPosition: ({ place, mark }) =>
    `${place}: contiene ${mark}; una casilla es de 0 a 8, H si está tapada o F si tiene bandera.`,
  raggedPosition: ({ place, cells, width }) =>
    `${place}: tiene ${counted(cells, 'casilla')}, pero el ancho del tablero es ${width}.`,

  notRawvf: () =>
    'No es AVF, EVF 2 a 4, RMV ni MVF de Clone 0.97 o posterior; y, sin una línea "Board:", tampoco es RAWVF.',
  inFormat: ({ format }) => `Es un archivo ${format}.`,
  cutShort: ({ end }) => `Está incompleto o dañado: faltan datos después del byte ${end}.`,
  unknownEvent: ({ place, code }) => `${place}: empieza un evento de tipo ${code}, que no se puede reproducir.`,
  unknownEdition: () => 'Es de una versión de Clone que no es la 0.97, la 2006 ni la 2007.',
  theVersion: () => 'Su versión',
  theCellSize: () => 'El tamaño de una casilla',
  tooFewRows: ({ height, rows }) => `Height es ${height}, pero el tablero solo tiene ${counted(rows, 'fila')}.`,
  tooManyRows: ({ place, height }) => `${place}: es una fila, pero Height es solo ${height}.`,
  otherWidth: ({ place, cells, width }) => `${place}: tiene ${counted(cells, 'casilla')}, pero Width es ${width}.`,
  otherMines: ({ stated, mines }) => `Mines es ${stated}, pero el tablero tiene ${mines}.`,
  clickWithoutPlace: ({ place }) => `${place}: tiene un clic sin posición; debe terminar en algo como (40 24).`,
  foreignRules: ({ option }) => `Se jugó con «${option}», cuyas reglas no son las del Buscaminas normal.`,
  doesNotWin: () =>
    'Dice que la partida se ganó, pero sus eventos no la ganan. Puede que falte una parte o que use otras reglas.',
  stopsShort: () =>
    'Falta una parte: sus eventos se detienen antes del tiempo que indica, y la partida no ha terminado.',
  tooManyMoves: ({ limit }) => `La repetición supera el límite de ${limit} jugadas.`,
  nothingToWrite: () => 'En esta partida no se abrió ninguna casilla, así que no tiene repetición.',
  tooLongToWrite: () => 'Una repetición admite una partida de hasta 49 días.',
  nothingOpened: () => 'Ninguno de sus eventos abre una casilla.',
};
