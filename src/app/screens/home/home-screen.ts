import { html, type TemplateResult } from 'lit';
import { LEVELS } from '../../../mines/rules/size.js';
import { icon } from '../../../page/icon.js';
import { pastimeOf } from '../../../storage/kinds.js';
import { isUnfinished, type AnyRecord } from '../../../storage/records.js';
import { listSaves } from '../../data/library.js';
import { briefly } from '../../data/patience.js';
import { NO_PROGRESS, readProgress } from '../../data/progress.js';
import { gamesChanged } from '../../data/tabs.js';
import { isInstalledOnIos } from '../../install/install.js';
import { commandFor, LEVEL_COMMANDS } from '../../settings/keys.js';
import { settings } from '../../settings/store.js';
import { renderBrand } from '../../ui/brand.js';
import { LightElement } from '../../ui/light-element.js';
import { renderForm } from '../../widgets/form.js';
import { SEND } from '../../widgets/icons.js';
import '../../widgets/page.css';
import { playMines } from '../mine-levels/starting.js';
import { renderPaste } from '../progress/paste.js';
import { renderContinue } from './continue-card.js';
import { renderMineTiles, renderPegTiles, renderPuzzleTiles } from './game-tiles.js';
import './home.css';
import { renderToday } from './today-card.js';
import { state } from 'lit/decorators/state.js';
import { strings } from '../../locales/index.js';

class HomeScreen extends LightElement {
  @state() private progress = NO_PROGRESS;
  /** The games that have been begun and not given up, latest first. */
  @state() private begun: AnyRecord[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.listenWhileShown(gamesChanged, () => this.load());
  }

  async load(): Promise<void> {
    const saves = await listSaves();
    this.begun = saves.filter(save => !save.abandoned && isUnfinished(save.record)).map(save => save.record);
    this.progress = await readProgress();
  }

  takeKey(event: KeyboardEvent): boolean {
    const level = commandFor(event, 'mines', LEVEL_COMMANDS, settings);
    if (level && !event.repeat) void playMines({ board: LEVELS[level] });
    return level !== undefined;
  }

  protected override render(): TemplateResult {
    const latest = this.begun.filter(
      record => record === this.begun.find(other => pastimeOf(other) === pastimeOf(record)),
    );
    return html`<div class="page two-columns home">
      <header><h1 class="brand">${renderBrand()}</h1></header>
      <div class="column">
        ${renderToday(this.progress, this.begun)} ${latest.map(renderContinue)} ${renderMineTiles(this.progress)}
      </div>
      <div class="column">
        ${renderPuzzleTiles(this.progress)} ${renderPegTiles(this.progress)} ${renderForm(this.progress)}
        <div class="buttons">
          <a class="button" href="#/progress">${icon(SEND)}${strings.sendProgress}</a>
          ${isInstalledOnIos() ? renderPaste() : ''}
        </div>
      </div>
    </div>`;
  }
}

customElements.define('home-screen', HomeScreen);

let screen: HomeScreen | undefined;

export async function openHome(): Promise<HTMLElement> {
  screen ??= new HomeScreen();
  await briefly(screen.load());
  return screen;
}
