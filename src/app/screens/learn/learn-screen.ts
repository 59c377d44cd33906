import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import type { Icon } from '../../../page/svg.js';
import { NO_LEARNING } from '../../../storage/learning.js';
import { askToKeepData } from '../../install/persistence.js';
import { gamesChanged } from '../../data/tabs.js';
import { LESSON_IDS, LESSONS } from '../../learn/lessons.js';
import { MistakeSearch } from '../../learn/mistake-search.js';
import { costliestOf, dueAmong, RECENT_GAMES } from '../../learn/mistakes.js';
import { boardOfLesson, PEG_LESSON_IDS, PEG_LESSONS, type PegLesson } from '../../learn/peg-lessons.js';
import { readSketch } from '../../learn/sketch.js';
import { learning } from '../../learn/store.js';
import { learnStrings } from '../../learn/strings.js';
import { CHECK, MISTAKES, PUZZLES, SCREENSHOT, TIMER } from '../../widgets/icons.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import '../../widgets/page.css';
import { pegPicture, positionPicture } from '../../widgets/pictures.js';
import './learn.css';
import { describeLesson, describeLevel } from './standing.js';
import { strings } from '../../locales/index.js';

const pictureOf = (sketch: string): TemplateResult => positionPicture(readSketch(sketch).position);

const MINE_ROWS = [
  {
    id: 'tutorial',
    group: 'first',
    picture: () => pictureOf('# # # / # # # / # # #'),
    words: () => learnStrings.tutorial,
  },
  ...LESSON_IDS.map(id => ({
    id,
    group: LESSONS[id].group,
    picture: () => pictureOf(LESSONS[id].icon),
    words: () => learnStrings.lessons[id],
  })),
];
const PEG_ROWS = PEG_LESSON_IDS.map(id => {
  const lesson: PegLesson = PEG_LESSONS[id];
  const picture = (): TemplateResult => pegPicture(boardOfLesson(lesson, 0).pegs);
  return { id, group: lesson.rules, picture, words: () => learnStrings.pegs.lessons[id] };
});
const ROWS = [...MINE_ROWS, ...PEG_ROWS];

const renderTile = (id: string, picture: Icon, name: string, note: string, route = `learn/${id}`): TemplateResult =>
  html`<a class="button tile ${id}" href="#/${route}"
    >${icon(picture)}<span>${name} <small>${note}</small></span></a
  >`;

function renderGroup([group, heading]: [string, string]): TemplateResult {
  const { lessons } = learning();
  const upNext = ROWS.find(
    ({ id }) => !lessons[id]?.passed && (id !== 'tutorial' || !LESSON_IDS.some(each => lessons[each])),
  );
  const renderRow = (row: (typeof ROWS)[0]): TemplateResult =>
    html`<li>
      <a href="#/learn/${row.id}">
        ${row.picture()}
        <span><b>${row.words().name}</b> <small>${describeLesson(lessons[row.id]) ?? row.words().about}</small></span>
        ${lessons[row.id]?.passed ? html`<i class="passed">${icon(CHECK)}<span class="unseen">${learnStrings.isPassed}</span></i>` : ''}
        ${row === upNext ? html`<i class="up-next">${learnStrings.start}</i>` : ''}
      </a>
    </li>`;
  return html`<section>
    <h2>${heading}</h2>
    <ul class="card lessons">
      ${ROWS.filter(row => row.group === group).map(renderRow)}
    </ul>
  </section>`;
}

/** There is one for the whole visit, so that the list is as it was left. */
export class LearnScreen extends LightElement {
  #search = new MistakeSearch(() => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    const search = (): unknown => this.#search.run().catch(reportError);
    this.listenWhileShown(gamesChanged, search);
    search();
    if (learning() !== NO_LEARNING) void askToKeepData();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#search.stop();
  }

  protected override render(): TemplateResult {
    const due = dueAmong(this.#search.found(), learning(), Date.now()).length;
    const { mistakes, run } = learnStrings;
    const groups = Object.entries(learnStrings.groups).map(renderGroup);
    const pegGroups = Object.entries(learnStrings.pegs.groups).map(renderGroup);
    return html`<div class="page two-columns learn">
      <header><h1>${strings.tabs.learn}</h1></header>
      <div class="column">
        <div class="tiles practice">
          ${renderTile('mistakes', MISTAKES, mistakes.name, due ? mistakes.due(due) : this.#search.isDone ? mistakes.noneDue : mistakes.looking)}
          ${renderTile('puzzles', PUZZLES, learnStrings.puzzles, describeLevel())}
          ${renderTile('run', TIMER, run.name, run.best(learning().bestRun))}
          ${renderTile('stuck', SCREENSHOT, strings.stuck, strings.stuckNote, 'picture')}
        </div>
        ${this.#renderCost()} ${groups.slice(0, 1)}
      </div>
      <div class="column">${groups.slice(1)}</div>
      <div class="column">${pegGroups.slice(0, 2)}</div>
      <div class="column">${pegGroups.slice(2)}</div>
    </div>`;
  }

  #renderCost(): TemplateResult | undefined {
    const cost = costliestOf(this.#search.found(RECENT_GAMES), learning());
    return (
      cost &&
      html`<section class="card cost">
        <p>
          <b>${learnStrings.costsMost(learnStrings.lessons[cost.technique].name)}</b>
          <small>${learnStrings.cost(cost.mistakes, cost.losses)}</small>
        </p>
        <a class="button" href="#/learn/${cost.technique}">${strings.practise}</a>
      </section>`
    );
  }
}

customElements.define('learn-screen', LearnScreen);
