import type { MineRecord } from '../../mines/rules/record.js';
import { fingerprintOf } from '../../storage/records.js';
import { isReplay, type Summary } from '../../storage/summary.js';
import { importCopies } from '../../storage/transfer.js';
import { database } from '../data/database.js';
import { asImported, originalOf } from './imports.js';

/** Replays to a transaction: few enough that a game in play gets its turn between, and that most fit if not all do. */
const BATCH = 25;

/** Stores many replays, each game once, and counts what became of them. */
export class ReplayImport {
  added = 0;
  known = 0;
  /** Replays that storage did not take, and why. */
  unstored = 0;
  failure?: unknown;
  /** The ids of the replays, new or not, that the player has not yet called their own. */
  readonly unclaimed = new Set<string>();
  #byFingerprint = new Map<string, Summary[]>();
  #taken = new Set<string>();
  #waiting = new Map<string, MineRecord>();

  constructor(games: readonly Summary[]) {
    for (const game of games)
      this.#byFingerprint.set(game.fingerprint, [game, ...(this.#byFingerprint.get(game.fingerprint) ?? [])]);
  }

  async take(record: MineRecord): Promise<void> {
    const original = originalOf(record, this.#byFingerprint.get(fingerprintOf(record)) ?? []);
    const isKnown = this.#taken.has(record.id) || original !== undefined;
    if (isKnown) this.known++;
    if (original && isReplay(original) && !original.own) this.unclaimed.add(original.id);
    // Of one game in two formats, only one may have the date.
    if (!isKnown || this.#waiting.get(record.id)?.startedAt === 0) this.#waiting.set(record.id, record);
    this.#taken.add(record.id);
    if (this.#waiting.size >= BATCH) await this.flush();
  }

  /** After one failure the rest are not tried, so that whatever room is left stays for play. */
  async flush(): Promise<void> {
    const copies = Array.from(this.#waiting.values(), record => ({ record: asImported(record), archived: true }));
    this.#waiting.clear();
    if (copies.length && !this.failure) await importCopies(database, copies).catch(error => (this.failure = error));
    this[this.failure ? 'unstored' : 'added'] += copies.length;
    if (!this.failure) for (const { record } of copies) this.unclaimed.add(record.id);
  }
}
