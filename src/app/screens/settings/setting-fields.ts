import type { TemplateResult } from 'lit';
import { playChosen } from '../../games/live-games.js';
import { tidyName } from '../../given/rival.js';
import { LANGUAGE_NAMES } from '../../locales/languages.js';
import { checkSettings, type Settings } from '../../settings/schema.js';
import { changeSettings, figuresFor, settings } from '../../settings/store.js';
import { choiceField, switchField, textField } from '../../widgets/fields.js';
import { renderKeyFields } from './key-fields.js';
import { strings } from '../../locales/index.js';

/** What each section of Settings offers, in order. */
const SECTIONS = {
  first: ['theme', 'sound', 'tap', 'autoFlag', 'hideClock', 'racing', 'name'],
  play: ['strict', 'questionMarks', 'finishedNumbers', 'timePrecision', 'firstMove'],
  marks: ['digitChars', 'mineChar', 'flagChar', 'heading'],
  controls: ['tapChords', 'holdMs', 'buttons'],
  keys: ['keys'],
  boss: ['bossPresses', 'bossCloses'],
} as const satisfies Record<string, (keyof Settings)[]>;

type Offered = (typeof SECTIONS)[keyof typeof SECTIONS][number];

/** Giving one action the other's button swaps the two. */
function buttonField(action: 'reveal' | 'flag'): TemplateResult {
  const { buttons } = settings;
  const other = action === 'reveal' ? 'flag' : 'reveal';
  return choiceField(strings.buttonFor[action], buttons[action], strings.mouseButtons, value => {
    const button = Number(value);
    changeSettings({
      buttons: { ...buttons, [action]: button, [other]: button === buttons[other] ? buttons[action] : buttons[other] },
    });
  });
}

/** The settings that are more than one field. */
const OWN_FIELDS = { buttons: () => [buttonField('reveal'), buttonField('flag')], keys: renderKeyFields };

type Plain = Exclude<Offered, keyof typeof OWN_FIELDS>;

export function renderLanguageField(): TemplateResult {
  const { label, automatic } = strings.settings.language;
  const names = { '': automatic, ...LANGUAGE_NAMES };
  return choiceField(label, settings.language, names, language => changeSettings({ language }));
}

/** What takes a choice that does more than change its setting. */
const TAKERS: Partial<Record<Plain, (chosen: Partial<Settings>) => unknown>> = {
  firstMove: chosen => playChosen('mines', chosen),
  racing: ({ racing }) => changeSettings(figuresFor(racing!)),
  name: ({ name }) => changeSettings({ name: tidyName(name!) }),
};

function renderSetting(name: Plain): TemplateResult {
  const apply = TAKERS[name] ?? changeSettings;
  const { label, help, names }: { label: string; help?: string; names?: object } = strings.settings[name];
  const value = settings[name];
  const set = (typed: unknown): unknown => apply(checkSettings({ [name]: typed }, label));
  if (typeof value === 'boolean') return switchField(label, value, set, help);
  return names ? choiceField(label, value, names, set, help) : textField(label, value, set, help);
}

export const renderSection = (section: keyof typeof SECTIONS): unknown[] =>
  SECTIONS[section].map(name =>
    name in OWN_FIELDS ? OWN_FIELDS[name as keyof typeof OWN_FIELDS]() : renderSetting(name as Plain),
  );
