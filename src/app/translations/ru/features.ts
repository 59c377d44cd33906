import type { Pause } from '../../../mines/review/pauses.js';
import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import { form, counted, mineCount, dayCount, finishedGames, unfinishedGames } from './play.js';
import type { FeatureStrings } from '../translation.js';

const { list, number, percent, time } = formatsFor('ru');

const { dayAndTime, fullDate, mediumDate } = datesFor('ru');

const gameCount = (count: number): string => counted(count, 'партия', 'партии', 'партий');
const fileCount = (count: number): string => counted(count, 'файл', 'файла', 'файлов');

/** A short span of time, as exactly as is needed to tell it from none. */
const span = (ms: number): string =>
  ms >= 60_000 ? time(ms, 1) : `${number(ms < 1000 ? ms / 1000 : Math.round(ms / 100) / 10)} с`;

/** In the accusative. */
const THINGS_TO_FIND: Record<NonNullable<Pause['toFind']>, string> = {
  single: 'одну цифру',
  '1-1': 'паттерн 1-1',
  '1-2': 'паттерн 1-2',
  '1-2-1': 'паттерн 1-2-1',
  '1-2-2-1': 'паттерн 1-2-2-1',
  hole: 'дыру',
  pair: 'две цифры',
  chain: 'цепочку',
  count: 'подсчёт мин',
  guess: 'вынужденный ход наугад',
};

/** A pattern of digits is its own name. */
const THINGS_TO_PRACTISE: Partial<typeof THINGS_TO_FIND> = {
  single: 'цифры',
  hole: 'дыры',
  pair: 'пары',
  chain: 'цепочки',
  count: 'подсчёт',
  guess: 'угадывание',
};

const FILE_KINDS = { picture: 'картинка', recording: 'звук или видео', pdf: 'PDF', archive: 'архив' };

const COLOR_NAMES: Record<string, string> = {
  text: 'Текст',
  background: 'Фон',
  accent: 'Акцент',
  covered: 'Закрытая клетка',
  open: 'Открытая клетка',
  hit: 'Взорванная мина',
  wrong: 'Неверный флаг',
  mine: 'Мина',
  flag: 'Флаг',
  board: 'Поле с фишками',
  black: 'Чёрная фишка',
  white: 'Белая фишка',
};

