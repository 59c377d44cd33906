import { html } from 'lit';
import { isOver } from '../../core/session.js';
import { isPuzzle } from '../../mines/rules/layout.js';
import { withStart } from '../../mines/rules/start.js';
import { kindOf, pastimeOf, type AnyRecord } from '../../storage/kinds.js';
import { fingerprintOf, statusOf } from '../../storage/records.js';
import type { Summary } from '../../storage/summary.js';
import { isDate } from '../base/local-time.js';
import { analysisRoute, dailyRoute, linkTo } from '../base/navigation.js';
import { findGame } from '../data/library.js';
import { readProgress, type Progress } from '../data/progress.js';
import { storeSeen } from '../data/writes.js';
import { formatCode, type SharedBoard } from '../given/link.js';
import { paceOf, tidyName } from '../given/rival.js';
import { changeSettings, settings } from '../settings/store.js';
import { closing, openDialog } from '../ui/dialog.js';
import { notify } from '../ui/notices.js';
import { typingField } from '../widgets/fields.js';
import { describeRace, leadOver } from '../widgets/verdicts.js';
import { messageOf } from './message.js';
import { send } from './send.js';
import './share.css';
import { strings } from '../locales/index.js';

function boardOf(record: AnyRecord): SharedBoard | null {
  if (record.kind === 'pegs') return record.puzzle && { puzzle: record.puzzle };
  const { layout, settings } = record;
  return layout && { layout: isPuzzle(layout) ? layout : withStart(record), noGuess: settings.noGuess };
}

/** Only a time that could set a record is worth racing, and only on the board that the friend will get. */
const canBeRaced = (record: AnyRecord, game: Summary, { standings }: Progress): boolean =>
  game.result === 'won' &&
  game.timeMs > 0 &&
  game.kind !== 'puzzles' &&
  standings.get(game)!.timed &&
  kindOf(record).keepsItsBoard(record);

function raceLink(record: AnyRecord, race: SharedBoard): string {
  const rival = { name: settings.name, pace: paceOf(record, record.elapsedMs) };
  return linkTo(`play/${formatCode({ ...race, rival })}`);
}

/** Shows what will be sent, and takes a name for the friend to see. */
function askName(text: string, sendNow: () => unknown): void {
  openDialog(strings.raceAFriend, dialog => {
    const { label, help } = strings.settings.name;
    return html`<form
      class="race-invitation"
      @submit=${(event: Event) => (event.preventDefault(), closing(dialog, sendNow)())}
    >
      <p>${text}</p>
      ${typingField(label, settings.name, name => changeSettings({ name }))}
      <small>${help}</small>
      <div class="buttons"><button class="primary">${strings.share}</button></div>
    </form>`;
  });
}

/** A day that is opened again has a fresh board, but its result is still the one to share. */
async function resultToShare(record: AnyRecord, { games }: Progress): Promise<AnyRecord> {
  const isWinOfIt = (game: Summary): boolean => game.fingerprint === fingerprintOf(record) && game.result === 'won';
  const win = record.daily && !isOver(statusOf(record)) && games.findLast(isWinOfIt);
  return (win && (await findGame(win.id))) || record;
}

export async function share(shown: AnyRecord): Promise<void> {
  const board = boardOf(shown);
  if (!board) return notify({ text: strings.nothingDealt });
  if (shown.moves.length) storeSeen(fingerprintOf(shown));
  const progress = await readProgress();
  const record = await resultToShare(shown, progress);
  const [game, { daily = '' }] = [progress.games.find(({ id }) => id === record.id), record];
  const isRace = game !== undefined && canBeRaced(record, game, progress);
  const text = await messageOf(record, game, progress, isRace ? strings.raceMe : strings.tryThis);
  // Until it is won, a daily goes by its date, which gives no mine away.
  if (isDate(daily) && game?.result !== 'won') return send(linkTo(dailyRoute(pastimeOf(record), daily)), text, true);
  if (!isRace) return send(linkTo(`play/${formatCode(board)}`), text, game !== undefined);
  const sendRace = (): Promise<void> => send(raceLink(record, { ...board, timeToBeatMs: game.timeMs }), text, true);
  return tidyName(settings.name) ? sendRace() : askName(text, sendRace);
}

/** Tells whoever sent a race how it ended. A game that cannot set a time has none in the link. */
export async function answer(record: AnyRecord): Promise<void> {
  const progress = await readProgress();
  const [game, answersMs] = [progress.games.find(({ id }) => id === record.id)!, record.timeToBeatMs!];
  const leadMs = leadOver(answersMs, game, progress.standings.get(game)!);
  const { race } = strings;
  const verdict = leadMs === undefined ? race.youWon : leadMs > 0 ? strings.iWonBy(leadMs) : describeRace('', -leadMs);
  const link = raceLink(record, {
    ...boardOf(record)!,
    answersMs,
    ...(leadMs !== undefined && { timeToBeatMs: Math.max(1, game.timeMs) }),
  });
  return send(link, await messageOf(record, game, progress, verdict), true);
}

export const sharePosition = (position: string): Promise<void> =>
  send(linkTo(analysisRoute(position)), strings.analysis.invitation);
