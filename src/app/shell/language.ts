import { appChanged } from '../base/changes.js';
import {
  findEnglishBy,
  language,
  languageSettled,
  loadEnglish,
  needsWholeLanguage,
  noteSwitch,
  setLanguage,
  strings,
  type AppTranslation,
} from '../locales/index.js';
import { languageAmong, type LanguageCode } from '../locales/languages.js';
import { notify, withdraw } from '../ui/notices.js';
import { settings } from '../settings/store.js';

const TOPIC = 'language';

/** A language from a later release is passed over, like one of the browser's that there is none for. */
const wantedLanguage = (): LanguageCode => languageAmong([settings.language, ...navigator.languages]);

let asked = language;

/** It brings the elements' texts too. The English of a first move is built in. */
async function loadLanguage(code: LanguageCode): Promise<AppTranslation | undefined> {
  if (code === 'en') return void (needsWholeLanguage() && (await loadEnglish()));
  const { translation }: { translation: AppTranslation } = await import(`../translations/${code}/index.ts`);
  return needsWholeLanguage() ? (await translation.loadWhole!()).translation : translation;
}

/** A host that answers has moved on to another version, and no longer has this one's files. */
async function explainFailure(code: LanguageCode): Promise<void> {
  const answer = await fetch('./', { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  // A browser remembers a failed import, so only a reload tries again.
  const reload = (): void => location.reload();
  const update = (): unknown => import('../install/update.js').then(({ updateNow }) => updateNow(), reload);
  const notice = answer?.ok
    ? { text: strings.languageNeedsUpdate, action: { label: strings.update, run: update } }
    : { text: strings.languageFailed, action: { label: strings.reload, run: reload } };
  if (code === asked) notify({ ...notice, alert: true }, TOPIC);
}

/** English was chosen with no signal, by a player who has kept only another language. */
async function standIn(error: unknown): Promise<void> {
  const code = languageAmong(
    (await (await import('../install/offline.js')).keptLanguages()).filter(each => each !== 'en'),
  );
  if (code === 'en') throw error;
  setLanguage(code, await loadLanguage(code));
  void explainFailure('en');
}

function switchLanguage(): Promise<void> | undefined {
  const code = wantedLanguage();
  return code === asked ? languageSettled() : noteSwitch(switchTo(code));
}

async function switchTo(code: LanguageCode): Promise<void> {
  asked = code;
  withdraw(TOPIC);
  try {
    const translation = await loadLanguage(code);
    if (code !== asked) return;
    setLanguage(code, translation);
    appChanged.emit();
  } catch {
    // The browser's own language was never asked for, and English serves until a launch with a connection.
    if (code === settings.language) void explainFailure(code);
  }
}

/** Keeps the app in the language of the settings, or else of the browser. The promise is kept once it is first in it. */
export async function followLanguage(): Promise<void> {
  findEnglishBy(() => import('../translations/english.js'), standIn);
  appChanged.listen(switchLanguage);
  addEventListener('languagechange', switchLanguage);
  return switchLanguage();
}
