import { joined } from '../../page/language.js';
import { isUnfinished } from '../../storage/records.js';
import { languageChanged, strings } from '../locales/index.js';
import { describeError } from '../ui/errors.js';
import { isShowing, notify, withdraw } from '../ui/notices.js';
import { outbox } from '../data/outbox.js';
import { readTrouble } from '../data/reading.js';

const TOPIC = 'storage';

function describeUnsaved(): string {
  const { changes } = outbox;
  const unsaved = {
    finished: changes.filter(({ finished }) => finished).length,
    unfinished: changes.filter(({ save }) => save && isUnfinished(save.record)).length,
    settings: changes.some(({ settings }) => settings),
    learning: changes.some(({ learning }) => learning),
  };
  return Object.values(unsaved).some(Boolean) ? strings.unsaved(unsaved) : '';
}

/** Keeps a warning up for as long as storage fails, with the offer of a backup once there is something to lose. */
export function warnOfStorageFailures(backUp: () => unknown): void {
  let warnedOf: unknown;
  let posted: string | undefined;
  const warn = (error: unknown): void => {
    const unsaved = describeUnsaved();
    const text = joined(strings.cannotSave(describeError(error)), unsaved);
    // Posting it again at each retry would bury any newer notice.
    if (text === posted && isShowing(TOPIC)) return;
    posted = text;
    const action = unsaved ? { label: strings.backUp, run: backUp, keepsNotice: true } : undefined;
    notify({ text, action, alert: true, lasting: true }, TOPIC);
  };
  const update = (error: unknown): void => {
    // A player who has read it can dismiss it and play on.
    if (error && (!warnedOf || isShowing(TOPIC))) warn(error);
    if (!error) withdraw(TOPIC);
    warnedOf = error;
  };
  languageChanged.listen(() => update(warnedOf));
  outbox.tried.listen(() => update(outbox.failure));
  readTrouble.listen(error => update(outbox.failure ?? error));
}
