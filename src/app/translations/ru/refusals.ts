import type { AppRefusals } from '../translation.js';

export const refusals: AppRefusals = {
  aSave: () => 'Сохранённая партия',
  aSummary: () => 'Сводка',
  theSettings: () => 'Список настроек',
  theLearning: () => 'Прогресс в «Уроках»',
  theAchievements: () => 'Список пройденных уровней и дней',
  theBackup: () => 'Резервная копия',
  damaged: ({ what }) => `${what}: данные повреждены.`,
  nothingRestored: () => 'Ничего не восстановлено.',
  notABackup: () => 'Это JSON, но не резервная копия Flagstone.',
  inGame: ({ game }) => `Партия ${game}.`,
  inSettings: () => 'Ошибка в настройках.',
  inLearning: () => 'Ошибка в прогрессе «Уроков».',
  notJson: () => 'Резервная копия обрезана, или это не JSON.',

  badLink: () => 'Не удаётся открыть эту ссылку.',
  newerLink: ({ found, known }) => `Это ссылка версии ${found}, а приложение читает версию ${known}. Обновите его.`,
  linkPrefix: ({ known }) => `Её код должен начинаться с ${known}m или ${known}p.`,
  linkChanged: () => 'По пути она обрезалась или изменилась. Попросите прислать её снова.',
  linkIncomplete: () => 'Поле в ней неполное.',
};
