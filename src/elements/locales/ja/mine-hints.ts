import type { Technique } from '../../../mines/explain/explanation.js';
import { formatsFor } from '../../../page/language.js';
import { shared } from './shared.js';
import { pieces, cells } from './mines.js';
import type { Clue, Group, HintTexts, Places, SupposedCount } from '../../mine-board/assist/pages/en.js';
import { runsOf } from '../../../page/runs.js';

const { list, number } = formatsFor('ja');

const TECHNIQUES: Record<Technique, string> = {
  single: '数字1つ',
  '1-1': '1-1の定石',
  '1-2': '1-2の定石',
  '1-2-1': '1-2-1の定石',
  '1-2-2-1': '1-2-2-1の定石',
  hole: '穴',
  pair: '数字のペア',
  chain: '連鎖',
  count: '残り地雷数',
};
/** More groups than this are added up from their badges. */
const MOST_GROUPS_LISTED = 6;

/** A clue when it is first named. After that its letter is enough. */
const the = ({ number, place, letter }: Clue): string =>
  !letter ? `${place || '数字'}の${number}` : place ? `${letter}（${place}の${number}）` : letter;
/** What a clue needs, which is “あと” so many once it touches a known mine. */
const needed = (clue: Clue, need: number): string => `${need < clue.number ? 'あと' : ''}${pieces(need)}`;
const needs = (clue: Clue, need: number): string => `${the(clue)}には地雷が${needed(clue, need)}必要`;
const is = (supposed: boolean): string => (supposed ? 'になります' : 'です');
const roomIs = (room: number): string => (room ? `${cells(room)}しかありません` : '1マスもありません');
const placed = ({ places, more }: Places): string => `${list(places)}${more ? `、ほか${cells(more)}` : ''}`;
const minesRemain = (left: number): string => `残りの地雷は${pieces(left)}です。`;

function groupsHold(groups: Group[], held: number): string {
  if (groups.length === 1) return `${the(groups[0].clue)}には、同じ文字のマスに${pieces(held)}必要です。`;
  if (groups.length > MOST_GROUPS_LISTED) return `バッジの数を足すと、文字付きのマスには計${pieces(held)}あります。`;
  const each = groups.map(({ clue, need }) => `${the(clue)}に${pieces(need)}`);
  return `${each.length ? `${list(each)}必要なので、` : ''}文字付きのマスには計${pieces(held)}あります。`;
}

const supposedCount = ({ left, supposed, groups, held }: SupposedCount): string =>
  `${minesRemain(left)}${supposed ? `仮定で${pieces(supposed)}使います。` : ''}${groups.length ? groupsHold(groups, held) : ''}`;

