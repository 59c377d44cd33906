import type { AppRefusals } from '../translation.js';

export const refusals: AppRefusals = {
  aSave: () => '一个存档',
  aSummary: () => '一条摘要',
  theSettings: () => '设置列表',
  theLearning: () => '你的学习进度',
  theAchievements: () => '已通过的关卡和日期列表',
  theBackup: () => '备份',
  damaged: ({ what }) => `${what}已损坏。`,
  nothingRestored: () => '未恢复任何内容。',
  notABackup: () => '这是JSON，但不是Flagstone生成的备份。',
  inGame: ({ game }) => `第${game}局：`,
  inSettings: () => '在设置中，',
  inLearning: () => '在学习进度中，',
  notJson: () => '备份不完整或不是JSON。',

  badLink: () => '无法打开这个链接。',
  newerLink: ({ found, known }) => `这个链接的版本是${found}，而本应用读取的是版本${known}。请更新应用。`,
  linkPrefix: ({ known }) => `它的代码必须以${known}m或${known}p开头。`,
  linkChanged: () => '它在传送途中被截断或改动了，请让对方重发。',
  linkIncomplete: () => '其中的盘面不完整。',
};
