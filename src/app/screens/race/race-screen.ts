import { html, type TemplateResult } from 'lit';
import { joined } from '../../../page/language.js';
import type { Standing } from '../../../storage/standing.js';
import type { Summary } from '../../../storage/summary.js';
import { switchTo } from '../../base/navigation.js';
import { findGame } from '../../data/library.js';
import { readProgress } from '../../data/progress.js';
import { firstGameOf, openShared } from '../../given/given-boards.js';
import { parseCode, type SharedBoard } from '../../given/link.js';
import { rivalOf } from '../../given/rival.js';
import { formats, strings } from '../../locales/index.js';
import { settings } from '../../settings/store.js';
import { answer } from '../../share/share.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import { renderFigures } from '../../widgets/figures.js';
import '../../widgets/page.css';
import { describeRace, leadOver, nameOrFriend } from '../../widgets/verdicts.js';
import { renderWayOut } from '../../widgets/way-out.js';
import './race.css';

/** The player's side of a race that is decided. */
interface Side {
  verdict: string;
  result?: string;
  /** Their game, if the race is still to be answered. */
  game?: Summary;
  note?: string;
}

const time = (ms: number): string => formats.time(ms, Math.max(1, settings.timePrecision));

function sideIn({ timeToBeatMs: theirMs, answersMs, rival }: SharedBoard, game?: Summary, standing?: Standing): Side {
  const [{ name }, { race }] = [rivalOf({ rival }), strings];
  if (answersMs)
    return { verdict: theirMs ? describeRace(name, theirMs - answersMs) : race.youWon, result: time(answersMs) };
  const { result, assisted, timeMs } = game!;
  if (timeMs === theirMs) return { verdict: race.yourOwn };
  return {
    verdict: describeRace(name, leadOver(theirMs ?? 0, game!, standing!)),
    result: result !== 'won' ? strings.results.lost : assisted ? strings.withHelp : time(timeMs),
    game,
    note: joined(race.firstCounts, result === 'won' && standing!.seen && race.hadSeen),
  };
}

/** An answer to the player's own link, or a race on a board that they have finished. */
class RaceScreen extends LightElement {
  constructor(
    private readonly race: SharedBoard,
    private readonly own: [game?: Summary, standing?: Standing],
  ) {
    super();
  }

  protected override render(): TemplateResult {
    const { timeToBeatMs, rival, ...board } = this.race;
    const { verdict, result, game, note } = sideIn(this.race, ...this.own);
    const sendBack = async (): Promise<void> => answer({ ...(await findGame(game!.id))!, timeToBeatMs });
    const playAgain = async (): Promise<void> => switchTo(await openShared(board));
    return html`<div class="page race-page">
      <header>
        <h1>${strings.race.heading}</h1>
        ${renderWayOut('home')}
      </header>
      <section class="card">
        <h2>${verdict}</h2>
        ${
          result &&
          renderFigures([
            [strings.race.you, result],
            [nameOrFriend(rivalOf({ rival }).name), timeToBeatMs ? time(timeToBeatMs) : strings.none],
          ])
        }
        ${note && html`<p><small>${note}</small></p>`}
        <div class="buttons">
          <a class="button primary" href="#/home">${strings.home}</a>
          ${game && html`<button @click=${() => sendBack().catch(reportError)}>${strings.race.sendBack}</button>`}
          <button @click=${() => playAgain().catch(reportError)}>${strings.playAgain}</button>
        </div>
      </section>
    </div>`;
  }
}

customElements.define('race-screen', RaceScreen);

export async function openRace(code: string): Promise<HTMLElement | string> {
  const [race, { standings }] = [parseCode(code), await readProgress()];
  const game = race.rival && firstGameOf(race, standings);
  return game || race.answersMs ? new RaceScreen(race, [game, game && standings.get(game)]) : `play/${code}`;
}
