import { explain, LEVELS, MineGame, noGuessLayout } from '../../src/mines/index.ts';

/** A win by a player who flags all that they prove, seldom chords, clicks twice now and then, and stops at every pattern. */
export function clumsyGame(seed, size = LEVELS.intermediate) {
  const game = new MineGame(noGuessLayout({ ...size, start: 0, seed, grade: 'medium' }));
  const gaps = [];
  const click = (type, cell, ms = 200) => gaps.push(ms) && game[type](cell);
  click('reveal', 0, 0);
  while (game.status === 'playing') {
    for (const { technique, clues, safe, mined } of explain(game.position, { near: game.record.moves.at(-1)[2] })
      .steps) {
      const todo = [...mined, ...safe].filter(cell => game.position.at(cell) === 'covered');
      for (const [index, cell] of todo.entries()) {
        if (game.status !== 'playing' || game.position.at(cell) !== 'covered') continue;
        const chords = technique === 'single' && safe.length && gaps.length % 5 === 0;
        click(
          chords ? 'chord' : mined.includes(cell) ? 'flag' : 'reveal',
          chords ? clues[0] : cell,
          !index && technique !== 'single' ? 2000 : 200,
        );
        if (gaps.length % 17 === 0 && game.status === 'playing') click('chord', 0);
      }
    }
  }
  let ms = 0;
  const moves = game.record.moves.map(([, ...move], index) => [(ms += gaps[index]), ...move]);
  return { ...game.record, moves, elapsedMs: ms };
}
