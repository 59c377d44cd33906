import { leftToRight } from '../../../page/language.js';
import type { AppRefusals } from '../translation.js';

export const refusals: AppRefusals = {
  aSave: () => 'لعبة محفوظة',
  aSummary: () => 'ملخص لعبة',
  theSettings: () => 'قائمة الإعدادات',
  theLearning: () => 'بيانات تقدمك في «تعلّم»',
  theAchievements: () => 'قائمة المستويات والأيام التي فزت بها',
  theBackup: () => 'النسخة الاحتياطية',
  damaged: ({ what }) => `هناك تلف في ${what}.`,
  nothingRestored: () => 'لم يُستعد شيء.',
  notABackup: () => 'هذا نص JSON، لكنه ليس نسخة احتياطية من Flagstone.',
  inGame: ({ game }) => `اللعبة ${game}:`,
  inSettings: () => 'في الإعدادات:',
  inLearning: () => 'في بيانات التقدم في «تعلّم»:',
  notJson: () => 'النسخة الاحتياطية مبتورة أو ليست بتنسيق JSON.',

  badLink: () => 'يتعذر فتح هذا الرابط.',
  newerLink: ({ found, known }) =>
    `هذا الرابط من الإصدار ${leftToRight(found)}، والتطبيق يقرأ الإصدار ${leftToRight(known)}. حدّث التطبيق.`,
  linkPrefix: ({ known }) => `يجب أن تكون بداية رمزه ${leftToRight(`${known}m`)} أو ${leftToRight(`${known}p`)}.`,
  linkChanged: () => 'بُتر الرابط أو تغيّر في الطريق. اطلبه مجددًا.',
  linkIncomplete: () => 'لوحته غير مكتملة.',
};
