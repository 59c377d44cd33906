// Which of the app's modules come as one file. A request costs more than a small module's bytes, and each file is
// compressed alone. A group takes with it whatever it imports that no earlier group has.
import { readdirSync } from 'node:fs';

const CODES = readdirSync(new URL('../../src/app/translations', import.meta.url)).filter(name => !name.includes('.'));

/** The worker loads these, so they hold nothing that needs a page. None may be in its entry, which WebKit would run twice. */
const ENGINES = [
  { name: 'rules', tags: ['$initial'], test: /preload-helper|src\/(core|pegs|mines\/(rules|formats|explain))\// },
  { name: 'dealing', tags: ['$initial'], test: /src\/mines\/[^/]+\// },
  { name: 'help', test: /worker\/jobs\/(help|review|drills|puzzles)/ },
  { name: 'peg-solver', test: /worker\/jobs\/pegs/ },
  { name: 'picture-reader', test: /worker\/jobs\/picture/ },
];

const PAGE = [
  { name: 'first', tags: ['$initial'], test: /^(?!.*worker\/(flagstone-solver|jobs))/ },
  { name: 'english', test: /translations\/english/ },
  { name: 'updates', test: /app\/install\/(update|offline)|workbox/ },
  { name: 'letters', test: /page\/(letters|runs)|shared\/(room|sound)/ },
  {
    name: 'playing',
    test: /app\/(widgets|data|given|share|install|screens\/(home|menu|result|race|mine-levels|calendar|pegs|puzzles))\//,
  },
  {
    name: 'board',
    test: /mine-board\/(grid|loss|assist|analysis|puzzle|what-if|rulings)\/|mines\/puzzles\/(chapters|levels)/,
  },
  { name: 'pegs', test: /elements\/peg-board\/|pegs\/levels/ },
  {
    name: 'tools',
    test: /app\/(files|learn|screens\/(learn|history|settings|progress|review|embed|analysis|picture))\//,
  },
];

/** A language comes as the words of a first move, and then the rest. */
const LANGUAGES = CODES.flatMap(code => [
  { name: code, test: new RegExp(`translations/${code}/index`) },
  { name: `${code}-whole`, test: new RegExp(`translations/${code}/whole`) },
]);

export const CHUNKS = [...ENGINES, ...PAGE, ...LANGUAGES];
