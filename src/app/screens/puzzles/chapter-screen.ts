import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { NEIGHBOURHOOD_NAMES, type Neighbourhood } from '../../../mines/rules/neighbourhoods.js';
import { replaceEntry } from '../../base/browser-history.js';
import { briefly } from '../../data/patience.js';
import { gamesChanged } from '../../data/tabs.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import '../../widgets/page.css';
import { chapterPicture } from '../../widgets/pictures.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { describeChapter, nextIn, readChapters, renderMap, starting, type Chapters } from './chapter-map.js';
import { strings } from '../../locales/index.js';

/** The four chapters, and the map of one. */
class ChapterScreen extends LightElement {
  @state() private chosen?: Neighbourhood;
  @state() private chapters?: Chapters;

  constructor(chosen: Neighbourhood | undefined) {
    super();
    this.chosen = chosen;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listenWhileShown(gamesChanged, () => this.load());
  }

  async load(): Promise<void> {
    this.chapters = (await readChapters().catch(reportError)) ?? this.chapters;
  }

  protected override render(): TemplateResult {
    const { chapters } = this;
    const shown = this.chosen ?? chapters?.games.find(game => game.kind === 'puzzles')?.neighbourhood ?? 'square';
    const next = chapters && nextIn(chapters, shown);
    const tab = (name: Neighbourhood): TemplateResult =>
      html`<button aria-pressed=${name === shown} @click=${() => this.#choose(name)}>
        ${strings.chapters[name]}
      </button>`;
    return html`<div class="page chapter-page">
      <header>
        <h1>${strings.games.puzzles}</h1>
        ${renderWayOut('home')}
      </header>
      <div class="segments">${NEIGHBOURHOOD_NAMES.map(tab)}</div>
      <section class="card">
        <div class="about">
          ${chapterPicture(shown)}
          <div>
            <h2>${strings.chapters[shown]} <small>${chapters && describeChapter(chapters, shown)}</small></h2>
            <p>${strings.aboutChapters[shown]}</p>
          </div>
        </div>
        ${next ? html`<button class="primary" @click=${starting({ neighbourhood: shown, level: next })}>${strings.playPuzzle(next)}</button>` : ''}
        ${chapters && renderMap(chapters, shown)}
      </section>
    </div>`;
  }

  #choose(name: Neighbourhood): void {
    this.chosen = name;
    void replaceEntry(`#/puzzles/${name}`);
  }
}

customElements.define('chapter-screen', ChapterScreen);

export async function openChapter(chosen?: Neighbourhood): Promise<HTMLElement> {
  const screen = new ChapterScreen(chosen);
  await briefly(screen.load());
  return screen;
}
