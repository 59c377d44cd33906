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
import { formats } from '../../locales/index.js';
import { settings } from '../../settings/store.js';
import { share } from '../../share/share.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import { strings } from '../../widgets/en.js';
import { renderFigures } from '../../widgets/figures.js';
import '../../widgets/page.css';
import { describeRace, leadOver, nameOrFriend } from '../../widgets/verdicts.js';
import { renderWayOut } from '../../widgets/way-out.js';
import './race.css';

/** A race whose board the player has finished: an answer to their own link, or a daily that they have played. */
class RaceScreen extends LightElement {
  constructor(
    private readonly race: SharedBoard,
    private readonly game: Summary,
    private readonly standing: Standing,
  ) {
    super();
  }

  protected override render(): TemplateResult {
    const { game, standing } = this;
    const { timeToBeatMs = 0, rival, ...board } = this.race;
    const { name } = rivalOf({ rival });
    const time = (ms: number): string => formats.time(ms, Math.max(1, settings.timePrecision));
    const mine = game.result !== 'won' ? strings.results.lost : game.assisted ? strings.withHelp : time(game.timeMs);
    const sendBack = async (): Promise<void> => share({ ...(await findGame(game.id))!, timeToBeatMs, rival });
    const playAgain = async (): Promise<void> => switchTo(await openShared(board));
    return html`<div class="page race-page">
      <header>
        <h1>${strings.race.heading}</h1>
        ${renderWayOut('home')}
      </header>
      <section class="card">
        <h2>${describeRace(name, leadOver(timeToBeatMs, game, standing))}</h2>
        ${renderFigures([
          [strings.race.you, mine],
          [nameOrFriend(name), time(timeToBeatMs)],
        ])}
        <p>
          <small
            >${joined(strings.race.firstCounts, game.result === 'won' && standing.seen && strings.race.hadSeen)}</small
          >
        </p>
        <div class="buttons">
          <a class="button primary" href="#/home">${strings.home}</a>
          <button @click=${() => sendBack().catch(reportError)}>${strings.race.sendBack}</button>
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
  return game ? new RaceScreen(race, game, standings.get(game)!) : `play/${code}`;
}
