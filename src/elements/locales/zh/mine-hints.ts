import type { Technique } from '../../../mines/explain/explanation.js';
import { formatsFor } from '../../../page/language.js';
import { shared } from './shared.js';
import { mineCount, cells, all } from './mines.js';
import type { Clue, Group, HintTexts, Places, SupposedCount } from '../../mine-board/assist/pages/en.js';
import { runsOf } from '../../../page/runs.js';

const { list, number } = formatsFor('zh');

const TECHNIQUES: Record<Technique, string> = {
  single: '单个数字',
  '1-1': '1-1定式',
  '1-2': '1-2定式',
  '1-2-1': '1-2-1定式',
  '1-2-2-1': '1-2-2-1定式',
  hole: '挖坑',
  pair: '两个数字',
  chain: '连锁推理',
  count: '数雷',
};
/** More groups than this are added up from their badges. */
const MOST_GROUPS_LISTED = 6;
const being = (mine: boolean): string => (mine ? '是雷' : '安全');
const wouldBe = (count: number, mine: boolean): string => `就${all(count)}会是${mine ? '雷' : '安全的'}`;

/** A clue when it is first named. After that its letter is enough. */
const the = ({ number, place, letter }: Clue): string =>
  place ? `${place}的数字${number}${letter && `（${letter}）`}` : letter || `数字${number}`;
/** A clue “still lacks” mines once it touches a known one. */
const needs = (clue: Clue, need: number): string =>
  `${the(clue)}${need < clue.number ? '还差' : '需要'}${mineCount(need)}`;
const othersAre = (count: number, mine: boolean, supposed = false): string =>
  `${count > 1 ? '其余格子' : '另一格'}${supposed ? wouldBe(count, mine) : all(count) + being(mine)}`;
const placed = ({ places, more }: Places): string => `${places.join('；')}${more ? `；另有${number(more)}处` : ''}。`;
const minesRemain = (left: number): string => `还剩${mineCount(left)}。`;
const onlyRoom = (room: number): string => (room ? `却只剩${cells(room)}` : '却已没有格子可放');

function groupsHold(groups: Group[], held: number): string {
  if (groups.length === 1) return `${the(groups[0].clue)}需要${number(held)}颗，就在标着它字母的格子里。`;
  if (groups.length > MOST_GROUPS_LISTED) return `把角标相加，带字母的格子里共有${number(held)}颗。`;
  const each = groups.map(({ clue, need }) => `${the(clue)}需要${number(need)}颗`);
  return `带字母的格子里共有${number(held)}颗${each.length ? `：${each.join('，')}` : ''}。`;
}

const supposedCount = ({ left, supposed, groups, held }: SupposedCount): string =>
  `${minesRemain(left)}${supposed ? `假设用掉了${number(supposed)}颗。` : ''}${groups.length ? groupsHold(groups, held) : ''}`;

