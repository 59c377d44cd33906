import type { Refusals } from '../refusals.js';

const GRADES: Record<string, string> = { easy: '简单', medium: '中等', hard: '困难', fiendish: '极难' };

export const refusals: Refusals = {
  notWhole: ({ name, min, max, value }) => `${name}必须是${min}到${max}之间的整数，不能是${value}。`,
  notOneOf: ({ name, allowed, value }) => `${name}必须是${allowed.join('、')}之一，不能是${value}。`,
  notText: ({ name, value }) => `${name}必须是文本，不能是${value}。`,
  notList: ({ name, value }) => `${name}必须是列表，不能是${value}。`,
  notObject: ({ name, value }) => `${name}必须是对象，不能是${value}。`,
  badRecord: () => '对局记录无效。',
  theRecord: () => '对局记录',
  newerFormat: ({ what, found, known }) => `${what}使用格式${found}，而当前版本读取的是格式${known}。`,
  twoSentences: ({ first, second }) => `${first}${second}`,

  tooFewCells: () => '盘面至少要有2格：一格是雷，一格无雷。',
  noClearCell: () => '盘面上至少要有一格无雷。',
  tooComplex: () => '局面太复杂，无法精确计算。请多打开几格再试。',
  impossiblePosition: () => '没有哪种雷的分布符合这个局面：数字和雷数不可能全都正确。',
  noGuessUnavailable: ({ width, height, mines }) =>
    `没有找到从这一格起只靠推理就能扫完的${width}×${height}/${mines}盘面。请加大盘面、减少雷数，或改玩经典盘面。`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `没有找到从这一格开局、难度为“${GRADES[grade] ?? grade}”的${width}×${height}/${mines}盘面。最接近的可选难度是“${GRADES[nearest] ?? nearest}”。`,
  noStart: () => '盘面要有起始格才能评定难度。',

  notAKey: ({ name, value }) => `${name}必须是单个字符、F2之类的键名或留空，不能是${value}。`,
  keysNotJson: ({ name, value }) => `${name}必须是形如{"flag":["g"]}的JSON，不能是${value}。`,
  keyTwice: ({ name, key, first, second }) => `${name}把${key}同时分配给了${first}和${second}。`,
  notEightMarks: ({ name, value }) => `${name}必须是八个字符，或用空格隔开的八个词，不能是${value}。`,
};
