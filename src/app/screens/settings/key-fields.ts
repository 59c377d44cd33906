import { html, type TemplateResult } from 'lit';
import { checkKey, keyCap } from '../../../page/key-bindings.js';
import { hasModifier, namesOf } from '../../../page/keys.js';
import { COMMANDS } from '../../settings/keys.js';
import { changeSettings, settings } from '../../settings/store.js';
import { closing, openDialog, type Dialog } from '../../ui/dialog.js';
import { keyRows, rivalFor, type CommandName, type KeyRow } from '../../widgets/key-help.js';
import { showProblem } from '../../widgets/problem.js';
import { strings } from '../../locales/index.js';

/** These go on moving the focus, closing the dialog or changing the next key. */
const PASSED_ON = ['Tab', 'Escape', 'Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock'];

/** Reload, full screen and the developer's tools. */
const BROWSER_KEYS = ['F5', 'F11', 'F12'];

const bind = (name: CommandName, keys: string[]): void => changeSettings({ keys: { ...settings.keys, [name]: keys } });

function unbind(name: CommandName): void {
  changeSettings({ keys: Object.fromEntries(Object.entries(settings.keys).filter(([other]) => other !== name)) });
}

/** The key that was pressed, or else what is wrong with it. */
function readKey(event: KeyboardEvent, name: CommandName): { key: string } | { problem: string } {
  if (hasModifier(event)) return { problem: strings.keyWithModifier };
  if (BROWSER_KEYS.includes(event.key)) return { problem: strings.keyUnusable(event.key) };
  try {
    const key = checkKey(name, namesOf(event).at(-1));
    const rival = rivalFor(name, key);
    return rival ? { problem: strings.keyTaken(keyCap(key), rival) } : { key };
  } catch {
    return { problem: strings.keyUnusable(event.key) };
  }
}

function askForKey({ name, use }: KeyRow): void {
  const onKey = (dialog: Dialog) => (event: KeyboardEvent) => {
    if (PASSED_ON.includes(event.key)) return;
    event.preventDefault();
    if (event.repeat) return;
    const read = readKey(event, name);
    if ('problem' in read) return showProblem((event.target as Element).parentElement!, read.problem);
    dialog.close();
    bind(name, [read.key]);
  };
  const reset = (dialog: Dialog) => (event: Event) => {
    const keys = (COMMANDS.mines[name] ?? COMMANDS.pegs[name]).keys ?? [];
    const rivals = keys.map(key => rivalFor(name, key));
    if (!keys.length || !rivals.every(Boolean)) return closing(dialog, () => unbind(name))();
    showProblem((event.target as Element).closest('dialog')!, strings.keyTaken(keyCap(keys[0]), rivals[0]!));
  };
  openDialog(
    use,
    dialog =>
      html`<input
          class="key-catcher"
          readonly
          aria-label=${strings.pressAKey}
          .value=${strings.pressAKey}
          @keydown=${onKey(dialog)}
        />
        <p class="problem" role="alert"></p>
        <div class="buttons">
          <button @click=${closing(dialog, () => bind(name, []))}>${strings.leaveNoKey}</button>
          ${name in settings.keys ? html`<button @click=${reset(dialog)}>${strings.resetKey}</button>` : ''}
        </div>`,
  );
  document.querySelector<HTMLElement>('.key-catcher')!.focus();
}

const renderKeyField = (row: KeyRow): TemplateResult =>
  html`<div class="field">
    <div>
      <span aria-hidden="true">${row.use}</span>
      <button aria-haspopup="dialog" @click=${() => askForKey(row)}>
        <span class="unseen">${row.use}:</span> ${row.caps.join(', ') || strings.noKey}
      </button>
    </div>
  </div>`;

/** A command that both games have is listed once, and has the same keys in both. */
export function renderKeyFields(): TemplateResult {
  const mines = keyRows('mines');
  const pegs = keyRows('pegs').filter(({ name }) => !mines.some(row => row.name === name));
  const isUsual = !Object.keys(settings.keys).length;
  return html`<details class="key-fields">
    <summary>${strings.changeKeys}</summary>
    ${mines.map(renderKeyField)}
    <h3>${strings.games.pegs}</h3>
    ${pegs.map(renderKeyField)}
    <button ?disabled=${isUsual} @click=${() => changeSettings({ keys: {} })}>${strings.resetKeys}</button>
  </details>`;
}
