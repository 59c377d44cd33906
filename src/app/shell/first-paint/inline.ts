// The build puts this in the page, where it runs before any file has come. So it can import nothing but types.
import type { Look } from './take-over.js';

/** By language, and as `solver`, the files that a first move will ask for. */
declare const FILES: Record<string, string[] | undefined>;

function storedLook(): Look | undefined {
  try {
    return JSON.parse(localStorage.getItem('flagstone-look')!) ?? undefined;
  } catch {
    // Storage is denied.
    return undefined;
  }
}

function showBoard(): void {
  const paint = document.getElementById('first-paint');
  if (!paint) return;
  const cells = Array.from({ length: 81 }, () => paint.querySelector('p')!.appendChild(document.createElement('i')));
  paint.onpointerdown = ({ target, button }) => {
    const cell = cells.indexOf(target as HTMLElement);
    if (cell < 0 || button || paint.dataset.tap) return;
    paint.dataset.tap = `${cell}`;
    cells[cell].className = 'tapped';
  };
  paint.hidden = false;
  for (const file of FILES.solver!)
    fetch(file).then(
      answer => answer.blob(),
      () => {},
    );
}

const [look, root] = [storedLook(), document.documentElement];
const codes = look ? [look.language] : navigator.languages.map(tag => tag.split('-')[0]);
const code = codes.find(code => code === 'en' || FILES[code]) ?? 'en';
for (const href of FILES[code] ?? [])
  document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));

if (code === 'ar') root.dir = 'rtl';
if (look) root.style.setProperty('--first-page', look.page);
// A player from before the hint was kept has only a database.
else if (/^#?\/?$/.test(location.hash))
  indexedDB.databases().then(all => all.some(({ name }) => name === 'flagstone') || showBoard(), showBoard);
