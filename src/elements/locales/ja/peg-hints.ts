import { formatsFor } from '../../../page/language.js';
import type { PegReason } from '../../../pegs/reasons/explain.js';
import type { HintTexts } from '../../peg-board/assist/pages/en.js';
import { shared } from './shared.js';

const { list, number } = formatsFor('ja');

const NAMES: Record<PegReason, string> = {
  'two-ways': '道が2本',
  'only-way': '一本道',
  loop: 'ループ禁止',
  'early-end': '早すぎるゴール',
  doors: '出入り口',
  colours: '市松模様',
  'dead-end': '行き止まり',
  split: '分断',
  fork: '枝分かれ',
  ready: '準備完了',
  harmless: '影響なし',
  'goes-first': '先に裏返す',
  'has-enough': 'もう十分',
  'needs-all': '全部必要',
  'only-way-in': '唯一の入り口',
  'each-first': '順番の衝突',
  circle: '循環禁止',
  'what-if': '仮定',
  spoiled: '超過',
  'cut-off': '孤立',
  elimination: '消去法',
  search: '探索',
};

const pieces = (count: number): string => `${number(count)}個`;
const each = (pegs: string[]): string => `${list(pegs)}は${pegs.length > 1 ? 'それぞれ' : ''}`;
const ALTERNATES = '一筆書きは、点ありと点なしのペグを交互に通ります。';

