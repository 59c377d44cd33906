import { formatsFor } from '../../../page/language.js';
import type { BoardTexts } from '../../peg-board/locales/en.js';
import { shared } from './shared.js';

const { number } = formatsFor('ja');

const SIDES = { left: '左', right: '右', above: '上', below: '下' };
const MARKS = { link: 'とつながる', cross: 'とつながらない', before: 'より先', after: 'より後' };

export const pegs: BoardTexts = {
  ...shared,
  why: 'なぜ？',
  area: '輪付き',
  dotted: '点あり',

  name: 'ペグリバーサル',
  keys: ({ flip, undo, redo, pencil, moves, pause }) =>
    `${['矢印キーで移動', flip && `${flip}で裏返す`, undo && `${undo}で元に戻す`, redo && `${redo}でやり直す`, pencil && `${pencil}でメモ`, moves && `${moves}で候補手を表示`, pause && `${pause}で一時停止`].filter(Boolean).join('、')}。`,
  toFlip: '残りペグ',
  stuck: '手詰まり',
  won: 'クリア',
  undo: '元に戻す',
  redo: 'やり直す',
  moves: '候補手',
  black: '黒',
  white: '白',
  legal: '裏返せます',
  goal: '最後に裏返すペグ',
  last: '一筆書きの先端',
  hopeless: 'ここからはクリア不可',
  needs: ({ count }) => `隣に白が${number(count)}個必要`,
  flipped: ({ count }) => `裏返しました。残り${number(count)}個`,
  undone: ({ count }) => `元に戻しました。残り${number(count)}個`,
  choose: '最初に白にするペグを選んでください。',
  classic: 'ペグをすべて白にしましょう。白の隣のペグを裏返せます。',
  trail: '直前のペグの隣へ進み、一筆書きですべて裏返しましょう。',
  tally: 'すべて裏返しましょう。数字は、隣の白がちょうどその数のときだけ裏返せます。',
  trailToGoal: '隣から隣へ一筆書きですべて裏返し、星で終わりましょう。',
  suggested: 'おすすめ',
  suggestion: 'まだクリアできます。',
  suggestionAt: ({ place }) => `${place}にある点線のペグを裏返しましょう。`,
  lostPosition: 'この局面はもうクリアできません。',
  neverWinnable: '開始時点からクリアできない盤面でした。',
  undoToWinnable: ({ count }) => `クリアできる局面まで${number(count)}手戻す`,
  unknownOutlook: '盤面が大きすぎて、ここからは解析できません。何手か進めてからお試しください。',
  markWinnable: 'クリアできる手は？',
  winnable: 'クリア可',
  lost: '不可',
  unknown: '不明',
  hopelessStart: '打ち消し線のペグから始めると、全部はたどれません。',
  noMoves: '裏返せるペグがありません。',
  undoLast: '元に戻す',
  startOver: '最初から',
  nextBoards: '候補手',
  spoiled: '超過',
  alreadyWhite: 'そのペグはもう白です。',
  noWhiteNeighbour: 'そのペグの上下左右には、白のペグがありません。',
  offTrail: 'そのペグは、直前に裏返したペグの隣ではありません。',
  goalTooSoon: '星のペグは最後に裏返します。',
  tooFew: 'そのペグは、隣の白が数字に足りません。',
  tooMany: 'そのペグは、隣の白が数字を超えています。手を戻してください。',
  spoiledNumbers: () => '×印の数字は隣の白が多すぎて、もう裏返せません。',
  chooseAnother: '別のペグを選んでください。',
  countsAsHelp: 'アシスト扱いになります。',
  dealing: 'パズルを作成しています…',
  notDealt: 'パズルは作成されませんでした。',
  tryAgain: '再試行',

  pencil: 'メモ',
  clearMarks: '全消去',
  strokeUndone: '線を元に戻しました。',
  trailPencil: '隣のペグへドラッグするか、2つを順にタップすると線でつなげます。もう一度行うと×が付きます。',
  tallyPencil: '隣のペグへドラッグするか、2つを順にタップすると、1つ目が先だとメモできます。',
  pencilFrom: 'ここから線を引きます。隣のペグを選んでください。',
  pencilLifted: '起点にする黒のペグを選んでください。',
  drawn: ({ kind, first, second }) =>
    kind ? `「${first}のペグは${second}のペグ${MARKS[kind]}」とメモしました。` : 'メモを消しました。',
  marked: ({ kind, side }) => `${SIDES[side]}のペグ${MARKS[kind]}`,
};
