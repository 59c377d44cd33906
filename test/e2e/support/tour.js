import { formatProgress } from '../../../src/app/travel/code.ts';
import { threeYears } from '../../support/progress.js';
import { ONE_TWO_ONE, screenshotFile } from '../../support/screenshots.js';
import { button, goTo, stored } from './app.js';
import { begin, board, lose, parts, read } from './boards.js';
import { playedHistory } from './history.js';
import {
  choose,
  chooseLevel,
  fillStorage,
  flipAll,
  link,
  openLevel,
  storageThatFills,
  unfoldSettings,
  visit,
} from './player.js';
import { solvePuzzle } from './puzzles.js';
import { solvePegs } from '../../../src/pegs/solver/solve.ts';

const HISTORY = playedHistory();

export async function openWithHistory(app, settings, options) {
  const context = await app.context(options);
  await context.addInitScript(storageThatFills);
  const page = await app.open('settings', { context });
  await stored(page, {
    ...HISTORY,
    settings: { format: 1, values: { grade: 'any', racing: true, timePrecision: 3, ...settings } },
  });
  await visit(page, 'home');
  await page.reload();
  return page;
}

/** Opens every clear cell of a begun game, with one real pause. */
export const winAtOnce = page =>
  board(page).evaluate(async element => {
    const { mined, width, height } = element.record.layout;
    await new Promise(requestAnimationFrame);
    const clear = [...Array(width * height).keys()].filter(cell => !mined.includes(cell));
    await Promise.all(clear.map(cell => element.reveal(cell % width, Math.floor(cell / width))));
  });