export const pegHints: HintTexts = {
  ...shared,
  reason: ({ reason }) => NAMES[reason],
  pegAt: ({ place }) => `${place}のペグ`,
  areaAt: ({ places, more }) => `輪の付いたペグは、${list(places)}${more ? `、ほか${pieces(more)}` : ''}です。`,

  lookHere: 'まず、輪の付いたペグに注目しましょう。',
  aboutArrows: '矢印は、先に裏返すペグから後のペグへ向かいます。',
  wrongMarks: ({ count }) => `間違ったメモが${pieces(count)}あるので、除いて考えます。`,
  anotherWrongMark: 'ほかにも間違ったメモがあります。もう一度ヒントを見ると理由がわかります。',
  bySearch: '短い理屈では決められませんが、探索するとクリアできる手が見つかります。',
  allWin: '次にどのペグを裏返しても、まだクリアできます。',
  restWin: 'ほかの手はすべて失敗します。枠付きのペグなら、どれでもまだクリアできます。',
  nextFlips: 'すると、次に裏返せるのは枠付きのペグだけです。',
  supposeNext: ({ pegs: [a, b] }) => `${a}の次に${b}を裏返すとします。`,
  wrongMark: ({ pegs: [a, b] }) => `${a}と${b}の間の印は誤りなので、消します。理由は次のとおりです。`,
  isReady: ({ peg }) => `${peg}は、隣の白がちょうど必要な数です。待っても超過するおそれがあるだけです。`,
  isHarmless: ({ peg }) => `${peg}の隣に黒の数字はないので、裏返しても超過は起きません。`,
  goesFirst: ({ peg }) => `${peg}は隣のどの黒の数字よりも先と決まっているので、裏返しても超過は起きません。`,
  isLinked: ({ peg }) => `一筆書きの先端から${peg}へ引いたメモの線は正解です。`,
  isLeft: ({ peg }) => `ほかの手はすべて失敗するので、残るのは${peg}です。`,
  lostBy: ({ flip, peg }) =>
    `${number(flip)}手目に${peg}を白にした時点で、クリアできなくなりました。これがそのときの盤面です。`,
  supposeFlip: ({ peg }) => `${peg}を裏返したとします。`,
  lostBySearch: '短い理屈では示せませんが、探索してもここからクリアする手順はありません。',

  endsAt: ({ peg }) => `${peg}には道が1本しかないので、そこが終点になります。`,
  twoWaysStep: ({ pegs }) => `${each(pegs)}道が2本しかありません。入って出るために、両方を使います。`,
  fullStep: ({ pegs }) => `${each(pegs)}線が2本そろったので、ほかの道は使えません。`,
  onlyWayOnStep: ({ pegs: [a] }) => `${a}から先へ進む道は1本だけです。`,
  onlyWayToEndStep: ({ pegs: [a] }) => `${a}へ通じる道は1本だけなので、最後にそこを通ります。`,
  goesOnStep: ({ pegs: [a] }) => `${a}からは線に沿って進むので、そこから出るほかの道は使えません。`,
  endReachedStep: ({ pegs: [a] }) => `終点の${a}には線に沿って入るので、そこへのほかの道は使えません。`,
  passesThroughStep: ({ pegs: [a] }) => `${ALTERNATES}最後は点ありになるので、${a}は通過点で、2本の道を両方使います。`,
  wouldLoopStep: ({ pegs: [a, b] }) =>
    `${a}と${b}はすでに線でつながっています。さらに直接つなぐとループになるので、その道は使えません。`,
  wouldEndStep: ({ pegs: [a, b] }) =>
    `${a}と${b}をつなぐと、ペグを残したままゴールしてしまいます。その道は使えません。`,
  twoDoorsStep: '輪の付いたペグと外をつなぐ道は2本だけです。入ってまた出るために、両方を使います。',
  oneDoorStep: '終点は輪の付いたペグの中にあり、入る道は1本だけです。必ずその道を使います。',
  noWayOnStep: ({ pegs: [a] }) => `${a}から先へ進む道がありません。`,
  deadEndStep: ({ pegs: [a] }) => `${a}には道が1本しかないので、入ると出られず、星にたどり着けません。`,
  twoDeadEndsStep: ({ pegs: [a, b] }) => `${a}と${b}はどちらも行き止まりですが、終点にできるのは1つだけです。`,
  splitStep: '黒のペグが2つに分断されています。輪の付いた部分と残りの両方はたどれません。',
  pocketStep: '輪の付いたペグと外をつなぐ道は1本だけです。入ると出られず、ゴールできません。',
  forkStep: ({ pegs: [a] }) => `これでは${a}の線が1本多すぎます。一筆書きは枝分かれできません。`,
  loopStep: 'これらの線はループになっていて、一筆書きにつなげられません。',
  earlyEndStep: 'これらの線では、ペグを残したままゴールしてしまいます。',
  unevenColoursStep: ({ flips, dotted }) =>
    `${ALTERNATES}ここから裏返すのは点あり${pieces(Math.ceil(flips / 2))}、点なし${pieces(flips >> 1)}のはずですが、実際は${pieces(dotted)}と${pieces(flips - dotted)}です。`,
  endColourStep: ({ pegs: [a], flips }) =>
    `${ALTERNATES}残り${number(flips)}手なので、最後は点ありです。しかし、終点になるはずの${a}は点なしです。`,

  hasEnoughStep: ({ pegs, count }) =>
    `${each(pegs)}、白の隣と先に白になる隣で、${pegs.length > 1 ? '必要な数' : pieces(count)}がそろっています。そのため、ほかの隣より先に裏返します。`,
  needsAllStep: ({ pegs, count }) =>
    pegs.length > 1
      ? `${each(pegs)}、先に白にできる隣がすべて必要です。そのため、それらの隣を先に裏返します。`
      : `${pegs[0]}は隣に白が${pieces(count)}必要で、間に合う隣も${pieces(count)}だけです。そのため、${count > 1 ? 'そのすべて' : 'その1個'}が先です。`,
  onlyWayInStep: ({ pegs: [a, b] }) => `${a}を裏返すには隣に白が必要で、なれるのは${b}だけです。つまり${b}が先です。`,
  wouldCircleStep: ({ pegs: [a, b] }) => `矢印をたどると、${a}から${b}に着きます。つまり${a}は${b}より先です。`,
  supposing: ({ pegs: [a, b] }) => `${a}が${b}より先だと仮定します。`,
  supposeStep: ({ pegs: [a, b] }) => `つまり、${a}は${b}より先にはできず、後になります。`,
  spoiledStep: ({ pegs: [a], count }) => `${a}は隣の白が${pieces(count)}を超えたので、もう裏返せません。`,
  tooManyStep: ({ pegs: [a], count }) => `すると、${a}より先に白になる隣が${pieces(count)}を超え、裏返せなくなります。`,
  tooFewStep: ({ pegs: [a], count }) => `${a}は先に白になる隣が${pieces(count)}必要ですが、もうそろえられません。`,
  bothFirstStep: ({ pegs: [a, b] }) =>
    `${a}も${b}も必要な数がそろっているので、どちらを先に裏返しても、もう一方が超過します。`,
  bothLastStep: ({ pegs: [a, b] }) => `${a}と${b}は互いに相手が先に白になる必要があり、どちらも裏返せません。`,
  noWayInStep: ({ pegs: [a] }) => `${a}より先に白にできる隣がないので、裏返せません。`,
  circleStep: '矢印が循環しています。輪の付いたペグが互いを待つので、どれも裏返せません。',
  cutOffStep: '輪の付いたペグには白が届かないので、最初の1個を裏返せません。',
};
