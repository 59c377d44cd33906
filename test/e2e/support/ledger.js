// What storage has held so far, and so what it must still hold.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { hasSubstance, isUnfinished } from '../../../src/storage/records.ts';
import { standingsOf } from '../../../src/storage/standing.ts';
import { summarize } from '../../../src/storage/summary.ts';

const KEPT_REPLACED = 5;

const valuesUnder = (database, prefix) =>
  Object.entries(database).flatMap(([key, value]) => (key.startsWith(prefix) ? [value] : []));

/** The games of a dump of the database. The steps never make one long enough to be paged. */
function gamesIn(database) {
  const [finished, saves] = [valuesUnder(database, 'game:'), valuesUnder(database, 'save:')];
  return { finished, saves, all: [...finished, ...saves.map(save => save.record).filter(isUnfinished)] };
}

const familyOf = record => record.forkOf ?? record.id;

/** Whether `record` is that game with all of its moves, under its own id or a fork's. */
const holds = (record, game) =>
  familyOf(record) === familyOf(game) && isDeepStrictEqual(record.moves.slice(0, game.moves.length), game.moves);

export class Ledger {
  #games = [];
  #results = new Map();
  #replaced = new Set();
  #deletions = 0;
  /** The values that each setting may have: with failing writes, a choice can arrive late or never. */
  #asked = new Map();
  #settings = {};
  #ids = new Set();

  get gamesSeen() {
    return this.#ids.size;
  }

  replaced(record) {
    this.#replaced.add(familyOf(record));
  }

  deletedOne() {
    this.#deletions++;
  }

  chose(settings) {
    for (const [name, value] of Object.entries(settings))
      this.#asked.set(name, [...(this.#asked.get(name) ?? []), value]);
  }

  restored(backup) {
    this.chose(backup.settings);
  }

  /** The ids of the games among `records` that have a move which is not stored. */
  lacks(database, records) {
    const { finished, saves } = gamesIn(database);
    const all = [...finished, ...saves.map(save => save.record)];
    return records.filter(game => game.moves.length && !all.some(record => holds(record, game))).map(game => game.id);
  }

  check(database) {
    const games = gamesIn(database);
    this.#checkMovesAndClocks(games);
    this.#checkResults(games);
    this.#checkSettings(database.settings?.values ?? {});
    this.#games = games.all;
    for (const { id } of games.all) this.#ids.add(id);
  }

  #checkMovesAndClocks({ all, saves }) {
    const isAtLimit = saves.filter(save => save.abandoned).length >= KEPT_REPLACED;
    const gone = new Set();
    for (const game of this.#games) {
      const heirs = all.filter(record => holds(record, game));
      const mayBePruned =
        this.#replaced.has(familyOf(game)) && isUnfinished(game) && (isAtLimit || !hasSubstance(game));
      if (!heirs.length && !mayBePruned) gone.add(game.id);
      // A game that has ended took the time of its last move, whatever another copy had thought since.
      const going = heirs.find(record => record.id === game.id && isUnfinished(record));
      if (going) assert.ok(going.elapsedMs >= game.elapsedMs, `The clock of ${game.id} ran backward.`);
    }
    this.#deletions -= gone.size;
    assert.ok(this.#deletions >= 0, `Saved moves are gone from ${[...gone]}.`);
  }

  #checkResults({ finished, saves }) {
    for (const { id, moves } of finished) {
      assert.deepEqual(moves, this.#results.get(id) ?? moves, `${id} has another result than it had.`);
      assert.ok(!saves.some(({ record }) => record.id === id && isUnfinished(record)), `${id} has ended and has not.`);
    }
    this.#results = new Map(finished.map(({ id, moves }) => [id, moves]));
    const standings = [...standingsOf(finished.map(record => summarize(record)))];
    const once = (values, what) => assert.equal(new Set(values).size, values.length, what);
    once(
      standings.flatMap(([game, { counts }]) => (counts ? [familyOf(game)] : [])),
      'A game counts twice.',
    );
    once(
      standings.flatMap(([game, { timed }]) => (timed ? [game.fingerprint] : [])),
      'A board has two first attempts.',
    );
  }

  #checkSettings(settings) {
    for (const name of new Set([...Object.keys(settings), ...Object.keys(this.#settings)])) {
      if (isDeepStrictEqual(settings[name], this.#settings[name])) continue;
      const asked = this.#asked.get(name) ?? [];
      const index = asked.findIndex(value => isDeepStrictEqual(value, settings[name]));
      assert.ok(index >= 0, `The setting ${name} changed unasked.`);
      asked.splice(index, 1);
    }
    this.#settings = settings;
  }
}
