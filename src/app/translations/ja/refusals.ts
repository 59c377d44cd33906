import type { AppRefusals } from '../translation.js';

export const refusals: AppRefusals = {
  aSave: () => '保存されたゲーム',
  aSummary: () => '概要データ',
  theSettings: () => '設定データ',
  theLearning: () => '「学ぶ」の進捗',
  theAchievements: () => 'クリアしたレベルと日の一覧',
  theBackup: () => 'バックアップ',
  damaged: ({ what }) => `${what}が破損しています。`,
  nothingRestored: () => '何も復元されませんでした。',
  notABackup: () => 'JSONですが、Flagstoneのバックアップではありません。',
  inGame: ({ game }) => `${game}件目のゲーム：`,
  inSettings: () => '設定：',
  inLearning: () => '「学ぶ」の進捗：',
  notJson: () => 'バックアップが途中で切れているか、JSONではありません。',

  badLink: () => 'このリンクは開けません。',
  newerLink: ({ found, known }) =>
    `このリンクはバージョン${found}ですが、アプリで読めるのはバージョン${known}です。アプリを更新してください。`,
  linkPrefix: ({ known }) => `コードは${known}mか${known}pで始まる必要があります。`,
  linkChanged: () => '途中で切れたか、書き換わっています。もう一度送ってもらってください。',
  linkIncomplete: () => '盤面のデータが不完全です。',
};
