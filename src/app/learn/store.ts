import { randomId } from '../../page/stamp.js';
import { unlessUnreadable } from '../../storage/change.js';
import type { Unreadable } from '../../storage/database.js';
import { changeLearning, NO_LEARNING, type Learning, type LearningChange } from '../../storage/learning.js';
import { appChanged } from '../base/changes.js';
import { findLearning } from '../data/collection.js';
import { outbox } from '../data/outbox.js';
import { askToKeepData } from '../install/persistence.js';
import { gamesChanged } from '../data/tabs.js';
import { reportUnreadable } from '../ui/notices.js';

let current = NO_LEARNING;

export const learning = (): Learning => current;

export async function loadLearning(): Promise<void> {
  const unreadable: Unreadable[] = [];
  current = (await findLearning(unreadable)) ?? current;
  reportUnreadable(unreadable);
  appChanged.emit();
}

const countPassed = ({ lessons }: Learning): number => Object.values(lessons).filter(({ passed }) => passed).length;

export function learn(change: LearningChange): void {
  const before = current;
  current = change(current);
  if (countPassed(current) > countPassed(before)) void askToKeepData();
  outbox.post(`learning ${randomId()}`, {
    change: () => ({ learning: current }),
    write: store => unlessUnreadable(changeLearning(store, change)),
    group: 'learning',
  });
  appChanged.emit();
}

gamesChanged.listen(() => void loadLearning());
