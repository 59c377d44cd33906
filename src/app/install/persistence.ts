import type { AnyRecord } from '../../storage/kinds.js';
import { readNote, writeNote } from '../../storage/notes.js';
import { countGames, findLearning } from '../data/collection.js';
import { progressLink } from '../travel/carrying.js';
import { copyProgress } from '../travel/copying.js';
import { install } from './install-dialog.js';
import { beganWithLink, isClearedWeekly, isInstalled, isIos } from './install.js';
import { go } from '../base/navigation.js';
import { notify } from '../ui/notices.js';
import { database } from '../data/database.js';
import { strings } from '../locales/index.js';

/** So many games and lessons are worth a word in any browser. */
const WORTH_KEEPING = 10;

let granted: Promise<boolean> | undefined;
const given = new Set<string>();

async function adviseOnce(note: 'advised' | 'advisedEarly'): Promise<void> {
  if (given.has(note)) return;
  given.add(note);
  if (await readNote(database, note)) return;
  const advice = isClearedWeekly()
    ? { text: strings.clearedInAWeek, action: { label: strings.install, run: install } }
    : { text: strings.mayBeCleared, action: { label: strings.tabs.settings, run: () => go('settings') } };
  notify({ ...advice, lasting: true }, 'advice');
  await writeNote(database, note, true);
}

async function advise(): Promise<void> {
  if (isClearedWeekly()) await adviseOnce('advisedEarly');
  const lessons = Object.keys((await findLearning([]))?.lessons ?? {});
  if ((await countGames()) + lessons.length >= WORTH_KEEPING) await adviseOnce('advised');
}

/** Asks the browser to keep what the player has done. It may show a prompt, so this is for a moment when no clock runs. */
export async function askToKeepData(): Promise<void> {
  granted ??= navigator.storage?.persist?.().catch(() => false);
  // Storage that fails has a warning of its own.
  if (!(await granted) && !isInstalled()) await advise().catch(() => {});
}

/** On iOS a link opens in Safari, and what is won there would never reach the installed app. */
async function offerToCopy(): Promise<void> {
  // Safari lets a page copy only in the moment of a tap, so the link must be ready.
  const link = await progressLink();
  const action = { label: strings.copyProgress, run: () => copyProgress(link) };
  notify({ text: strings.alsoInstalled, action, lasting: true }, 'copy');
}

export async function afterGame({ origin }: AnyRecord, won: boolean): Promise<void> {
  await askToKeepData();
  if (won && isIos() && !isInstalled() && (beganWithLink || origin === 'shared')) await offerToCopy();
}