/** Goes through every screen, dialog and state of a game, and calls `look` with the name of each. */
export async function tour(page, look) {
  const step = async (name, ready, ...acts) => {
    for (const act of acts) await act();
    await ready.first().waitFor();
    await page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
    await look(name);
  };
  const route = hash => () => visit(page, hash);
  const key = name => () => page.keyboard.press(name);
  const press = name => () => button(page, name).click();
  const menu = item => () => choose(page, item);
  const tab = name => () => goTo(page, name);
  const title = () => page.locator('.choice').click();
  const unfold = name => () => page.getByText(name, { exact: true }).click();
  const [escape, dialog, text] = [key('Escape'), name => page.getByRole('dialog', { name }), page.getByText.bind(page)];

  await step('Home', page.locator('.week'));
  await step('a ready board', parts(page, 'cell'), () => page.getByRole('button', { name: /^Intermediate/ }).click());
  await step('a hint', parts(page, 'clue'), () => begin(page), key('h'));
  await step('its reason', page.locator('.letter, .label'), key('h'));
  await step('odds', parts(page, 'odds'), escape, key('o'));
  await step('a pause', button(page, 'Resume game'), key('p'));
  await step('a loss', button(page, 'Show why'), key('p'), () => lose(page));
  await step('a closed result', button(page, 'Result'), escape);
  await step(
    'a win',
    page.locator('.pause b').getByText(/\d\ss/),
    key('r'),
    () => begin(page),
    () => winAtOnce(page),
    () => text('New best').waitFor(),
  );
  await step('an invitation', dialog('Race a friend'), press('Share'));
  await page.keyboard.press('Escape');
  await step(
    'Expert',
    parts(page, 'open'),
    () => chooseLevel(page, 'Expert'),
    () => begin(page),
  );
  await step('More', dialog('More'), press('More'));
  await step('the rules', dialog('How to play'), press('How to play'));
  await step('levels', dialog('Choose a board'), escape, title);
  await step('a bad size', text('must be a whole number'), () => page.getByLabel('Rows').fill('0'), press('Play'));
  await step('grades', dialog('Harder or easier'), () =>
    page.getByRole('button', { name: /^Harder or easier/ }).click(),
  );
  await step('Open', dialog('Open a link or file'), escape, menu('Open a link or file'));
  await step('Save', dialog('Save as a file'), escape, menu('Save as a file'));
  await step('Undo new game', button(page, 'Undo new game'), escape, key('r'));
  await step(
    'a long notice',
    text('Storage is full.'),
    () => fillStorage(page),
    () => board(page).evaluate(element => element.flag(0, 0)),
  );
  await fillStorage(page, false);
  await step('a shared board', text('waiting in History'), route(link('..*./..../*...', 0, { timeToBeatMs: 61_000 })));
  const rival = { name: 'Wilhelmina-Maude', pace: Array(20).fill(99) };
  const race = link('..*./..../.*..', 0, { timeToBeatMs: 62_000, rival });
  await step('a race', text('Beat it!'), route(race));
  await step('its paces', page.locator('race-bar progress'), () => parts(page, 'start').click());
  await step('its result', text('won the race by'), () => winAtOnce(page));
  await step('its answer', text('the one that counts'), route(race));
  await step('progress to send', page.locator('svg.qr'), route('progress'));
  await step('progress to add', button(page, 'Add it'), route(`progress/${await formatProgress(threeYears())}`));
  await step(
    'a lost daily',
    button(page, 'Show why'),
    route('daily'),
    () => button(page, 'Daily').waitFor(),
    () => parts(page, 'start').click(),
    () => lose(page),
  );

  await step('pegs', parts(page, 'peg'), route('pegs'));
  await step('the level map', page.locator('.levels'), title, press('Tally'));
  await page.keyboard.press('Escape');
  const { order } = solvePegs(await openLevel(page, 'Trail', 10));
  await step('a peg level', parts(page, 'legal'));
  await step('the pencil', text('Drag from a peg'), press('Pencil'));
  await step(
    'moves',
    parts(page, 'thumbnail'),
    press('Pencil'),
    () => flipAll(page, order.slice(0, 1)),
    press('Moves'),
  );
  await step('Home with games to go on with', page.locator('.continue'), escape, route('home'));
  await step(
    'a peg win',
    text('You won'),
    route('pegs'),
    () => parts(page, 'peg').first().waitFor(),
    () => flipAll(page, order.slice(1)),
  );
  await step('a peg review', button(page, 'Next move'), route(`review/${(await read(page, 'record')).id}`));

  await step('a chapter', page.locator('.levels'), route('puzzles/hex'));
  await step('a puzzle', parts(page, 'open'), press('Puzzle 30, not solved'));
  await step('What if', text('A tap tries'), press('What if'));
  await step('the end of a chapter', text('reached the end'), () => solvePuzzle(page));

  await step('History', page.locator('.games a .stones:visible'), tab('History'));
  await step('charts', text('Spread of times'), press('Beginner · No guess'));
  await step('a deletion', button(page, 'Undo'), () =>
    page
      .getByRole('button', { name: /^Delete/ })
      .last()
      .click(),
  );
  await step('a review', page.locator('.figures'), route('review/expert-6'));
  await step(
    'its measures',
    dialog('All measures'),
    () =>
      text(/^\d+%$/)
        .first()
        .waitFor(),
    press('All measures'),
  );
  await step('its More', dialog('More'), escape, press('More'));
  await step('its proof', parts(page, 'message'), escape, press('Show why'));
  await step('its speed', page.locator('.losses a b', { hasText: /\d/ }), escape, press('Speed'));
  await step('a timed drill', button(page, 'Show me'), press('Safety'), route('learn/timed/1-2'), press('Start'));
  await step('a conflict', parts(page, 'conflict'), route('analyse/4x2x2/14HH/HHHH'));
  await step('the analysis board’s sizes', dialog('Size, mines'), press('Size, mines'));
  await step('a screenshot to choose', button(page, 'Choose a screenshot'), escape, route('picture'));
  await step('its reading', text('the numbers fit'), async () =>
    page.locator('[type=file]').setInputFiles(await screenshotFile(page, ONE_TWO_ONE)),
  );
  await step('its count of mines', dialog('Mines'), () => page.locator('.deck .tile').first().click());
  await step('its safe cell', text('Safe: row'), escape, press('Is there a safe cell?'));
  await step('its frame', button(page, 'Read it'), escape, press('Move the frame'));
  await step('the calendar', page.locator('.days a'), route('calendar'));
  await step('Learn', text('costs you the most'), route('learn'));
  await step('a mistake', button(page, 'Dismiss'), route('learn/mistakes'));
  await step('an example', text('Example, 1 of'), route('learn/1-2-2-1'));
  await step('a drill', button(page, 'Show me'), press('Skip to drills'));
  await step('its answer', parts(page, 'message'), press('Show me'));
  await step('the tutorial', text('Step 1 of 5'), route('learn/tutorial'));
  await step('a peg lesson', text('Leave no dead end'), route('learn/dead-end'));
  await step('a peg hint', button(page, 'Why?'), press('Show me'));
  await step(
    'Settings',
    page.getByLabel('Digit 8'),
    tab('Settings'),
    () => unfoldSettings(page),
    unfold('Change keys'),
    unfold('Change colours'),
  );
  await step('a clash of keys', text('is already the key'), press('Chord: C'), key('f'));
  await step('Embed', page.locator('pre'), escape, route('embed'));
  await step(
    'the disguise',
    page.locator('.document'),
    () => page.getByRole('heading', { level: 1 }).click(),
    key('x'),
    key('q'),
  );
}