export const mineHints: HintTexts = {
  ...shared,
  isClue: '提示的线索',
  isLettered: ({ letter, need }) => `${letter}${need < 0 ? '数到的雷太多' : `需要${mineCount(need)}`}`,
  isSupposed: ({ order, mine }) => `假设${being(mine)}，第${order}环`,
  isUnproved: '未经证实',

  startAnywhere: '任意打开一格，第一格总是安全的。',
  startAtMark: ({ place, aloud }) => `从标出的格子开始${aloud ? `，位于${place}` : ''}。`,
  lookHere: '有一格是安全的。',
  lookAtFlag: '你有一面旗标错了。',
  lookAt: ({ clues }) =>
    !clues.length ? '数一数剩下的雷。' : clues[0].place ? `看看${list(clues.map(the))}。` : '看看圈出的数字。',
  technique: ({ name }) => TECHNIQUES[name],
  undecided: '这一格还无法确定。',
  chanceIs: ({ percent }) => `从数字来看，它可能安全，也可能是雷。是雷的概率为${percent}。`,
  safeWasOffered: '当时另有一格必定安全，请看下一步。',
  betterWasOffered: '当时有更好的猜法。',
  isCoinToss: '别处再怎么走也确定不了它，只能猜。',
  nothingCertain: '没有必定安全的格子。',
  bestGuess: ({ percent }) => `最佳猜法是金圈里的格子，它是雷的概率为${percent}。`,
  nothingProved: '没有格子能被证明是安全的。',
  usualGuess: '如果雷的密度和平常一样，金圈里的格子最值得猜。',
  countWouldSettle: ({ counts }) => `如果剩余雷数显示为 ${runsOf(counts, 'zh')}，就会有安全的格子。`,
  countWouldNotSettle: '即使知道雷数也是如此。',
  restMaySettle: '盘面的其余部分也许能证明。',
  chanceUnknown: '它有雷的概率取决于雷数，而雷数未知。',
  guessIsForgiven: '不过本局是宽容模式：只要一格有可能安全，打开它就一定安全。',
  flagIsUnproved: '你在这一格标的旗未经证实。',
  flagsUnproved: () => '带“?”的旗未经证实，所以不算在内。',

  flagsSetAside: () => '这段推理暂不考虑带“?”的旗。',

  foundSafe: ({ count }) => `打绿勾的格子${all(count)}是安全的。`,
  foundMines: ({ count }) => `红色格子${all(count)}是雷。`,
  foundWrongFlag: ({ count }) => `打勾的旗${all(count)}标错了。`,
  safeAt: places => `安全格：${placed(places)}`,
  minesAt: places => `雷：${placed(places)}`,
  sharedAt: places => `条纹格：${placed(places)}`,
  cellsAt: places => `它位于${placed(places)}`,

  clueIsMet: ({ clue, others }) =>
    clue.number
      ? `${the(clue)}已有${mineCount(clue.number)}，所以它的${othersAre(others, false)}。`
      : `${the(clue)}是零，所以它数的格子里没有雷。`,
  clueIsFull: ({ clue, need }) => `${needs(clue, need)}，而正好只剩${cells(need)}。`,
  cluesAreFull: '每个圈出的数字，差几颗雷，就正好只剩几格。',
  pairSubset: ({ inner, outer, need, others, supposed }) =>
    `${needs(inner, need)}，只能在条纹格里。${the(outer)}同样数着这些格子，也只${need < outer.number ? '差' : '需要'}${mineCount(need)}，所以它的${othersAre(others, false, supposed)}。`,
  pairOverlap: ({ lesser, greater, limit, need, clears, others, supposed }) =>
    `${needs(lesser, limit)}，所以条纹格里最多有${number(limit)}颗。${needs(greater, need)}，所以它的${othersAre(need - limit, true, supposed)}${
      clears
        ? `，剩下的雷在条纹格里。这样${lesser.letter}的雷也齐了，它的${othersAre(others, false, supposed)}。`
        : '。'
    }`,
  oneTwoOne: ({ clues: [a, b, c] }) =>
    `${needs(b, 2)}，都在它旁边的3格里。${the(a)}和${the(c)}各只需1颗，所以这两颗雷不能相邻，只能在两端。这样三个数字的雷都齐了。`,
  oneTwoTwoOne: ({ clues: [a, b, c, d] }) =>
    `${needs(b, 2)}，但它与${the(a)}共用的格子里最多只有1颗，所以正对${the(c)}的格子是雷。同理，由${c.letter}和${the(d)}可知，正对${b.letter}的格子也是雷。这样四个数字的雷都齐了。`,

  suppose: ({ mine }) => `假设金色格子${being(mine)}。`,
  followSupposition: '一步步往下看，会推出什么。',
  wouldFollow: ({ safe, mined }) =>
    safe && mined ? '那么金色格子就会如图所标。' : `那么金色格子${wouldBe(safe + mined, mined > 0)}。`,
  wouldBeMet: ({ clue }) => `这时${the(clue)}已有${mineCount(clue.number)}。`,
  wouldBeFull: ({ clue, need }) => `这时${needs(clue, need)}，而正好只剩${cells(need)}。`,
  cannotBe: '但这不可能。',
  clueOverflows: ({ clue, touches }) => `这时${the(clue)}会数到${mineCount(touches)}，可它是${clue.number}。`,
  clueFallsShort: ({ clue, need, room }) => `这时${needs(clue, need)}，却${onlyRoom(room)}。`,
  pairFallsShort: ({ lesser, greater, limit, need, room }) =>
    `这时${needs(lesser, limit)}，所以条纹格里最多有${number(limit)}颗。${needs(greater, need)}，条纹格之外${onlyRoom(room)}。`,
  supposing: ({ mine, clue, tooMany }) =>
    `假如这一格${being(mine)}，${the(clue)}数到的雷就会${tooMany ? '太多' : '不够'}。`,
  supposingFails: ({ mine }) => `假如这一格${being(mine)}，这些数字就无法同时满足。`,
  manyClues: ({ count }) =>
    `试着在条纹格里摆雷，同时满足带字母的${number(count)}个数字：每种可行的摆法都得出这个结论。`,

  countAllFound: '所有的雷都已找到。',
  countAllMines: ({ left, groups }) => `${minesRemain(left)}${groupsHold(groups, left)}所以其余格子里没有雷。`,
  countFillsRest: ({ left, groups, held }) =>
    groups.length
      ? `${minesRemain(left)}${groupsHold(groups, held)}还余下${number(left - held)}颗，而不带字母的正好只有${cells(left - held)}。`
      : `${minesRemain(left)}能放雷的正好只有${cells(left)}。`,
  countOverflows: count => `${supposedCount(count)}一共${number(count.supposed + count.held)}颗，超出了剩余雷数。`,
  countFallsShort: count =>
    `${supposedCount(count)}还余下${number(count.left - count.supposed - count.held)}颗，${onlyRoom(count.room)}。`,
  countDecides: ({ left }) => `${minesRemain(left)}试着摆放剩下的雷，满足带字母的数字：每种可行的摆法都得出这个结论。`,
  counterDiffers: ({ counter, unproved, unflagged, setAside }) =>
    `计数器显示${number(counter)}，但它${[
      unproved && `扣掉了${number(unproved)}面${setAside ? '这里暂不考虑' : '未经证实'}的旗`,
      unflagged && `算上了刚找到、还没标的${mineCount(unflagged)}`,
    ]
      .filter(Boolean)
      .join('，又')}。`,
};
