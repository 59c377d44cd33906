import { html, type TemplateResult } from 'lit';
import { randomId } from '../../../page/stamp.js';
import { LANGUAGE_NAMES } from '../../locales/languages.js';
import { choiceField, colorField, switchField, typingField } from '../../widgets/fields.js';
import { chosenKeys, colorsOf } from './lines.js';
import { COLORS, offeredFor, sizeOf, type Choice, type Setup } from './setup.js';
import { strings } from '../../locales/index.js';
import { themeColor } from '../../../page/palette.js';
import { LESSON_IDS } from '../../learn/lessons.js';
import { learnStrings } from '../../learn/strings.js';
import { renderSizeForm } from '../../widgets/size-form.js';

export function renderSetupFields(setup: Setup, change: (changes: Record<string, string>) => void): TemplateResult {
  const { embed, settings: texts } = strings;
  const choice = (name: Choice, label: string, names: Record<string, string>): unknown => {
    const offered = offeredFor(name, setup);
    const options = new Map(offered.map(value => [value, names[value] ?? strings.level(Number(value))]));
    return offered.length > 1 ? choiceField(label, setup[name], options, value => change({ [name]: value })) : '';
  };
  const toggle = (name: Choice, label: string): unknown =>
    offeredFor(name, setup).length > 1
      ? switchField(label, Boolean(setup[name]), on => change({ [name]: on ? 'on' : '' }))
      : '';
  const hasOwnKeys = Object.keys(chosenKeys(setup.game)).length > 0;
  return html`${choice('way', embed.way, embed.ways)}
    ${choice('game', embed.game, { ...strings.games, drills: embed.drills })}
    ${choice('technique', embed.technique, Object.fromEntries(LESSON_IDS.map(id => [id, learnStrings.lessons[id].name])))}
    ${choice('chapter', embed.rules, strings.chapters)} ${choice('rules', embed.rules, strings.rules)}
    ${choice('puzzle', embed.level, strings.difficulties)}
    ${choice('level', embed.level, { ...strings.levels, custom: strings.custom })}
    ${setup.size ? renderSizeForm(size => change({ size: Object.values(size).join('x') }), sizeOf(setup), strings.analysis.apply) : ''}
    ${choice('board', embed.board, embed.boards)}
    ${setup.board === 'fixed' ? html`<button class="plain another" @click=${() => change({ seed: randomId().slice(0, 6) })}>${embed.another}</button>` : ''}
    ${choice('deal', embed.deal, strings.deals)} ${choice('grade', embed.grade, strings.grades)}
    ${choice('theme', texts.theme.label, texts.theme.names)} ${choice('lang', texts.language.label, LANGUAGE_NAMES)}
    ${typingField(embed.title, setup.heading, heading => change({ heading }))}
    <details>
      <summary>${strings.more}</summary>
      ${COLORS.map(name => colorField(embed.colors[name], setup[name] || themeColor(name === 'background' ? 'page' : name, setup.theme === 'auto' ? 'light' : setup.theme), color => change({ [name]: color })))}
      ${colorsOf(setup).length ? html`<button class="plain another" @click=${() => change({ background: '', covered: '', open: '' })}>${embed.usualColors}</button>` : ''}
      ${choice('finishedNumbers', texts.finishedNumbers.label, texts.finishedNumbers.names)}
      ${toggle('autoFlag', texts.autoFlag.label)} ${toggle('hideClock', texts.hideClock.label)}
      ${toggle('sound', texts.sound.label)} ${hasOwnKeys || setup.ownKeys ? toggle('ownKeys', embed.ownKeys) : ''}
    </details>`;
}
