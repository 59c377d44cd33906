import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { AppStrings } from '../../locales/en.js';

const { list, number, plural } = formatsFor('ru');

const { fullDate, mediumDate } = datesFor('ru');

export const form = (count: number, one: string, few: string, many = few): string =>
  plural(count, { one, few, many, other: few });
export const counted = (count: number, one: string, few: string, many?: string): string =>
  `${number(count)} ${form(count, one, few, many)}`;

const mineCount = (count: number): string => counted(count, 'мина', 'мины', 'мин');
export const dayCount = (count: number): string => counted(count, 'день', 'дня', 'дней');
export const finishedGames = (count: number): string =>
  counted(count, 'завершённая партия', 'завершённые партии', 'завершённых партий');
export const unfinishedGames = (count: number): string =>
  counted(count, 'незаконченная партия', 'незаконченные партии', 'незаконченных партий');

export const play: AppStrings = {
  name: 'Flagstone',
  tabs: { home: 'Игра', learn: 'Уроки', history: 'История', settings: 'Настройки' },
  shortNames: { mines: 'Сапёр', pegs: 'Фишки', puzzles: 'Задача' },
  games: { mines: 'Сапёр', pegs: 'Перевёртыши', puzzles: 'Головоломки' },
  chapters: { square: 'Прятки', hex: 'Соты', cross: 'Крест', knight: 'Конь' },
  levels: { beginner: 'Новичок', intermediate: 'Любитель', expert: 'Эксперт', master: 'Мастер' },
  size: ({ width, height, mines }) => `${width}×${height}, ${mineCount(mines)}`,
  deals: { 'no-guess': 'Без угадывания', forgiving: 'Щадящая', classic: 'Классика' },
  grades: {
    starter: 'Для начала',
    any: 'Любая',
    easy: 'Лёгкая',
    medium: 'Средняя',
    hard: 'Трудная',
    fiendish: 'Адская',
  },
  rules: { classic: 'Классика', trail: 'Тропа', tally: 'Счёт' },
  rulesAndLevel: (rules, level) => `${rules} ${level}`,
  difficulties: { easy: 'Лёгкая', medium: 'Средняя', hard: 'Трудная', expert: 'Эксперт' },
  origins: { daily: 'Игра дня', shared: 'По ссылке', imported: 'Импорт', practice: 'Тренировка' },
  newGame: 'Новая',
  undoNewGame: 'Вернуть прежнюю партию',
  more: 'Ещё',
  toBeat: time => `Цель: ${time}`,
  home: 'На главную',
  close: 'Закрыть',
  dismiss: 'Убрать',
  notices: 'Сообщения',
  noticeCount: (count, further) =>
    further ? `Ещё ${number(count)}` : counted(count, 'сообщение', 'сообщения', 'сообщений'),
  reload: 'Перезагрузить',
  retry: 'Повторить',
  update: 'Обновить',
  updateReady: saved => `Готова новая версия.${saved ? ' Ваша партия сохранится.' : ''}`,
  updateWouldLose: 'Часть сыгранного не сохранена и пропадёт при обновлении. Сначала сделайте резервную копию.',
  updateAnyway: 'Всё равно обновить',
  screenFailed: cause => `Не удалось открыть этот экран. ${cause}`,
  languageFailed: 'Не удалось загрузить этот язык. В первый раз для этого нужна сеть.',
  languageNeedsUpdate: 'Не удалось загрузить этот язык. Чтобы его получить, обновите приложение.',
  cannotSave: cause => `Партии не сохраняются, но играть можно. ${cause}`,
  unsaved: ({ finished, unfinished, settings, learning }) =>
    `Ещё не сохранено: ${list([...(finished ? [finishedGames(finished)] : []), ...(unfinished ? [unfinishedGames(unfinished)] : []), ...(settings ? ['настройки'] : []), ...(learning ? ['прогресс в «Уроках»'] : [])])}.`,
  failures: {
    'load-failed': 'Часть приложения не загрузилась.',
    'solver-failed': 'В решателе произошёл сбой.',
    QuotaExceededError: 'Хранилище заполнено.',
    TimeoutError: 'Хранилище не отвечает.',
  },
  unreadable: (count, cause) =>
    `Не удалось прочитать ${counted(count, 'сохранённый объект', 'сохранённых объекта', 'сохранённых объектов')}: ${count === 1 ? 'он останется' : 'они останутся'} как есть. ${cause}`,
  wayBack: 'Случайные клавиши спрятали игру. Чтобы вернуться, нажмите Escape или коснитесь заголовка.',
  disguise: {
    title: 'Положение о сроках хранения документов',
    sections: [
      [
        '1. Общие положения',
        'Настоящее положение устанавливает сроки хранения документов каждой категории, ответственных лиц и порядок уничтожения.',
      ],
      [
        '2. Область применения',
        'Положение распространяется на все подразделения и на документы в любой форме. При наличии двух сроков применяется больший.',
      ],
      [
        '3. Порядок проверки',
        'Каждое подразделение проводит проверку документов в первом квартале и оформляет отклонения по установленной форме.',
      ],
    ],
  },

  newToMines: 'Впервые в «Сапёре»? Flagstone научит.',
  takeTutorial: 'Научиться',
  learnIt: 'Изучить',
  custom: 'Своё поле',
  worksOffline: 'Flagstone работает здесь без сети, даже без установки.',
  notOffline: 'Flagstone здесь пока не работает без сети.',
  offlineFailed: 'Не удалось загрузить или сохранить файлы для игры без сети.',
  dailyAgain: 'Переиграть игру дня',
  undoAndGoOn: 'Отменить ход и играть',
  sections: {
    marks: 'Значки и цвета',
    play: 'В игре',
    controls: 'Касания и мышь',
    keys: 'Клавиши',
    boss: 'Босс-клавиша',
    data: 'Ваши партии',
    app: 'Приложение',
  },
  openElsewhere: 'Эта партия открыта в другой вкладке.',
  moveItHere: 'Перенести сюда',
  movedAway: 'Ваша партия перенесена в другую вкладку.',
  gameGone: 'Эта партия окончена или удалена.',
  caughtUp: 'Эту партию продолжили в другом месте, и теперь на поле видны те ходы.',
  keptBoth: 'В другом месте эта партия пошла иначе. Сохранены оба варианта; в зачёт пойдёт тот, что кончится первым.',
  dailyOf: date => `Игра дня за ${mediumDate(date)}`,
  calendar: {
    heading: 'Календарь игр дня',
    earlier: 'Предыдущий месяц',
    next: 'Следующий месяц',
    week: won => `Календарь игр дня. На этой неделе ${dayCount(won)} с победой.`,
    // A date ends in «г.», which has a full stop already.
    day: (date, ...states) => [fullDate(date), ...states].filter(Boolean).join('. ').replace('..', '.'),
    marks: {
      won: 'Победа на уже знакомом поле',
      helped: 'Победа с подсказками',
      tried: 'Была попытка',
      clean: 'Чистая победа с первой попытки',
      first: 'Победа без подсказок с первой попытки',
    },
    later: 'Победа в другой день, в серию не идёт',
    missed: 'Пропущено',
    toPlay: 'Сегодня',
    noStreak: 'Выиграйте любую игру дня, чтобы начать серию.',
    about: 'День без значка пропущен. Сыграть можно за любой день. В понедельник легко, а в выходные труднее всего.',
    kept: 'В серии благодаря другой игре дня',
  },
  share: 'Поделиться',
  setAside: 'Прежняя партия ждёт в «Истории».',
  backUp: 'Создать копию',
  progress: (solved, unaided, total) => `Решено ${solved} из ${total}, без подсказок — ${unaided}.`,
  playAgain: 'Ещё раз',
  playUsual: 'Новая игра',
  review: 'Разбор',
  playedInSafari: 'Уже играли в Safari?',
  pasteProgress: 'Вставить прогресс',
};
