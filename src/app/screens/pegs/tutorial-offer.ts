import type { RuleName } from '../../../pegs/board.js';
import { readNote, writeNote } from '../../../storage/notes.js';
import { findLearning, listGames } from '../../data/collection.js';
import { database } from '../../data/database.js';
import { go, isAt } from '../../base/navigation.js';
import { notify } from '../../ui/notices.js';
import { strings } from '../../locales/index.js';

const considered = new Set<RuleName>();

/** Offers a rule set's tutorial once, to a player who has neither taken it nor won a game by those rules. */
export async function offerTutorial(rules: RuleName): Promise<void> {
  if (considered.has(rules)) return;
  considered.add(rules);
  const offered = (await readNote(database, 'offered')) ?? [];
  if (offered.includes(rules)) return;
  await writeNote(database, 'offered', [...offered, rules]);
  const [{ games }, learning] = await Promise.all([listGames(), findLearning([])]);
  const knows = learning?.lessons[rules] || games.some(game => game.kind === 'pegs' && game.rules === rules);
  const action = { label: strings.takeTutorial, run: () => go(`learn/${rules}`) };
  if (!knows && isAt('pegs')) notify({ text: strings.newToPegs(strings.rules[rules]), action }, 'advice');
}