export const features: FeatureStrings = {
  aboutDeals: {
    'no-guess': 'Поле решается одной логикой. Выберите, насколько сложной.',
    forgiving: 'Когда приходится угадывать, на мину вы не попадёте.',
    classic: 'Поле может быть любым, так что нужна и удача.',
  },
  withGuesses: 'С угадыванием',
  aboutGrades: {
    starter: 'Легко на поле новичка, а на остальных — как выпадет.',
    any: 'Какая выпадет.',
    easy: 'Всегда хватает одной цифры за раз.',
    medium: 'Время от времени нужно сравнить две цифры.',
    hard: 'Раз или два нужна цепочка цифр или подсчёт мин.',
    fiendish: 'Цепочка или подсчёт нужны три раза и больше.',
  },
  level: level => `Уровень ${level}`,
  done: 'Готово',
  mayBeCleared:
    'Браузер может удалить ваши партии, если ему не хватит места. Чтобы их сберечь, установите приложение или сделайте резервную копию.',
  clearedInAWeek:
    'Safari может стереть ваши партии и прогресс, если не заходить неделю. Чтобы их сберечь, установите приложение или сделайте резервную копию.',

  none: '–',
  play: 'Играть',
  undo: 'Отмена',
  newToPegs: rules => `Впервые в режиме «${rules}»?`,
  practise: 'Тренировка',
  practiseIt: technique => `Отработать ${THINGS_TO_PRACTISE[technique] ?? technique}`,

  today: 'Сегодня',
  days: dayCount,
  inProgress: 'Начато',
  continue: name => `Продолжить: ${name}`,
  // «Осталось 5 мин» would read as five minutes.
  minesLeft: count => `осталось мин: ${number(count)}`,
  pegsLeft: count => `осталось фишек: ${number(count)}`,
  sizeAndBest: ({ width, height, mines }, best) => `${width}×${height} · ${best ? `рекорд ${best}` : mineCount(mines)}`,
  fitMyScreen: 'Под мой экран',
  largeCells: 'Крупные клетки',
  moreBoards: 'Другие поля',
  aboutMoreBoards: 'Размер и сложность',
  theCross: 'Крест',
  solvedOf: (solved, total) => `${number(solved)} из ${number(total)}`,

  chooseBoard: 'Выберите поле',
  sizeFields: { width: 'Столбцы', height: 'Ряды', mines: 'Мины' },
  install: 'Установить приложение',
  installOnIos:
    'Нажмите «Поделиться», затем «На экран „Домой“». Данные приложения и Safari хранятся отдельно: чтобы перенести историю, сделайте резервную копию в «Настройках» здесь и восстановите её там.',
  installElsewhere:
    'Откройте меню браузера и выберите «Установить», «Добавить на главный экран» или «Добавить в Dock».',
  installNeedsHttps: 'Для установки и игры без сети нужен адрес, начинающийся с https.',

  whyThisCell: 'Почему эта клетка?',
  showOdds: 'Показать шансы',
  hideOdds: 'Скрыть шансы',
  watch: 'Смотреть автоигру',
  stopWatching: 'Остановить автоигру',
  howToPlay: 'Как играть',
  howTo: {
    puzzles: [
      'Откройте все клетки без мин. Коснитесь цифры, чтобы увидеть её клетки. Клетка с ? безопасна и ничего не считает.',
      'Здесь нет ни везения, ни проигрыша. Недоказанная клетка не откроется и отнимет звезду. Помощь тоже отнимает одну.',
      'В режиме «А если» касание пробует мину, затем безопасную клетку. Цифра, которая не сошлась бы, краснеет. Пробы ничего не стоят.',
    ],
    mines: [
      'Откройте все клетки без мин. Цифра показывает, сколько мин в восьми клетках вокруг неё.',
      'Чтобы открыть клетку, нажмите на неё. Чтобы поставить флаг, удерживайте её или нажмите правой кнопкой. Нажмите на цифру, у которой стоят все флаги, и откроются остальные её соседи.',
      'Поле «Без угадывания» всегда решается логикой, а «Совет» покажет как. Партия с советами или шансами не идёт в рекорды.',
    ],
    pegs: [
      'Переверните все фишки белой стороной вверх. Чёрную фишку можно перевернуть, только если сверху, снизу, слева или справа от неё есть белая.',
      'Тропа: каждый ход должен быть ещё и рядом с предыдущим, а фишка со звездой идёт последней. Ведите по фишкам, чтобы проложить тропу, и обратно, чтобы отменить ходы.',
      'Счёт: фишку с цифрой можно перевернуть, только когда белых среди четырёх её соседей ровно столько.',
      '«Карандаш» помогает подумать перед ходом. Проведите от фишки к соседней или нажмите на обе. Правая кнопка мыши — всегда карандаш. Пометки не считаются подсказками.',
    ],
  },
  keysAtPointer:
    '«Открыть», «Флаг» и «Аккорд» действуют на клетку под мышью, если последней вы двигали мышь, а иначе — на клетку с курсором.',
  leapKeys: ['Home, End, Page Up, Page Down', 'Сдвинуть курсор далеко'],
  aboutBossKey: (presses, closes) =>
    presses
      ? `${presses > 1 ? `Быстро нажмите ${counted(presses, 'раз', 'раза', 'раз')} любые клавиши, не занятые` : 'Нажмите любую клавишу, не занятую'} в игре: она встанет на паузу, ${closes ? 'а окно закроется. Если браузер не позволит, ' : 'и '}вместо неё появится скучный документ. Вернуть игру можно клавишей Escape или нажатием на заголовок документа.`
      : 'Отключена в «Настройках».',
  commands: {
    open: 'Открыть, а на цифре — аккорд',
    flag: 'Флаг',
    chord: 'Аккорд',
    flip: 'Перевернуть',
    undo: 'Отменить',
    redo: 'Вернуть',
    pencil: 'Карандаш',
    restart: 'Новая игра',
    beginner: 'Играть: Новичок',
    intermediate: 'Играть: Любитель',
    expert: 'Играть: Эксперт',
    pause: 'Пауза или продолжение',
    hint: 'Совет',
    back: 'Шаг назад в совете',
    whyHere: 'Почему эта клетка?',
    odds: 'Показать или скрыть шансы',
    moves: 'Показать или скрыть возможные ходы',
    digMode: 'Нажатие копает',
    flagMode: 'Нажатие ставит флаг',
    whatIf: 'Включить или выключить «А если»',
    undoTry: 'Отменить последнюю пробу',
    rubOut: 'Стереть пробы',
    why: 'Выбрать клетку для объяснения',
    zoomIn: 'Крупнее',
    zoomOut: 'Мельче',
    fit: 'Показать всё поле',
    up: 'Курсор вверх',
    down: 'Курсор вниз',
    left: 'Курсор влево',
    right: 'Курсор вправо',
    neighbours: 'Назвать клетки вокруг курсора',
    nextNumber: 'К следующей нерешённой цифре',
    close: 'Закрыть сообщение',
    result: 'Снова открыть итог',
    resume: 'Снять паузу',
  },
  changeKeys: 'Изменить клавиши',
  pressAKey: 'Нажмите клавишу',
  noKey: 'Нет клавиши',
  leaveNoKey: 'Оставить без клавиши',
  resetKey: 'Вернуть обычную клавишу',
  resetKeys: 'Вернуть обычные клавиши',
  keyWithModifier: 'Сочетания с Ctrl, Alt и Command заняты браузером. Нажмите одну клавишу.',
  keyUnusable: key => `Клавишу ${key} назначить нельзя. Выберите другую.`,
  keyTaken: (key, use) => `Клавиша ${key} уже занята командой «${use}». Выберите другую.`,

  settingsHeading: 'Настройки',
  settings: {
    language: { label: 'Язык', automatic: 'Как в браузере' },
    theme: {
      label: 'Тема',
      names: { auto: 'Авто', light: 'Светлая', dark: 'Тёмная', contrast: 'Контрастная', plain: 'Простая' },
    },
    heading: { label: 'Заголовок окна' },
    timePrecision: { label: 'Точность времени', names: ['1 с', '0,1 с', '0,01 с', '0,001 с'] },
    digitChars: { label: 'Цифры', help: 'Восемь символов или восемь слов через пробел.' },
    mineChar: { label: 'Значок мины', help: 'Оставьте пустым, чтобы был рисунок.' },
    flagChar: { label: 'Значок флага' },
    sound: { label: 'Звук' },
    tap: { label: 'Нажатие', names: { reveal: 'Копает', flag: 'Ставит флаг' } },
    holdMs: { label: 'Время удержания', help: 'В миллисекундах.' },
    questionMarks: { label: 'Знаки вопроса', help: 'Повторная отметка превращает флаг в знак вопроса.' },
    autoFlag: {
      label: 'Автофлаги',
      help: 'Нажмите на цифру, все закрытые соседи которой — точно мины, и на них встанут флаги.',
    },
    strict: {
      label: 'Строгая игра',
      help: 'На поле без угадывания клетка не откроется, пока не доказано, что она безопасна. Такая попытка считается помощью.',
    },
    finishedNumbers: { label: 'Решённые цифры', names: { recede: 'Бледнеют', stay: 'Не бледнеют' } },
    hideClock: { label: 'Скрыть таймер', help: 'Время появится в конце партии.' },
    bossPresses: {
      label: 'Число нажатий',
      help: 'Столько быстрых нажатий клавиш, не занятых в игре, превращают окно в скучный документ. Вернуть игру можно клавишей Escape или нажатием на заголовок документа. 0 — отключено.',
    },
    bossCloses: { label: 'Вместо этого закрывать окно', help: 'Если позволит браузер. Партия сначала сохранится.' },
    firstMove: {
      label: 'Первая клетка в классике',
      help: 'При изменении начнётся новая игра.',
      names: { safe: 'Безопасная', opening: 'Пустая область' },
    },
  },
  buttonFor: { reveal: 'Кнопка мыши: открыть', flag: 'Кнопка мыши: флаг' },
  mouseButtons: ['Левая', 'Средняя', 'Правая'],
  preview: 'Вид полей с вашими настройками',
  changeColors: 'Изменить цвета',
  colorName: name => COLOR_NAMES[name] ?? `Цифра ${name.at(-1)}`,
  hardToRead: (inks, ground, isBeside) =>
    `${isBeside ? 'Рядом с цветом' : 'На цвете'} «${ground}» будет плохо видно: ${list(inks).toLowerCase()}.`,
  reset: 'Сбросить',
  resetColors: 'Вернуть цвета темы',

  historyHeading: 'История',
  unfinished: 'Незаконченные',
  resume: 'Продолжить',
  bestTimes: 'Рекорды',
  trendHeading: 'Динамика',
  streaks: 'Серии',
  streakOn: board => `Победы считаются на поле «${board}».`,
  wonOf: (won, played) => `${number(won)} из ${number(played)}`,
  allBoards: 'Все поля',
  figures: {
    board: 'Поле',
    won: 'Победы',
    winRate: 'Доля побед',
    streak: 'Побед подряд',
    longestStreak: 'Лучшая серия',
    best: 'Рекорд',
    median: 'Медиана',
  },
  whatCounts:
    'Победы с подсказками или на знакомом поле не идут ни в зачёт времени, ни в серию побед. Игра дня, выигранная в свой день, продлевает серию дней при любой победе.',
  abandonedGames: 'Незаконченная партия не учитывается: она не снижает долю побед и не прерывает серию.',
  noCharts: 'Графики появятся после двух зачётных побед.',
  trend: run => (run > 1 ? `Время побед, медиана по группам из ${number(run)}` : 'Время побед'),
  trendColumns: ['Дата', 'Время'],
  spread: 'Разброс времени',
  spreadColumns: ['Время', 'Победы'],
  wins: count => counted(count, 'победа', 'победы', 'побед'),
  chartSummary: (title, top, from, to) => `${title}: от ${from} до ${to}, максимум — ${top}.`,
  asTable: 'Таблицей',
  gamesHeading: 'Партии',
  show: 'Показать',
  filters: {
    all: 'Все партии',
    won: 'Победы',
    lost: 'Поражения',
    daily: 'Игры дня',
    shared: 'По ссылке',
    imported: 'Импорт',
    practice: 'Тренировки',
  },
  order: 'Порядок',
  orders: {
    newest: 'Сначала новые',
    time: 'Лучшее время',
    speed: 'Лучший 3BV/с',
    efficiency: 'Лучшая эффективность',
    correctness: 'Лучшая точность',
    throughput: 'Лучшая отдача',
    stnb: 'Лучший STNB',
    clicks: 'Меньше всего кликов',
    zini: 'Наименьший ZiNi',
    onCourse: 'Поражения по темпу',
  },
  racingBests: 'Другие рекорды',
  withoutFlags: 'Время без флагов',
  measuring: count => `Обсчитываем ещё ${counted(count, 'партию', 'партии', 'партий')}…`,
  results: { won: 'Победа', lost: 'Поражение', unfinished: 'Не закончена' },
  assisted: 'С подсказками',
  afterHelp: 'После подсказок',
  seen: 'Знакомое поле',
  notCounted: 'Вне зачёта',
  noGames: 'Здесь будут храниться все ваши победы и поражения.',
  noMatch: 'Таких партий нет.',
  showMore: 'Показать ещё',
  deleteGame: (name, ms) => `Удалить партию «${name}» от ${dayAndTime(ms)}`,
  deleted: count => `${form(count, 'Удалена', 'Удалено')} ${gameCount(count)}.`,
  undoDeletion: 'Отменить',
  onABoard: 'Эта партия сейчас открыта здесь или в другой вкладке. Чтобы выйти из неё, начните там новую игру.',
  noMines: 'Вставленный текст — не ссылка, не поле с минами, не позиция, не запись и не резервная копия.',

  daily: { mines: 'Поле дня', pegs: 'Фишки дня' },
  sameForAll: 'Сегодня одно на всех',
  dailyStreak: days => `${dayCount(days)} подряд.`,
  notADate: text => `«${text}» — не дата. Ссылка на игру дня кончается годом, месяцем и числом, например 2026-03-31.`,
  notYet: date => `Игра этого дня (${fullDate(date)}) ещё не вышла. Каждая открывается в полночь по вашим часам.`,
  dailyOutcome: (won, time, mark, late) =>
    won
      ? `Победа за ${time}${{ perfect: ' ★', helped: ', с подсказками', won: ', не с первой попытки', tried: '' }[mark]}${late ? ', в другой день' : ''}`
      : `Поражение через ${time}`,
  dailyShared: (kind, date, grade, outcome) =>
    [`Flagstone: ${kind === 'pegs' ? 'фишки' : 'поле'} дня`, mediumDate(date), grade, outcome]
      .filter(Boolean)
      .join(' · '),

  youWon: 'Победа',
  firstWin: 'Первая победа на таком поле',
  firstTime: 'Первое зачётное время на таком поле',
  newBest: marginMs => `Новый рекорд: быстрее на ${span(marginMs)}`,
  equalsBest: 'Рекорд повторён',
  offBest: (marginMs, bestMs) => `На ${span(marginMs)} дольше рекорда (${time(bestMs, 1)})`,
  untimed: {
    assisted: 'Победа с подсказками: время вне зачёта',
    afterHelp: 'Раньше были подсказки: время вне зачёта',
    seen: 'Знакомое поле: время вне зачёта',
    practice: 'Тренировка: время вне зачёта',
    imported: 'Поле из импорта: время вне зачёта',
    copy: 'Копия этой партии уже засчитана',
  },
  againstTheirs: aheadMs =>
    aheadMs > 0
      ? `Вы быстрее соперника на ${span(aheadMs)}.`
      : aheadMs
        ? `Вы отстали от соперника на ${span(-aheadMs)}.`
        : 'Время как у соперника.',
  lastWins: count =>
    count === 1 ? 'Последняя победа' : counted(count, 'последняя победа', 'последние победы', 'последних побед'),
  recentTimes: times => `Время недавних побед, от старых к новым: ${times.join('; ')}`,
  noRecentTimes: 'График времени появится после двух зачётных побед.',
  longestPause: 'Самая долгая заминка',
  pausedOn: (ms, toFind) => `${span(ms)}${toFind ? ` на ${THINGS_TO_FIND[toFind]}` : ''}`,
  showPause: 'Показать, что можно было найти',
  lastGame: 'Прошлая партия',
  noBest: 'Для рекорда выиграйте без подсказок.',
  shareBoard: 'Поделиться полем',
  invitation: time => (time ? `Пройдёте это поле быстрее ${time}?` : 'Попробуйте пройти это поле.'),
  dailyCopied: 'Текст со ссылкой скопирован.',
  linkCopied: 'Ссылка скопирована.',
  copyThis: 'Скопируйте это',
  nothingDealt: 'Сделайте первый ход: до него поля ещё нет, и делиться нечем.',
  seenBefore: 'Это поле вам уже знакомо, поэтому в рекорды оно не пойдёт.',

  open: 'Открыть',
  openHeading: 'Открыть ссылку или файл',
  openHelp:
    'Записи из Arbiter, Metasweeper, Viennasweeper или Clone — сколько угодно. А также ссылка, поле, код игры Mines Саймона Тэтема, позиция или резервная копия. Их можно и перетащить или вставить в любом месте.',
  cannotOpen: kind =>
    `Это ${kind ? `${FILE_KINDS[kind]}, а ` : ''}не поле, не позиция, не запись партии, не резервная копия и не ссылка на игру.`,
  nothingToOpen: 'Сначала выберите файл или вставьте текст.',
  chooseFile: 'Выбрать файл',
  pasteHere: 'Или вставьте сюда',
  imported: {
    heading: 'Ваши файлы',
    progress: count => `Открываем ${fileCount(count)}…`,
    oneBoard: 'Поля открываются по одному. Выберите только этот файл.',
    unstored: (count, cause) => `Не удалось сохранить записей: ${number(count)}. ${cause}`,
    summary: (added, known, refused, shown) =>
      [
        shown && `Открыто: ${shown}.`,
        (added || known || !shown) &&
          `${form(added, 'Добавлена', 'Добавлено')} ${counted(added, 'запись', 'записи', 'записей')}.`,
        known && `${counted(known, 'уже была', 'уже были')} здесь.`,
        refused && `Не удалось открыть ${fileCount(refused)}.`,
      ]
        .filter(Boolean)
        .join(' '),
    showHistory: 'Открыть «Историю»',
  },
  save: 'Сохранить',
  saveFile: 'Сохранить в файл',
  fileReady: 'Файл готов.',
  fileKinds: {
    evf: 'Запись в формате EVF',
    rawvf: 'Запись в формате RAWVF',
    position: 'Позиция, как она видна вам',
    grid: 'Мины текстовой сеткой',
    mbf: 'Мины в формате MBF',
    hex: 'Мины в формате MBF (hex)',
  },
  dataHelp:
    'Партии хранятся только на этом устройстве. В резервную копию входят история, незаконченные партии, прогресс в «Уроках» и настройки.',
  restore: 'Восстановить или импортировать',
  exportCsv: 'Экспорт в CSV',
  backedUp: ({ games, unfinished, files, left }) =>
    `В резервной копии${files > 1 ? ` (${fileCount(files)})` : ''}: ${list([finishedGames(games), unfinishedGames(unfinished), 'настройки'])}${left ? `, без ${counted(left, 'нечитаемого объекта', 'нечитаемых объектов')}` : ''}.`,
  onlyUnsaved: cause =>
    `В файле только открытые сейчас и ещё не сохранённые партии: сохранённые прочитать не удалось. ${cause}`,
  restoring: 'Восстанавливаем из копии…',
  notRestored: (games, cause) => `Не удалось сохранить партий: ${number(games)}. ${cause}`,
  restored: ({ games, unfinished, known, forked, settings, learning }) =>
    [
      `Добавлено: ${finishedGames(games)} и ${unfinishedGames(unfinished)}.`,
      known && `${gameCount(known)} уже ${form(known, 'была', 'были')} здесь.`,
      forked &&
        `${gameCount(forked)} здесь ${form(forked, 'пошла', 'пошли')} иначе, поэтому сохранены оба варианта; в зачёт пойдёт тот, что кончится первым.`,
      settings && 'Настройки, которые вы здесь не выбирали, взяты из копии.',
      learning && 'В «Уроках» оставлен тот прогресс, который больше.',
    ]
      .filter(Boolean)
      .join(' '),
  keptSettings: 'Выбранные здесь настройки сохранены, хотя в копии они другие.',
  useBackupSettings: 'Взять из копии',

  choosePuzzle: 'Выберите головоломку',
  aboutRules: {
    classic: 'Чёрную фишку можно перевернуть рядом с белой. Выигрывает любой порядок, так что здесь удобно учиться.',
    trail: 'Каждый ход — рядом с предыдущим.',
    tally: 'Цифре нужно ровно столько белых соседей, сколько она показывает.',
  },
  plainCross: 'Простой крест',
  youChoose: 'Начало выбираете вы',
  endless: 'Без конца',
  levelState: (level, state, best) =>
    `Уровень ${level}, ${{ unaided: `решён без подсказок${best && `, рекорд ${best}`}`, solved: 'решён с подсказками', begun: 'начат', next: 'следующий', new: 'не решён' }[state]}`,
  levelMarks: { unaided: 'Без подсказок', solved: 'С подсказками', begun: 'Начат', next: 'Следующий' },
  levelGroups: ['Найдите путь', 'Рассуждайте'],
  nextLevel: 'Следующий уровень',
  noSuchGame: 'Этой партии нет в истории на этом устройстве.',
  reviewing: 'Идёт разбор…',
  cancel: 'Отмена',
  reviewCancelled: 'Разбор отменён, поэтому у ходов нет оценок.',
  measures: {
    time: 'Время',
    threeBV: '3BV',
    speed: '3BV/с',
    clicks: 'Клики',
    efficiency: 'Эффективность',
    correctness: 'Точность',
    throughput: 'Отдача',
    stnb: 'STNB',
    zini: 'ZiNi',
    onCourse: 'Прогноз',
    undone: 'Отмен хода',
  },
  allMeasures: 'Все показатели',
  aboutMeasures: {
    time: 'От первой открытой клетки до последнего хода.',
    onCourse: 'Время, которое заняло бы всё поле в таком темпе.',
    threeBV:
      'Наименьшее число кликов, чтобы пройти поле без флагов. Если победы не было, сначала указана решённая часть.',
    speed: 'Сколько 3BV решено за секунду: скорость независимо от трудности поля.',
    clicks: 'Лишние тоже считаются.',
    efficiency: `Сколько 3BV решено за один клик. Удачные аккорды дают больше ${percent(1)}.`,
    correctness: 'Доля полезных кликов: тех, что открыли безопасную клетку или впервые отметили мину флагом.',
    throughput: 'Сколько 3BV решено за один полезный клик.',
    stnb: 'Общая оценка по времени и 3BV, сопоставимая на всех трёх рейтинговых уровнях.',
    zini: 'Примерно наименьшее число кликов, чтобы пройти поле с флагами и аккордами, зная, где мины.',
  },
  clicksByKind: ({ left, right, chords }) =>
    `На открытие — ${number(left)}, на флаги — ${number(right)}, на аккорды — ${number(chords)}.`,
  speed: 'Скорость',
  times: factor => `${{ 0.25: '¼', 0.5: '½' }[factor] ?? number(factor)}×`,
  pace: 'Темп',
  solvedOverTime: 'Решено 3BV',
  curveColumns: ['Время', 'Эта партия', 'Ваша лучшая'],
  dashedIsBest: time => `Пунктир — лучшая из других ваших партий на поле этого размера, победа за ${time}.`,
  longestPauses: 'Самые долгие заминки',
  aboutPauses: 'У каждой указано, что можно было найти. Выберите любую, чтобы посмотреть.',
  pausedAt: time => `На ${time}`,
  analyse: 'Анализ',
  analysis: {
    heading: 'Анализ',
    inMenu: 'Поле для анализа',
    brushes: 'Что нажатие ставит в клетку',
    step: '+1: следующая цифра',
    stepFace: '+1',
    covered: 'Закрытая',
    size: 'Размер, мины',
    apply: 'Применить',
    coverAll: 'Закрыть все клетки',
    help: 'Флаги — лишь пометки: шансы зависят от цифр и числа мин. С клавиатуры вводите цифры от 0 до 8, точку для закрытой клетки и F для флага.',
    playOn: 'Доиграть',
    nothingLeft: 'Все безопасные клетки открыты, доигрывать нечего.',
    invitation: 'А как бы вы здесь сыграли?',
  },
  timeline: 'Шкала времени',
  movesShown: (shown, total) => `После ${number(shown)} из ${counted(total, 'хода', 'ходов')}`,
  moveOf: (move, total) => `Ход ${number(move)} из ${number(total)}.`,
  previousMove: 'Ход назад',
  nextMove: 'Ход вперёд',
  wholeBoard: 'Всё поле',
  playReplay: 'Пуск',
  pause: 'Пауза',
  odds: 'Шансы',
  nextGuess: 'К ходу наугад',
  tryAgain: 'Ещё раз',
  verdicts: {
    certain: 'Точно безопасно.',
    'forced-guess': (odds, best) =>
      `Вынужденный ход наугад: вероятность мины была ${odds}. ${best ? `У самой безопасной клетки — ${best}.` : 'Клетки безопаснее не было.'}`,
    'needless-guess': odds => `Лишний ход наугад: вероятность мины была ${odds}, хотя другая клетка была безопасна.`,
    'provable-mine': 'Мина, которую было видно по цифрам.',
  },
  coinToss: 'Вынужденный ход наугад: 50/50, которое никак не решить.',
  forgiven: odds => `Вынужденный ход наугад, который эта игра прощает. В классике риск составил бы ${odds}.`,
  showWhy: 'Почему?',
  marking: 'Пометка: она ничего не открыла.',
  noVerdict: 'Без оценки: ход ничего не открыл или позиция слишком запутанная для расчёта.',
  wonWith: (forced, needless) =>
    forced + needless
      ? `Победа. Наугад: ${list([...(forced ? [counted(forced, 'вынужденный ход', 'вынужденных хода', 'вынужденных ходов')] : []), ...(needless ? [counted(needless, 'лишний ход', 'лишних хода', 'лишних ходов')] : [])])}.`
      : 'Победа на чистой логике, без единого хода наугад.',
  slightlyLess: 'чуть ниже',
  hadHelp: 'Сыграно с подсказками.',
  leftUnfinished: 'Эта партия не закончена.',
  lostUnjudged: 'Поражение в позиции, слишком запутанной для оценки.',
  causes: {
    'bad-luck': odds => `Не повезло: безопасных клеток не было, а ваш риск составлял ${odds}.`,
    'long-odds': (odds, best) => `Угадывать пришлось, но вы пошли на риск ${odds}, а наименьший был ${best}.`,
    'needless-guess': odds =>
      `Ошибка: последний ход сделан наугад с риском ${odds}, хотя другая клетка была безопасна.`,
    'provable-mine': () => 'Ошибка: последний ход открыл мину, которую было видно по цифрам.',
    'wrong-flag': () => 'Последним ходом был аккорд на цифре, рядом с которой стоял неверный флаг.',
  },
  lostToCoinToss: 'Не повезло: это было 50/50, которое никак не решить.',

  embed: {
    heading: 'Встроить поле',
    game: 'Игра',
    level: 'Уровень',
    rules: 'Правила',
    deal: 'Тип игры',
    grade: 'Сложность',
    board: 'Поле',
    boards: { random: 'Каждый раз новое', fixed: 'Одно для всех посетителей', position: 'Позиция для правки' },
    another: 'Выбрать другое поле',
    dealing: 'Создаём поле…',
    title: 'Заголовок',
    ownKeys: 'С моими клавишами',
    preview: 'Предпросмотр',
    lines: 'Код для вашей страницы',
    copy: 'Копировать',
    copied: 'Код скопирован.',
    hosting:
      'Для работы на другом сайте этот сервер должен разрешать запросы с других доменов (CORS). Или скопируйте его папку embed к себе.',
  },

  aboutChapters: {
    square: 'Обычные восемь соседей, но некоторые клетки прячут свои цифры.',
    hex: 'Шестиугольники: цифра считает шесть клеток вокруг.',
    cross: 'Цифра считает по две клетки в каждую сторону по прямой.',
    knight: 'Цифра считает клетки на расстоянии хода коня.',
  },
  pureLogic: 'Чистая логика, без часов',
  starsOf: (stars, most) => `звёзд: ${number(stars)} из ${number(most)}`,
  allSolved: name => `«${name}»: решено всё!`,
  lastSolved: name => `«${name}»: вы дошли до конца!`,
  whatIf: 'А если',
  stopWhatIf: 'Закончить пробы',
  needsGuess: 'Головоломка по этой ссылке не решается логикой, поэтому не открыта.',
  solvedWith: mistakes => `Решено. Ошибок: ${number(mistakes)}.`,
  triedFirst: 'Перед этим вы попробовали недоказанную клетку. Она отмечена «!».',
  notProved: 'попытка без доказательства',
  learnTheRule: 'Знакомство с правилом',
  puzzleState: (level, stars, state) =>
    `Головоломка ${number(level)}, ${stars ? `звёзд: ${number(stars)} из 3` : { begun: 'начата', next: 'следующая', new: 'не решена' }[state]}`,
  playPuzzle: level => `Решать головоломку ${number(level)}`,
  noSuchPuzzle: 'Такой головоломки нет.',
  solved: 'Решено',
  flawless: 'Решено без ошибок и подсказок',
  mistakes: count => `Ошибок: ${number(count)}`,
  withHint: 'С помощью',
  nextPuzzle: 'Следующая',
  nextChapter: 'Следующая глава',
};
