import assert from 'node:assert/strict';

import { laptop } from './support/browser.js';
import { test } from './support/fixture.js';
import { codeFor } from './support/winning.js';

test("a game's name opens it under way, and Back returns to the page before", async (site) => {
  const player = await site.open('today');
  await player.press('Go to Progress', 'Back');
  await player.visit(site.link('colour'));
  await player.press('Guess');
  await player.visit(site.link('knapsack'));
  await player.press('Ball 1');
  for (const words of ['Guess: 1', 'Past days', 'Played', 'Past days']) {
    await player.page.goBack();
    await player.expect(words);
  }
  await player.page.goForward();
  await player.expect('Played');
});

test('a link that is damaged says so, and its text stays text', async (site) => {
  const player = await site.open(codeFor('paint').slice(0, -3));
  await player.expect('has a typo');
  const text = '<img src=x onerror=alert(1)>%s##%';
  await player.visit(site.link(encodeURIComponent(text)));
  await player.page.waitForFunction((wanted) => document.querySelector('input').value === wanted, text);
  assert.equal(await player.page.locator('main img').count(), 0);
});

test("Share gives the system's sheet a link, during the tap", async (site) => {
  const withSheet = () => {
    navigator.share = async ({ text }) => { window.shared = { text, during: window.event.type }; };
  };
  const code = codeFor('change');
  const player = await site.open(code, { before: withSheet });
  await player.press('More', 'Codes', 'Share');
  assert.deepEqual(await player.page.evaluate(() => window.shared), { text: site.link(code), during: 'pointerup' });
});

test('a link that is pasted on the page opens its puzzle', async (site) => {
  const player = await site.open('today', { hand: 'mouse', ...laptop, permissions: ['clipboard-write'] });
  await player.page.evaluate((link) => navigator.clipboard.writeText(link), `https://example.org/#${codeFor('ball', '--boxes', '37')}`);
  await player.keys('Control+v');
  await player.expect('37 boxes');
});

test('Back first closes what the player opened, and never needs a press too many', async (site) => {
  const player = await site.open('today');
  await player.visit(site.link(codeFor('knapsack')));
  const back = () => player.page.evaluate(() => history.back());
  await player.press('More', 'Give Up', 'Yes, Give Up', 'Review', 'More');
  await back();
  await player.page.getByRole('dialog').waitFor({ state: 'detached' });
  await player.control('Timeline', 'slider').waitFor();
  await back();
  await player.expect('Revealed');
  await player.press('Review', 'Back');
  await back();
  await player.expect('Past days');
});

test("a program's output that is pasted into Check gets its verdict", async (site) => {
  const player = await site.open('class', { permissions: ['clipboard-read', 'clipboard-write'] });
  await player.page.evaluate(() => navigator.clipboard.writeText('5 too low\n3 correct\n'));
  await player.press(player.choice('Class', 'Check'), player.choice('Program for', 'Ball'), 'Paste Output');
  await player.expect('line 2 says that 3 is correct');
});
