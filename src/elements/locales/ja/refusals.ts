import type { Refusals } from '../refusals.js';

const GRADES: Record<string, string> = { easy: '簡単', medium: '普通', hard: '難しい', fiendish: '激ムズ' };

export const refusals: Refusals = {
  notWhole: ({ name, min, max, value }) => `${name}は${min}〜${max}の整数にしてください。${value}は使えません。`,
  notOneOf: ({ name, allowed, value }) =>
    `${name}は${allowed.join('、')}のいずれかにしてください。${value}は使えません。`,
  notText: ({ name, value }) => `${name}は文字列にしてください。${value}は使えません。`,
  notList: ({ name, value }) => `${name}はリストにしてください。${value}は使えません。`,
  notObject: ({ name, value }) => `${name}はオブジェクトにしてください。${value}は使えません。`,
  badRecord: () => 'ゲームの記録が正しくありません。',
  theRecord: () => '記録',
  newerFormat: ({ what, found, known }) => `${what}は形式${found}です。このバージョンで読めるのは形式${known}です。`,
  twoSentences: ({ first, second }) => `${first}${second}`,

  tooFewCells: () => '盤面には、地雷と安全なマスで最低2マス必要です。',
  noClearCell: () => '配置には、安全なマスが最低1つ必要です。',
  tooComplex: () => '局面が複雑すぎて、正確に計算できません。もう少しマスを開いてからお試しください。',
  impossiblePosition: () => 'この局面に合う配置はありません。数字か地雷数のどこかが間違っています。',
  noGuessUnavailable: ({ width, height, mines }) =>
    `そのマスから論理だけで解ける${width}×${height}/${mines}の盤面は見つかりませんでした。盤面を広げるか、地雷を減らすか、クラシックをお試しください。`,
  gradeUnavailable: ({ width, height, mines, grade, nearest }) =>
    `そのマスから始まる難易度「${GRADES[grade] ?? grade}」の${width}×${height}/${mines}の盤面は見つかりませんでした。用意できる最も近い難易度は「${GRADES[nearest] ?? nearest}」です。`,
  noStart: () => '難易度を判定するには、配置に開始マスが必要です。',

  notAKey: ({ name, value }) => `${name}は1文字、F2などのキー名、空のいずれかにしてください。${value}は使えません。`,
  keysNotJson: ({ name, value }) => `${name}は{"flag":["g"]}のようなJSONにしてください。${value}は使えません。`,
  keyTwice: ({ name, key, first, second }) => `${name}で、${key}が${first}と${second}の両方に割り当てられています。`,
  notEightMarks: ({ name, value }) => `${name}は8文字か、スペースで区切った8語にしてください。${value}は使えません。`,
};
