// The script of frame.html, which shows the element that its address names.
import {
  colorProperty,
  DETAIL_COLORS,
  MINE_COLORS,
  PEG_COLORS,
  PEG_DETAIL_COLORS,
  SHARED_COLORS,
} from '../page/host-colors.js';
import { isInLanguage } from '../page/language.js';

const TAGS = ['mine-board', 'peg-board', 'mine-drill'];
const COLORS = Object.keys({ ...SHARED_COLORS, ...DETAIL_COLORS, ...MINE_COLORS, ...PEG_COLORS, ...PEG_DETAIL_COLORS });

/** What the parent is told of each event. A record is never among it, since that holds the mines. */
const TOLD = {
  'game-end': ['kind', 'won', 'timeMs', 'assisted'],
  'game-error': ['code', 'message'],
  'drill-answer': ['index', 'count', 'isRight'],
  'drill-end': ['count', 'right'],
};

const tell = (type: string, detail: object): void => parent.postMessage({ source: 'flagstone', type, ...detail }, '*');

function elementOf(asked: URLSearchParams, tag: string): HTMLElement {
  const element = document.createElement(tag);
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  for (const name of observedAttributes) if (asked.has(name)) element.setAttribute(name, asked.get(name)!);
  for (const name of COLORS) {
    const color = asked.get(`${name}-color`) ?? '';
    // With a var() in it, anything at all would pass for a colour.
    if (CSS.supports('color', color) && !CSS.supports('width', color))
      element.style.setProperty(colorProperty(name), color);
  }
  return element;
}

/** The element fills the frame, so the height that it would choose is measured with that undone for a moment. */
function watchHeight(element: HTMLElement & { updateComplete?: Promise<unknown> }): void {
  let told = 0;
  const measure = async (): Promise<void> => {
    await element.updateComplete;
    // A drill has its height once it has an exercise, or an error.
    if (element.shadowRoot!.querySelector('.lesson:not(:has([part=board], [part=error]))')) return;
    element.style.height = 'auto';
    const height = element.offsetHeight;
    element.style.height = '';
    if (height !== told) tell('height', { height: (told = height) });
  };
  const soon = (): unknown => requestAnimationFrame(() => requestAnimationFrame(measure));
  new ResizeObserver(soon).observe(document.documentElement);
  new MutationObserver(soon).observe(element.shadowRoot!, { childList: true, subtree: true });
  element.addEventListener('sheet-toggle', soon);
}

/** Without its file, the element is in English. */
function loadLanguage(lang: string): Promise<unknown> {
  const code = LANGUAGES.find(each => isInLanguage(lang, each));
  const script = Object.assign(document.createElement('script'), { src: `locales/${code}.js` });
  return new Promise(resolve =>
    code ? document.head.append(Object.assign(script, { onload: resolve, onerror: resolve })) : resolve(undefined),
  );
}

async function show(): Promise<void> {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [tag, root] = [asked.get('element') ?? TAGS[0], document.documentElement];
  if (!TAGS.includes(tag)) {
    const message = `element must be one of ${TAGS.join(', ')}.`;
    document.body.textContent = message;
    return tell('game-error', { code: 'invalid-attribute', message });
  }
  // In a frame, a scheme other than the parent's would make the page opaque.
  if (parent === window) root.style.colorScheme = 'light dark';
  for (const name of ['lang', 'dir']) if (asked.has(name)) root.setAttribute(name, asked.get(name)!);
  await loadLanguage(root.lang);
  for (const [type, fields] of Object.entries(TOLD))
    root.addEventListener(type, event =>
      tell(type, Object.fromEntries(fields.map(name => [name, (event as CustomEvent).detail[name]]))),
    );
  watchHeight(document.body.appendChild(elementOf(asked, tag)));
}

/** The build gives these. */
declare const LANGUAGES: string[];

addEventListener('hashchange', () => location.reload());
void show();
