import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boardOfLesson, PEG_LESSONS, trapOf } from '../../src/app/learn/peg-lessons.ts';
import { pegs } from '../../src/app/learn/pegs-en.ts';
import { explainMove, isGoal, showPossibleNextStates, solve } from '../../src/pegs/index.ts';
import { blackCount } from '../../src/pegs/board.ts';
import { levelBoard } from '../../src/pegs/levels/index.ts';
import { pegHint } from '../../src/pegs/reasons/hint.ts';
import { reasonOf } from '../../src/pegs/reasons/step.ts';
import { flipPeg } from '../../src/pegs/rules.ts';

for (const [id, lesson] of Object.entries(PEG_LESSONS)) {
  test(`the boards of "${id}" can be won, and Show me shows its reason`, () => {
    const boards = lesson.boards.map((_, index) => boardOfLesson(lesson, index));
    assert.equal(pegs.lessons[id].boards.length, boards.length);
    assert.ok(boards.every(board => solve(board).outlook === 'winnable'));
    if (id === lesson.rules) return;
    const inHint = board => {
      const { steps, rivals } = pegHint({ boards: [board], marks: [] });
      return [...steps.map(step => reasonOf(step.kind)), ...rivals.map(() => 'what-if')];
    };
    const inFlips = board => showPossibleNextStates(board).map(({ move }) => explainMove(move, board).reason);
    const shown = lesson.trap ? [explainMove(trapOf(lesson), boards[0]).reason] : inHint(boards[0]);
    assert.ok(shown.includes(id), `${shown}`);
    assert.ok(boards.every(board => inFlips(board).some(reason => reason !== 'search')));
    if (!lesson.trap) for (const board of boards) assert.ok(inHint(board).includes(id), `${inHint(board)}`);
  });
}

test('every hint of the Trail and Tally tutorials gives a reason', () => {
  for (const lesson of [PEG_LESSONS.trail, PEG_LESSONS.tally])
    for (const index of lesson.boards.keys())
      for (let board = boardOfLesson(lesson, index); !isGoal(board);) {
        const { reason, peg } = pegHint({ boards: [board], marks: [] });
        assert.notEqual(reason, 'search', lesson.boards[index]);
        board = flipPeg(board.pegs[peg], board);
      }
});

test('in levels 1 to 30 no hint rests on a search for its flip, and on a small board a losing flip has its reasons', () => {
  const isShown = ({ steps, then }) => steps.length > 0 || then?.every(isShown);
  const unshown = [];
  for (const rules of ['trail', 'tally'])
    for (let level = 1; level <= 30; level++)
      for (let board = levelBoard(rules, level); !isGoal(board);) {
        const { reason, peg, rivals, winners } = pegHint({ boards: [board], marks: [] });
        assert.notEqual(reason, 'search');
        const outlookAfter = each => solve(flipPeg(board.pegs[each], board)).outlook;
        if (winners) {
          assert.equal(winners.length + rivals.length, showPossibleNextStates(board).length);
          assert.ok(
            winners.every(each => outlookAfter(each) === 'winnable') &&
              rivals.every(rival => outlookAfter(rival.peg) === 'lost'),
          );
        }
        if (blackCount(board) <= 14 && !rivals.every(isShown)) unshown.push(`${rules} ${level}`);
        board = flipPeg(board.pegs[peg], board);
      }
  // One flip there loses only by more cases than a hint should go through.
  assert.deepEqual(unshown, ['tally 13']);
});
