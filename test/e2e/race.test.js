import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, PHONE, useApp } from './support/app.js';
import { lose, parts, read } from './support/boards.js';
import { copiedBy, launch, linkIn, open, openDevice, shareAs, solvePegBoard, winIn } from './support/days.js';
import { openLevel } from './support/player.js';

const app = useApp();
const MONDAY = '2027-01-04T08:00Z';
const NAME = '<b>Ana</b>';

async function challenge() {
  const sender = await openDevice(app, MONDAY, 'daily');
  await winIn(sender, 100);
  const text = await shareAs(sender, NAME);
  return { sender, text, route: linkIn(text).split('#/')[1] };
}

const sendBack = page => copiedBy(page, () => button(page, 'Send it back').click());

test('a daily is raced by a friend for whom it is still Sunday, and the answer comes back', async () => {
  const { sender, text, route } = await challenge();
  assert.match(
    text,
    /^Flagstone · Daily mines · 4 Jan 2027 · Easy\n1:4\d · \d+% \w+ par · No needless guess, no help\nRace me on the same board:\nhttp\S{50,300}$/,
  );
  const friend = await openDevice(app, MONDAY, route, { ...PHONE, timezoneId: 'Pacific/Honolulu' });
  await friend.getByText(/<b>Ana<\/b>. took 1:4\d\./).waitFor();
  const [before, { layout }] = [await parts(friend, 'board').boundingBox(), await read(friend, 'record')];
  assert.deepEqual(layout, (await read(sender, 'record')).layout);
  await parts(friend, 'start').tap();
  await friend.getByRole('progressbar', { name: NAME }).waitFor();
  const [mine, theirs] = await friend.getByRole('progressbar').evaluateAll(bars => bars.map(bar => bar.value));
  assert.ok(mine > 0 && Math.abs(mine - theirs) < 0.01, `Both have made only the first move: ${mine}, ${theirs}`);
  assert.deepEqual(await parts(friend, 'board').boundingBox(), before);

  await friend.clock.fastForward(30_000);
  await open(
    friend,
    [...Array(120).keys()].filter(cell => !layout.mined.includes(cell)),
  );
  await friend.getByText(/You won the race by 1:[01]\d/).waitFor();
  const answer = await sendBack(friend);
  assert.match(answer, /\nI won the race by 1:[01]\d/);
  await launch(sender, linkIn(answer));
  await sender.getByRole('heading', { name: /^Your friend won the race by 1:[01]\d/ }).waitFor();
  const elsewhere = await openDevice(app, MONDAY, linkIn(answer).split('#/')[1]);
  await elsewhere.getByRole('heading', { name: /^Your friend won the race by 1:[01]\d/ }).waitFor();
  await launch(sender, linkIn(text));
  await sender.getByText('This is your own link.').waitFor();
  assert.match(await shareAs(friend, 'Bo'), /\nRace me on the same board:\n/);
  await launch(friend, `${app.site.url}#/home`, '2027-01-04T20:00Z');
  await friend.getByText('1 day in a row.').waitFor();
});

test('today’s daily stays the daily in a race, and a loss or a cut link is said', async () => {
  const { sender, route } = await challenge();
  const friend = await openDevice(app, MONDAY, route.slice(0, -9));
  await friend.getByText('It was cut short or changed on the way.').waitFor();
  await launch(friend, `${app.site.url}#/${route}`);
  await parts(friend, 'start').click();
  assert.equal((await read(friend, 'record')).daily, '2027-01-04');
  await lose(friend);
  await friend.getByText(/Ana.* won the race\.$/).waitFor();
  const answer = await sendBack(friend);
  assert.match(answer, /\nLost after 0:\d\d\nYou won the race\.\n/);
  await launch(sender, linkIn(answer));
  await sender.getByRole('heading', { name: 'You won the race.' }).waitFor();
  await goTo(friend, 'History');
  await friend.getByText('3 more unaided wins will show your form.').waitFor();
  assert.doesNotMatch(await friend.getByRole('main').innerText(), /1:4\d/);
});

test('pegs can be raced too', async () => {
  const sender = await openDevice(app, MONDAY, 'daily/pegs');
  await solvePegBoard(sender);
  const text = await shareAs(sender, 'Bo');
  assert.match(text, /\n★★★ · 0:0\d\n/);
  const friend = await openDevice(app, '2027-01-06T08:00Z', linkIn(text).split('#/')[1]);
  await friend.getByText(/Bo. took 0:0/).waitFor();
  await solvePegBoard(friend);
  await eventually(async () => /race/.test(await friend.locator('.race-result').innerText()));
});

test('a level that both have solved before is raced afresh', async () => {
  const [sender, friend] = [await openDevice(app, MONDAY, 'pegs'), await openDevice(app, MONDAY, 'pegs')];
  for (const page of [sender, friend]) {
    await openLevel(page, 'Trail', 2);
    await solvePegBoard(page);
    await page.locator('.result .score').waitFor();
  }
  await launch(friend, linkIn(await shareAs(sender, 'Bo')));
  await friend.getByText(/Bo. took 0:0/).waitFor();
});
