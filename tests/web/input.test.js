import assert from 'node:assert/strict';

import { laptop } from './support/browser.js';
import { test } from './support/fixture.js';
import { codeFor } from './support/winning.js';

const focused = (player) => player.page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent);
const middleOf = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

test('a list scrolls under a finger, and nothing in it is pressed', async (site) => {
  const player = await site.open('today');
  const from = await middleOf(player.control("Play today's Knapsack"));
  const before = await player.screenshot();
  await player.swipe(from, { x: from.x, y: from.y - 500 });
  assert.ok(!(await player.screenshot()).data.equals(before.data));
  // The canvas has moved as far as the page has.
  const month = await player.page.getByText(/^\w+ \d{4}$/).textContent();
  const { x, y } = await middleOf(player.control('←'));
  await player.page.touchscreen.tap(x, y);
  await player.page.getByText(month, { exact: true }).waitFor({ state: 'detached' });
});

test('a finger drags a slider, and draws in the Studio', async (site) => {
  const player = await site.open(codeFor('colour'));
  const slider = player.control('Green', 'slider');
  const grip = await middleOf(slider);
  await player.swipe(grip, { x: 389, y: grip.y + 10 });
  assert.equal(await slider.inputValue(), '255');

  await player.visit(site.link('paint/free'));
  await player.press('More', player.choice('Mode', 'Studio'));
  await player.rest();
  const middle = await middleOf(player.control('Drawing'));
  await player.swipe({ x: middle.x + 5, y: middle.y - 20 }, { x: middle.x + 5, y: middle.y + 20 });
  await player.expect('Par: 2');
});

test('two fingers move a zoomed drawing without painting it, and a finger drags the colour picker', async (site) => {
  const player = await site.open('teach');
  await player.press('Go to Studio', 'More', player.choice('Size', '32×32'), 'Close', 'Zoom');
  await player.rest();
  const before = await player.control('Drawing').boundingBox();
  await player.swipe({ x: 250, y: 500 }, { x: 100, y: 300 }, { x: 60, y: 0 });
  await player.rest();
  const after = await player.control('Drawing').boundingBox();
  assert.ok(after.x < before.x - 100 && after.y < before.y - 100);
  await player.expect('Move: 1');

  await player.press('More', 'Add Paint');
  await player.rest();
  const code = await player.field('Colour code').inputValue();
  const middle = await middleOf(player.control('Colour picker', 'img'));
  await player.swipe(middle, { x: middle.x + 40, y: middle.y - 60 });
  assert.notEqual(await player.field('Colour code').inputValue(), code);
});

test('a thousand boxes zoom to the size of a finger, and pan', async (site) => {
  const player = await site.open(codeFor('ball', '--boxes', '1000'));
  await player.press('Zoom');
  await player.rest();
  const box = player.control('Box 1');
  const before = await box.boundingBox();
  assert.ok(before.width >= 44);
  await player.swipe({ x: 300, y: 600 }, { x: 100, y: 300 });
  await player.rest();
  const after = await box.boundingBox();
  assert.ok(after.x < before.x - 100 && after.y < before.y - 100);
  await player.press('Box 1000');
  await player.expect('Guess: 1');
});

test('a tap on a field focuses a real one, with the right soft keyboard', async (site) => {
  const player = await site.open('change/free');
  await player.press(player.field('Amount'));
  await player.keys('9', '9');
  assert.deepEqual(await player.page.evaluate(() => [document.activeElement.tagName, document.activeElement.inputMode]), ['INPUT', 'numeric']);
  await player.expect('213 ways to make change for 99¢');
});

test("the browser keeps its own shortcuts, and Parlour's have other keys", async (site) => {
  const player = await site.open('ball', { hand: 'keyboard', ...laptop });
  const taken = (key, ctrlKey = false) => player.page.evaluate((init) => !document.body.dispatchEvent(new KeyboardEvent('keydown', init)),
    { key, ctrlKey, bubbles: true, cancelable: true });
  for (const key of ['1', 'n', 'o', 's', 'r', 'l', 't', 'w', 'f', 'p', '+', '-', '0']) assert.ok(!await taken(key, true), key);
  for (const key of ['F1', 'F5', 'F11', 'F12', 'Tab']) assert.ok(!await taken(key), key);
  await player.keys('g');
  await player.expect('Largest First');
  await player.keys('?');
  await player.expect('Next game');
});

test('the focus goes both ways, and a dialog takes it', async (site) => {
  const player = await site.open(codeFor('paint'), { hand: 'reader', ...laptop });
  await player.control('Row 3, column 2').focus();
  await player.keys('ArrowRight', 'r');
  assert.match(await focused(player), /^Row 3, column 3, white.*selected/);
  assert.match(await player.message(), /^Pick a colour to paint row 3\./);

  await player.control('Column 5').focus();
  await player.keys('Enter');
  assert.match(await player.message(), /^Pick a colour to paint row 3 and column 5\./);

  await player.keys('?');
  assert.equal(await player.page.getByRole('dialog').locator(':focus').count(), 1);
  assert.equal(await player.control('Column 5').count(), 0);
});

test('the message line is one live element from screen to screen', async (site) => {
  const player = await site.open(codeFor('ball'), { hand: 'reader' });
  const line = await player.page.getByRole('status').elementHandle();
  await player.press('Back', "Play today's Knapsack");
  await player.expect('The sack holds');
  assert.match(await line.evaluate((element) => element.isConnected && element.textContent), /The sack holds/);
});

test('what a move changes is spoken, when the message stays the same', async (site) => {
  const player = await site.open(codeFor('change'), { hand: 'reader' });
  await player.expect('to go');
  const regions = await player.page.locator('[aria-live]').elementHandles();
  const heard = () => Promise.all(regions.map((region) => region.textContent()));
  const [amount] = (await player.message()).match(/\d+/);
  await player.press('Pay 1¢');
  assert.deepEqual(await heard(), ['Checks: 0', `${amount - 1}¢ to go`]);
});

test('a list that fitted for a while scrolls from where the picture shows it', async (site) => {
  const player = await site.open('settings');
  const list = player.page.locator('[data-scroller]').first();
  const resize = async (height, scrolls) => {
    await player.page.setViewportSize({ width: 390, height });
    await player.page.waitForFunction((wanted) => Boolean(document.querySelector('.scrolls')) === wanted, scrolls);
  };
  await resize(500, true);
  await player.swipe({ x: 4, y: 400 }, { x: 4, y: 150 });
  await player.rest();
  assert.ok(await list.evaluate((element) => element.scrollTop) > 100);
  await resize(2000, false);
  await resize(500, true);
  assert.equal(await list.evaluate((element) => element.scrollTop), 0);
});
