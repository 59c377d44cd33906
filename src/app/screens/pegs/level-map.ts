import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import { PENCIL, PLAY } from '../../../page/icons.js';
import { RULE_NAMES, type RuleName } from '../../../pegs/board.js';
import { DIFFICULTIES, LEVEL_COUNT, type PegRecord, type PegSettings } from '../../../pegs/record.js';
import { levelMarks, type LevelMark } from '../../../storage/ranks.js';
import { levelProgress, type Statistics } from '../../../storage/statistics.js';
import { readProgress, type Progress } from '../../data/progress.js';
import { formats, strings } from '../../locales/index.js';
import { describeProgress } from '../../widgets/group-names.js';
import { goToGame } from '../../base/navigation.js';
import { choiceTile, closing, openDialog, type Dialog } from '../../ui/dialog.js';
import { CHECK, STAR } from '../../widgets/icons.js';
import '../../widgets/levels.css';
import './level-map.css';
import { begunLevels, playPegs } from './starting.js';

const MARKS = { unaided: STAR, solved: CHECK, begun: PENCIL, next: PLAY };
type Mark = keyof typeof MARKS;

/** The next level is the first unsolved one after the level that was won last. */
function statesOf(marks: LevelMark[], levels: (Statistics | undefined)[], begun: unknown[]): (Mark | 'new')[] {
  // A level whose game was deleted has no date, and counts as won before all others.
  const wonAt = marks.map((mark, index) => (mark ? (levels[index]?.sample.startedAt ?? 0) : -1));
  const unsolved = [...wonAt.keys()].filter(index => wonAt[index] < 0);
  const last = unsolved.length < levels.length ? wonAt.lastIndexOf(Math.max(...wonAt)) : -1;
  const next = unsolved.find(index => index > last) ?? unsolved[0];
  return marks.map((mark, index) => mark ?? (index === next ? 'next' : begun.includes(index + 1) ? 'begun' : 'new'));
}

interface LevelProgress extends Progress {
  begun: PegRecord[];
  current: PegSettings;
}

function renderLevels(dialog: Dialog, rules: RuleName, progress: LevelProgress): TemplateResult {
  const { statistics, achievements, begun, current } = progress;
  const [marks, levels] = [levelMarks(achievements, rules), levelProgress(statistics, rules)];
  const states = statesOf(
    marks,
    levels,
    begun.map(({ settings }) => settings.rules === rules && settings.level),
  );
  const start = (level: PegSettings['level']): (() => void) => closing(dialog, () => playPegs({ rules, level }));
  const tiles = levels.map((played, index) => {
    const [level, state, best] = [index + 1, states[index], played?.best ? formats.time(played.best.timeMs) : ''];
    return html`<button
      class=${state}
      aria-current=${rules === current.rules && level === current.level}
      @click=${start(level)}
    >
      <span class="unseen">${strings.levelState(level, state, best)}</span>
      <span aria-hidden="true">${level} <small>${state === 'new' ? '' : icon(MARKS[state])}${best}</small></span>
    </button>`;
  });
  const size = LEVEL_COUNT / strings.levelGroups.length;
  const group = (name: string, index: number): TemplateResult =>
    html`<h3>${name}</h3>
      <div class="levels">${tiles.slice(index * size, (index + 1) * size)}</div>`;
  const key = (mark: Mark): TemplateResult =>
    html`<span><i class=${mark}>${icon(MARKS[mark])}</i>${strings.levelMarks[mark]}</span>`;
  return html`<p><small>${describeProgress(marks)}</small></p>
    <p class="level-key" aria-hidden="true">${(Object.keys(MARKS) as Mark[]).map(key)}</p>
    ${strings.levelGroups.map(group)}
    <h3>${strings.endless}</h3>
    <div class="endless">
      ${DIFFICULTIES.map(level => html`<button @click=${start(level)}>${strings.difficulties[level]}</button>`)}
    </div>`;
}

/** Every level is open from the start. */
export async function openLevelMap(current: PegSettings): Promise<void> {
  const [history, begun] = await Promise.all([readProgress(), begunLevels()]);
  const progress = { ...history, begun, current };
  let rules: RuleName = current.rules;

  openDialog(
    strings.choosePuzzle,
    dialog => {
      const tab = (name: RuleName): TemplateResult => {
        const choose = (): void => {
          rules = name;
          dialog.redraw();
        };
        return html`<button aria-pressed=${name === rules} @click=${choose}>${strings.rules[name]}</button>`;
      };
      return html`<div class="segments">${RULE_NAMES.map(tab)}</div>
        <p>${strings.aboutRules[rules]}</p>
        ${rules === 'classic' ? '' : renderLevels(dialog, rules, progress)}
        <div class="tiles">
          ${rules === 'tally' ? '' : choiceTile(dialog, strings.plainCross, () => playPegs({ rules, start: 'choose' }), strings.youChoose)}
          ${choiceTile(dialog, strings.daily.pegs, () => goToGame('pegs', 'daily/pegs'), strings.sameForAll)}
        </div>`;
    },
    'level-map',
  );
  const wanted = document.querySelector('.levels [aria-current=true]') ?? document.querySelector('.levels .next');
  wanted?.scrollIntoView({ block: 'nearest' });
}
