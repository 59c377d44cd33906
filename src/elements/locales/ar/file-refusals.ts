import { formatsFor, leftToRight } from '../../../page/language.js';
import { sizeOf } from './refusals.js';
import type { FileRefusals } from '../refusals.js';

const { number } = formatsFor('ar');

const point = (x: number, y: number): string => leftToRight(`${x},${y}`);

export const fileRefusals: FileRefusals = {
  badBoard: () => 'تتعذر قراءة اللوحة.',
  badPosition: () => 'تتعذر قراءة الوضعية.',
  badReplay: () => 'تتعذر قراءة التسجيل.',
  fileTooLarge: ({ mb, limit }) => `حجم الملف ${number(mb)} ميغابايت، والحد الأقصى ${number(limit)} ميغابايت.`,
  emptyFile: () => 'المحتوى فارغ.',
  notUtf8: () => 'ليس نصًا بترميز معروف. احفظ الملف بترميز UTF-8.',
  tooLongForBoard: () => 'المحتوى أطول بكثير من أن يكون لوحة، فكل من عرض اللوحة وارتفاعها من 1 إلى 255.',

  line: ({ line }) => `السطر ${line}`,
  row: ({ row }) => `الصف ${row}`,
  rowOfLine: ({ line, row }) => `السطر ${line} (الصف ${row})`,
  byte: ({ byte }) => `البايت ${byte}`,
  theWidth: () => 'العرض',
  theHeight: () => 'الارتفاع',
  widthAt: ({ place }) => `العرض في ${place}`,
  heightAt: ({ place }) => `الارتفاع في ${place}`,
  minesAt: ({ place }) => `عدد الألغام في ${place}`,

  noRows: () => 'لا يوجد صف مكوّن من «*» و«.».',
  strayInGrid: ({ place, mark }) => `يحتوي ${place} على ${leftToRight(mark)}؛ والمربع إما «*» للملغوم وإما «.» للآمن.`,
  raggedGrid: ({ place, cells, width }) => `عدد المربعات في ${place} هو ${cells}، لكنه في الصف الأول ${width}.`,
  positionAsBoard: () => `هذه وضعية بتنسيق ${leftToRight('.mine')}، وهي لا تبيّن أماكن الألغام.`,
  unknownFormat: ({ place }) => `ليس ${place} صفًا من «*» و«.»، ولا بداية لأي تنسيق آخر تمكن قراءته.`,
  rowNumbers: ({ place }) => `يبدأ ${place} وما بعده بأرقام الصفوف. احذفها.`,
  numbersButNoMine: ({ place }) =>
    `يحتوي ${place} على أرقام، لكن لا يوجد أي لغم. يُكتب اللغم «*» أو X أو M، أما الرقم فمربع آمن.`,
  spacesAsCells: ({ place }) =>
    `يبدو أن ${place} يستعمل المسافات للمربعات الآمنة، ولا يمكن تمييزها من المسافات الزائدة. اكتب مكان كل منها «.» أو 0.`,

  mbfHeaderCut: ({ end, header }) => `ينتهي الملف عند البايت ${end}، داخل ترويسة MBF التي طولها ${header} بايت.`,
  mbfLength: ({ mines, length, end }) =>
    `الملف ${end < length ? 'أقصر' : 'أطول'} مما يقتضيه تنسيق MBF: تذكر ترويسته أن عدد الألغام ${mines} وأن الطول ${length} بايت، لكنه ينتهي عند البايت ${end}.`,
  mineOffBoard: ({ place, x, y, width, height }) =>
    `${place}: اللغم عند ${point(x, y)} يقع خارج اللوحة ${sizeOf(width, height)}، ومربعاتها من ${point(0, 0)} إلى ${point(width - 1, height - 1)}.`,
  mineTwice: ({ place, x, y }) => `${place}: اللغم نفسه، عند ${point(x, y)}، مذكور مرتين.`,

  tathamId: () => 'هذا معرّف لعبة من Tatham’s Mines.',
  tathamSave: () => 'هذه لعبة محفوظة من ألغاز Tatham.',
  boardLink: () => `هذا رابط فيه ${leftToRight('b=')} و${leftToRight('m=')}.`,
  noBoardInLink: () => 'لا يحوي هذا الرابط لوحة. احفظ اللعبة هناك ملفًا ثم افتحه.',
  badGameId: () => `يجب أن يكون على شكل ${leftToRight('9x9:4,4,m')} تليه أرقام ست عشرية.`,
  onlyASeed: () => 'لا يحتوي إلا على بذرة توليد، بلا ألغام. افتح أول مربع هناك، ثم انسخ معرّف اللعبة أو احفظها مجددًا.',
  otherDigits: ({ width, height, digits, found }) =>
    `عدد الأرقام اللازم للوحة ${sizeOf(width, height)} هو ${digits}، لكن الموجود ${found}.`,
  startIsMined: () => 'المربع الأول ملغوم، فلا بد أن أحد الأرقام خاطئ.',
  noSuchLine: ({ key }) => `لا يوجد سطر ${leftToRight(key)}.`,
  otherPuzzle: () => 'اللعبة المحفوظة ليست Mines.',
  strayInLink: ({ mark }) => `تحتوي قيمة m على ${leftToRight(mark)}؛ والمسموح فيها من 0 إلى 9 أو من a إلى v.`,

  noPositionHeader: () =>
    `لا يوجد سطر بأعداد صحيحة على شكل ${leftToRight('WIDTHxHEIGHTxMINES')} (العرض ثم الارتفاع ثم الألغام)، مثل ${leftToRight('9x9x10')}.`,
  rowsPromised: ({ place, height, rows }) => `يذكر ${place} أن عدد الصفوف ${height}، لكن عددها بعده ${rows}.`,
  strayInPosition: ({ place, mark }) =>
    `يحتوي ${place} على ${leftToRight(mark)}؛ والمربع رقم من 0 إلى 8، أو H للمغلق، أو F لما عليه علم.`,
  raggedPosition: ({ place, cells, width }) => `عدد المربعات في ${place} هو ${cells}، لكن عرض اللوحة ${width}.`,

  notRawvf: () =>
    `ليس الملف AVF، ولا EVF بإصدار من 2 إلى 4، ولا RMV، ولا MVF من ${leftToRight('Clone 0.97')} فما بعده؛ وليس RAWVF لخلوّه من السطر «${leftToRight('Board:')}».`,
  inFormat: ({ format }) => `هذا ملف ${leftToRight(format)}.`,
  cutShort: ({ end }) => `الملف مبتور أو تالف: تنقصه بيانات بعد البايت ${end}.`,
  unknownEvent: ({ place, code }) => `يبدأ عند ${place} حدث من النوع ${code}، ولا يمكن تشغيله.`,
  unknownEdition: () => 'الملف من إصدار Clone غير الإصدارات 0.97 و2006 و2007.',
  theVersion: () => 'إصدار الملف',
  theCellSize: () => 'حجم المربع',
  tooFewRows: ({ height, rows }) => `قيمة Height هي ${height}، لكن عدد صفوف اللوحة ${rows} فقط.`,
  tooManyRows: ({ place, height }) => `في ${place} صف زائد، فقيمة Height هي ${height} فقط.`,
  otherWidth: ({ place, cells, width }) => `عدد المربعات في ${place} هو ${cells}، لكن قيمة Width هي ${width}.`,
  otherMines: ({ stated, mines }) => `قيمة Mines هي ${leftToRight(stated)}، لكن عدد ألغام اللوحة ${mines}.`,
  clickWithoutPlace: ({ place }) => `في ${place} نقرة بلا موضع؛ ويجب أن ينتهي بمثل ${leftToRight('(40 24)')}.`,
  foreignRules: ({ option }) =>
    `لُعبت اللعبة بالخيار «${leftToRight(option)}»، وقواعده تخالف قواعد كانسة الألغام العادية.`,
  doesNotWin: () => 'يذكر الملف أن اللعبة انتهت بالفوز، لكن أحداثه لا تؤدي إليه. قد يكون مبتورًا أو يتبع قواعد أخرى.',
  stopsShort: () => 'الملف مبتور: تتوقف أحداثه قبل الوقت المذكور فيه، واللعبة لم تنتهِ.',
  tooManyMoves: ({ limit }) => `عدد نقلات التسجيل يتجاوز الحد الأقصى، وهو ${number(limit)}.`,
  nothingToWrite: () => 'لم يُفتح أي مربع في هذه اللعبة، فلا تسجيل لها.',
  tooLongToWrite: () => 'يتسع التسجيل للعبة مدتها 49 يومًا على الأكثر.',
  nothingOpened: () => 'ليس في الملف حدث يفتح مربعًا.',
};
