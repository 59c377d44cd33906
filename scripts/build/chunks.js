// Which of the app's modules come as one file. A request costs more than a small module's bytes, and each file is
// compressed alone. A group takes with it whatever it imports that no earlier group has.

/** The worker loads these, so they hold nothing that needs a page. None may be in its entry, which WebKit would run twice. */
const ENGINES = [
  { name: 'rules', tags: ['$initial'], test: /preload-helper|src\/(core|pegs|mines\/(rules|formats|explain))\// },
  { name: 'dealing', tags: ['$initial'], test: /src\/mines\/[^/]+\// },
  { name: 'help', test: /worker\/jobs\/(help|review)/ },
  { name: 'puzzle-solver', test: /worker\/jobs\/(drills|puzzles)/ },
  { name: 'peg-solver', test: /worker\/jobs\/pegs/ },
];

const PAGE = [
  { name: 'first', tags: ['$initial'], test: /^(?!.*worker\/(flagstone-solver|jobs))/ },
  { name: 'updates', test: /app\/install\/(update|offline)|workbox/ },
  { name: 'letters', test: /page\/letters|shared\/(room|sound)/ },
  {
    name: 'playing',
    test: /app\/(widgets|data|given|share|install|screens\/(home|menu|result|race|mine-levels|calendar|pegs))\//,
  },
  { name: 'board', test: /mine-board\/(grid|loss|assist|analysis)\// },
  {
    name: 'puzzles',
    test: /mine-board\/(puzzle|what-if|rulings)\/|mines\/puzzles\/(chapters|levels)|screens\/puzzles/,
  },
  { name: 'pegs', test: /elements\/peg-board\/|pegs\/levels/ },
  { name: 'files', test: /app\/(files|screens\/(history|settings|progress))\// },
  { name: 'study', test: /app\/screens\/(review|embed|analysis)\// },
  { name: 'learn', test: /app\/(screens\/)?learn\// },
];

export const CHUNKS = [...ENGINES, ...PAGE];
