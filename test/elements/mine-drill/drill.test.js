import { expect, fixture } from '@open-wc/testing';
import '../../../src/elements/locales/de/index.ts';
import '../../../src/elements/mine-drill/index.ts';
import {
  buttonNamed,
  cellAt,
  click,
  listen,
  parts,
  places,
  press,
  said,
  settled,
  textOf,
  until,
  withoutMotion,
} from '../support.js';

async function drill(attributes) {
  const element = (await fixture(`<div style="width:360px"><mine-drill ${attributes}></mine-drill></div>`)).firstChild;
  const events = listen(element, 'drill-answer', 'drill-end', 'game-error');
  await until(() => textOf(element, 'task') || textOf(element, 'error'));
  element.shadowRoot.dispatchEvent(new KeyboardEvent('keydown'));
  const [board] = parts(element, 'board');
  return { element, events, board: board && (await settled(board)) };
}

describe('<mine-drill>', () => {
  it('is done by keys alone, judges by what could be known, and reports each answer and the end', async () => {
    const { element, events, board } = await drill('positions="3x2x2/121/HHH, 4x2x2/1HHH/HHHH,5x1x1/H1HHH"');
    await expect(withoutMotion(element)).to.be.accessible();
    board.focus();
    await press('ArrowDown', 'Home', 'ArrowRight', 'Enter');
    await until(() => textOf(element, 'task') === 'Right: it is safe');
    await until(() => element.shadowRoot.activeElement?.textContent.trim() === 'Next');
    await press('Shift', 'Enter');
    await until(() => board.cols === 5 && board.matches(':focus-within'));
    await click(cellAt(await settled(board), 0, 0));
    await until(() => textOf(element, 'task') === 'That cell could be a mine');
    expect(places(await settled(board), 'latest')).to.eql(['0,0']);
    expect(events.map(({ type, detail }) => [type, detail.message ?? detail])).to.eql([
      ['game-error', 'Position 2 is left out. It has no cell that can be proved.'],
      ['drill-answer', { index: 0, count: 2, isRight: true }],
      ['drill-answer', { index: 1, count: 2, isRight: false }],
      ['drill-end', { count: 2, right: 1 }],
    ]);
  });

  it('names each position that it cannot set, in the page’s language', async () => {
    const { element } = await drill('lang="de" positions="2x1x1/2H 3x1x1/1H"');
    await until(() => parts(element, 'error').length === 2);
    expect(parts(element, 'error').map(error => error.textContent.slice(0, 11))).to.eql(['Stellung 1 ', 'Stellung 2 ']);
    expect(textOf(element, 'error')).not.to.include('layout');
  });

  it('leaves no answer for a screen reader to find in the next exercise', async () => {
    const { element, board } = await drill('positions="3x2x2/121/HHH 4x2x2/1221/HHHH"');
    const spoken = () => board.shadowRoot.querySelector('[aria-live]').textContent;
    await click(buttonNamed(element, 'Show me'));
    await until(() => spoken().includes('1-2-1'));
    board.perform('close');
    await until(() => !spoken());
  });

  for (const height of ['auto', '660px'])
    it(`deals the same for a seed, and explains below the board, at a height of ${height}`, async () => {
      const [one, other] = [
        await drill(`technique="1-2-1" seed="a" style="height:${height}"`),
        await drill('technique="1-2-1" seed="a"'),
      ];
      expect(one.board.position).to.equal(other.board.position);
      other.element.parentElement.remove();
      one.element.scrollIntoView(false);
      await click(buttonNamed(one.element, 'Show me'));
      await until(() => said(one.board));
      const box = name => parts(one.board, name)[0].getBoundingClientRect();
      await until(
        () =>
          box('board').bottom <= box('message').top &&
          box('board').height >= 7 * 44 &&
          box('board').top >= one.board.getBoundingClientRect().top,
      );
    });

  it('reports a bad technique, and sets the usual one', async () => {
    const { element } = await drill('technique="1-3"');
    expect(textOf(element, 'error')).to.match(/^technique must be .*1-2-1.*"1-3"/);
    await until(() => textOf(element, 'task') === 'Flag a mine');
  });
});