export const mineHints: HintTexts = {
  ...shared,
  isClue: 'ヒントの手がかり',
  isLettered: ({ letter, need }) => `${letter}、${need < 0 ? '地雷が多すぎます' : `${pieces(need)}必要`}`,
  isSupposed: ({ order, mine }) => `${mine ? '地雷' : '安全'}と仮定、連鎖の${order}番目`,
  isUnproved: '未確定',

  startAnywhere: '好きなマスを開いてください。最初のマスは必ず安全です。',
  startAtMark: ({ place, aloud }) => `印のあるマス${aloud ? `（${place}）` : ''}から始めてください。`,
  lookHere: '安全なマスがあります。',
  lookAtFlag: '間違った旗があります。',
  lookAt: ({ clues }) =>
    !clues.length
      ? '残りの地雷を数えてみましょう。'
      : `${clues[0].place ? list(clues.map(the)) : '枠付きの数字'}に注目しましょう。`,
  technique: ({ name }) => TECHNIQUES[name],
  undecided: 'このマスは未確定です。',
  chanceIs: ({ percent }) => `数字からは安全とも地雷とも言えません。地雷の確率は${percent}です。`,
  safeWasOffered: '確実に安全なマスがほかにありました。次のステップで示します。',
  betterWasOffered: 'もっとよい候補がありました。',
  isCoinToss: 'ほかをどう進めても確定しないので、運に任せるしかありません。',
  nothingCertain: '確実に安全なマスはありません。',
  bestGuess: ({ percent }) => `最善の候補は金色の枠のマスで、地雷の確率は${percent}です。`,
  nothingProved: '安全だと証明できるマスはありません。',
  usualGuess: '地雷の密度がふつうなら、金色で囲んだマスがいちばん有望です。',
  countWouldSettle: ({ counts }) => `残り地雷の表示が ${runsOf(counts, 'ja')} なら、安全なマスがあります。`,
  countWouldNotSettle: '地雷の数がわかっても変わりません。',
  restMaySettle: '盤面の残りの部分を見れば、見つかるかもしれません。',
  chanceUnknown: '地雷の確率は地雷の数しだいですが、その数がわかりません。',
  guessIsForgiven: 'ただし、このゲームは救済ありです。安全の可能性があるマスなら、どれを開いても安全になります。',
  flagIsUnproved: 'このマスの旗は未確定です。',
  flagsUnproved: () => '「?」の旗は未確定なので、数に入れません。',

  flagsSetAside: () => 'この証明では、「?」の旗はないものとします。',

  foundSafe: () => '緑のチェックのマスは安全です。',
  foundMines: () => '赤いマスは地雷です。',
  foundWrongFlag: () => 'チェックの付いた旗は間違いです。',
  safeAt: places => `安全：${placed(places)}。`,
  minesAt: places => `地雷：${placed(places)}。`,
  sharedAt: places => `斜線：${placed(places)}。`,
  cellsAt: places => `位置は${placed(places)}です。`,

  clueIsMet: ({ clue }) =>
    clue.number
      ? `${the(clue)}はすでに地雷${pieces(clue.number)}がそろっているので、残りのマスは安全です。`
      : `${the(clue)}はゼロなので、数えるマスに地雷はありません。`,
  clueIsFull: ({ clue, need }) => `${needs(clue, need)}で、置ける場所は${roomIs(need)}。`,
  cluesAreFull: '枠付きの数字はどれも、残りのマスの数が必要な地雷の数と同じです。',
  pairSubset: ({ inner, outer, need, supposed }) =>
    `${needs(inner, need)}で、置けるのは斜線のマスだけです。${the(outer)}も斜線のマスすべてを数え、必要なのは${needed(outer, need)}だけなので、${outer.letter || 'その数字'}の残りのマスは安全${is(supposed)}。`,
  pairOverlap: ({ lesser, greater, limit, need, clears, supposed }) =>
    `${needs(lesser, limit)}なので、斜線のマスには最大${pieces(limit)}です。${the(greater)}には${needed(greater, need)}必要なので、斜線の外の${cells(need - limit)}は地雷${is(supposed)}。${
      clears
        ? `ほかの地雷は斜線の中にあり、それで${lesser.letter}も満たされるので、${lesser.letter}の残りのマスは安全${is(supposed)}。`
        : ''
    }`,
  oneTwoOne: ({ clues: [a, b, c] }) =>
    `${the(b)}の3マスには地雷が${needed(b, 2)}必要です。${the(a)}と${the(c)}には1個ずつしか入らないので、2個は隣り合えず、両端にあります。これで3つの数字がすべて満たされます。`,
  oneTwoTwoOne: ({ clues: [a, b, c, d] }) =>
    `${needs(b, 2)}ですが、${the(a)}と共有するマスには1個しか入らないので、${the(c)}の正面は地雷です。同様に${c.letter}と${the(d)}から、${b.letter}の正面も地雷です。これで4つの数字がすべて満たされます。`,

  suppose: ({ mine }) => `金色のマスが${mine ? '地雷' : '安全'}だと仮定します。`,
  followSupposition: 'どうなるか、順に見ていきましょう。',
  wouldFollow: ({ safe, mined }) => `すると、金色のマスは${!mined ? '安全' : safe ? '印のとおり' : '地雷'}になります。`,
  wouldBeMet: ({ clue }) => `${the(clue)}は、すでに地雷${pieces(clue.number)}がそろっていることになります。`,
  wouldBeFull: ({ clue, need }) => `この場合、${needs(clue, need)}で、置ける場所は${roomIs(need)}。`,
  cannotBe: 'しかし、これは矛盾します。',
  clueOverflows: ({ clue, touches }) =>
    `${the(clue)}は${clue.number}なのに、地雷${pieces(touches)}を数えることになります。`,
  clueFallsShort: ({ clue, need, room }) => `この場合、${needs(clue, need)}なのに、置ける場所は${roomIs(room)}。`,
  pairFallsShort: ({ lesser, greater, limit, need, room }) =>
    `この場合、${needs(lesser, limit)}なので、斜線のマスには最大${pieces(limit)}です。${the(greater)}には${needed(greater, need)}必要なのに、斜線の外には${roomIs(room)}。`,
  supposing: ({ mine, clue, tooMany }) =>
    `もし${mine ? '地雷' : '安全'}なら、${the(clue)}が数える地雷が${tooMany ? '多すぎる' : '足りない'}ことになります。`,
  supposingFails: ({ mine }) => `もし${mine ? '地雷' : '安全'}なら、すべての数字を満たすことはできません。`,
  manyClues: ({ count }) =>
    `文字付きの数字${pieces(count)}をすべて満たすように、斜線のマスに地雷を置いてみましょう。成り立つ置き方は、どれもこの結論になります。`,

  countAllFound: '地雷はもうすべて見つかっています。',
  countAllMines: ({ left, groups }) =>
    `${minesRemain(left)}${groupsHold(groups, left)}ほかのマスに入る地雷は残りません。`,
  countFillsRest: ({ left, groups, held }) =>
    groups.length
      ? `${minesRemain(left)}${groupsHold(groups, held)}残りは${pieces(left - held)}で、文字のないマスもちょうど${cells(left - held)}です。`
      : `${minesRemain(left)}置ける場所もちょうど${cells(left)}です。`,
  countOverflows: count => `${supposedCount(count)}全部で${pieces(count.supposed + count.held)}になり、多すぎます。`,
  countFallsShort: count =>
    `${supposedCount(count)}あと${pieces(count.left - count.supposed - count.held)}あるのに、置ける場所は${roomIs(count.room)}。`,
  countDecides: ({ left }) =>
    `${minesRemain(left)}文字付きの数字を満たすように置いてみましょう。成り立つ置き方は、どれもこの結論になります。`,
  counterDiffers: ({ counter, unproved, unflagged, setAside }) =>
    `カウンターの${number(counter)}は、${[
      unproved && `${setAside ? 'ここでは数えない' : '未確定の'}旗${number(unproved)}本を引いた`,
      unflagged && `今見つけた旗のない地雷${pieces(unflagged)}を含む`,
    ]
      .filter(Boolean)
      .join('うえで、')}数です。`,
};
