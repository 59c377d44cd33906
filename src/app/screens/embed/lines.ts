// The markup that a setup comes to.
import { translationFor } from '../../../page/translations.js';
import { boardKeys } from '../../settings/keys.js';
import { settings } from '../../settings/store.js';
import type { FixedBoard } from './fixed-board.js';
import { COLORS, sizeOf, type Setup } from './setup.js';
import { colorProperty } from '../../../page/host-colors.js';
import { frameLink } from '../../base/navigation.js';
import { learnStrings } from '../../learn/strings.js';
import { strings } from '../../locales/index.js';

/** An attribute is left out when it is empty or false. */
type Wanted = Record<string, string | boolean | undefined>;

const TAGS = { mines: 'mine-board', puzzles: 'mine-board', drills: 'mine-drill', pegs: 'peg-board' };

/** A frame of this height suits most boards, and they fit whatever they are given. */
const FRAME_HEIGHT = 560;

export const tagOf = ({ game }: Setup): string => TAGS[game];

/** The keys that the player has changed in Settings. */
export const chosenKeys = (game: Setup['game']): object =>
  Object.fromEntries(
    Object.entries(boardKeys(game === 'pegs' ? game : 'mines', settings)).filter(
      ([command]) => command in settings.keys,
    ),
  );

function gameAttributes(setup: Setup, fixed?: FixedBoard): Wanted {
  const { game, rules, puzzle, level, board, deal, grade, seed, technique, chapter, position } = setup;
  if (game === 'pegs') return rules === 'classic' ? {} : { rules, level: puzzle, seed };
  if (game === 'drills') return { technique, seed };
  if (game === 'puzzles') return { puzzle, neighbourhood: chapter, seed };
  if (board === 'fixed') return { ...fixed };
  const { width, height, mines } = sizeOf(setup);
  const size = level === 'custom' ? { cols: `${width}`, rows: `${height}`, mines: `${mines}` } : { level };
  if (board === 'random')
    return {
      ...size,
      'no-guess': deal === 'no-guess',
      grade: grade !== 'any' && grade,
      forgiving: deal === 'forgiving',
    };
  const rows = Array<string>(height).fill('H'.repeat(width));
  return { editable: true, odds: true, position: position || [`${width}x${height}x${mines}`, ...rows].join('/') };
}

export const colorsOf = (setup: Setup): [name: string, color: string][] =>
  COLORS.filter(name => setup[name]).map(name => [name, setup[name]]);

export function attributesOf(setup: Setup, fixed?: FixedBoard): Map<string, string> {
  const { game, heading, theme, lang, finishedNumbers, autoFlag, hideClock, sound, ownKeys } = setup;
  const wanted: Wanted = {
    heading,
    theme: theme !== 'auto' && theme,
    lang: lang !== 'en' && lang,
    dir: translationFor(lang)?.dir === 'rtl' && 'rtl',
    'finished-numbers': finishedNumbers !== 'recede' && finishedNumbers,
    'auto-flag': Boolean(autoFlag),
    'hide-clock': Boolean(hideClock),
    sound: Boolean(sound),
    keys: ownKeys && JSON.stringify(chosenKeys(game)),
    ...gameAttributes(setup, fixed),
  };
  return new Map(
    Object.entries(wanted).flatMap(([name, value]) => (value ? [[name, value === true ? '' : value]] : [])),
  );
}

export function linesOf(setup: Setup, attributes: Map<string, string>): string {
  const tag = tagOf(setup);
  const escape = (text: string): string =>
    text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
  const colors = colorsOf(setup);
  if (setup.way === 'frame') {
    const src = frameLink(tag, [...attributes, ...colors.map(([name, color]) => [`${name}-color`, color])]);
    const title = setup.heading || { ...strings.games, drills: learnStrings.drill.name }[setup.game];
    return `<iframe src="${escape(src)}" title="${escape(title)}" width="100%" height="${FRAME_HEIGHT}" style="border: 0"></iframe>`;
  }
  const style = colors.map(([name, color]) => `${colorProperty(name)}: ${color}`).join('; ');
  const written = [...attributes, ...(style ? [['style', style]] : [])].map(([name, value]) =>
    value ? ` ${name}="${escape(value)}"` : ` ${name}`,
  );
  const script = (file: string): string =>
    `<script${setup.way === 'modules' ? ' type="module"' : ''} src="${new URL(`embed/${file}.js`, location.href)}"></script>`;
  const files = [
    ...(setup.lang === 'en' ? [] : [`locales/${setup.lang}`]),
    setup.way === 'modules' ? tag : 'flagstone',
  ];
  return [...files.map(script), `<${tag}${written.join('')}></${tag}>`].join('\n');
}
