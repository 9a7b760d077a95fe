import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { test } from './support/fixture.js';
import { inCheckout, parlour, scratch } from './support/site.js';
import { codeFor, winning } from './support/winning.js';

const boxes = codeFor('ball', '--boxes', '100');

/** Every game in a database, as the desktop's program lists them. */
function gamesIn(file) {
  const folder = scratch();
  copyFileSync(file, join(folder, 'parlour.db'));
  const { in_progress: playing, finished } = JSON.parse(parlour(['stats', '--json', '--data-dir', folder]));
  return [...playing, ...finished].filter(({ moves }) => moves > 0);
}

async function backUp(site, player) {
  await player.visit(site.link('settings'));
  return gamesIn((await player.download('Back Up')).path);
}

test('a move survives a reload, a closed tab and a killed browser', async (site) => {
  const profile = scratch();
  let player = await site.installed(profile);
  await player.visit(site.link(boxes));
  await player.press('Box 1');
  await player.saved('Guess: 1');
  await player.reload();
  await player.expect('Guess: 1');

  await player.press('Box 2');
  await player.saved('Guesses: 2');
  await player.page.close();
  player = await site.tabIn(player.page.context(), 'touch');
  await player.visit(site.link('ball'));
  await player.expect('Guesses: 2');

  const devTools = await player.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  await player.press('Box 3');
  await player.saved('Guesses: 3');
  const gone = new Promise((resolve) => void player.page.context().on('close', resolve));
  // The browser leads a process group, which has all its helpers.
  process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await gone;
  player = await site.installed(profile);
  await player.visit(site.link('games'));
  await player.press('Play Where Is the Ball?');
  await player.expect('Guesses: 3');
});

test('two tabs keep all their games, and both lines of one that they share', async (site) => {
  const one = await site.open(boxes, { hand: 'mouse' });
  await one.press('Box 1');
  await one.saved('Guess: 1');
  const two = await site.tabIn(one.page.context(), 'mouse');
  await two.visit(site.link(boxes));
  await two.press('Box 100');
  await one.press('Box 2', 'Box 3');
  await two.visit(site.link(codeFor('knapsack')));
  await one.visit(site.link(codeFor('change')));
  await Promise.all([winning.change(one), winning.knapsack(two)]);
  await Promise.all([one.saved('Stars: 3'), two.saved('Stars: 3')]);
  await two.page.close();
  await one.reload();
  assert.deepEqual((await backUp(site, one)).map(({ game, outcome, moves }) => `${game} ${outcome === 'won' ? outcome : moves}`).sort(),
    ['ball 2', 'ball 3', 'change won', 'knapsack won']);
});

test('a tab that comes to the front catches up, and an older tab opens a daily where it was left', async (site) => {
  const daily = "Play today's Where Is the Ball?";
  const older = await site.open('today', { hand: 'mouse' });
  const newer = await site.tabIn(older.page.context(), 'mouse');
  await newer.visit(site.link('today'));
  await newer.press(daily, 'Box 1');
  await newer.saved('Go higher than 1');
  await older.press(daily);
  await older.expect('Go higher than 1');

  await newer.visit(site.link(boxes));
  await newer.press('Box 1');
  await newer.saved('Guess: 1');
  await older.visit(site.link(boxes));
  await older.press('Box 2');
  await older.saved('Guesses: 2');
  // Playwright keeps every tab in focus, so the browser sends no such event by itself.
  await newer.page.evaluate(() => dispatchEvent(new Event('focus')));
  await newer.expect('Guesses: 2');
});

test('with storage refused, play goes on with the mark, and Back Up still works', async (site) => {
  const profile = scratch();
  const blocked = 2;
  mkdirSync(join(profile, 'Default'));
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify({ profile: { default_content_setting_values: { cookies: blocked } } }));
  const player = await site.installed(profile);
  await player.visit(site.link(boxes));
  await player.expect('this browser refuses to store them');
  await player.control('Not saved').waitFor();
  await winning.ball(player);
  assert.deepEqual((await backUp(site, player)).map(({ outcome }) => outcome), ['won']);
});

test('with storage full, the mark shows until there is room, and no move is lost', async (site) => {
  const player = await site.installed(scratch());
  const devTools = await player.page.context().newCDPSession(player.page);
  const allow = (quotaSize) => devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.host.url()).origin, quotaSize });
  await allow(1000);
  await player.visit(site.link(boxes));
  await player.press('Box 1', 'Box 2');
  await player.expect('storage is full');
  await player.visit(site.link('settings'));
  await player.pick('Restore', inCheckout('tests/released/0.2.0/backup.db'));
  await player.expect('The backup is not stored');
  await player.visit(site.link(boxes));
  await allow(undefined);
  await player.control('Not saved').waitFor({ state: 'detached' });
  await player.reload();
  await player.expect('Guesses: 2');
});

test("a desktop's progress is restored beside the browser's, and goes back whole", async (site) => {
  const desktop = inCheckout('tests/released/0.1.0/parlour.db');
  const player = await site.open(boxes);
  await player.press('Box 1');
  await player.visit(site.link('settings'));
  await player.pick('Restore', { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Milk, eggs') });
  await player.expect('not a whole Parlour backup');
  await player.pick('Restore', desktop);
  await player.expect('All that was here is kept');
  await player.reload();
  const lines = (games) => games.map((game) => JSON.stringify(game)).sort();
  const merged = await backUp(site, player);
  assert.deepEqual(lines(merged.filter(({ code }) => code !== boxes)), lines(gamesIn(desktop)));
  await player.visit(site.link('ball'));
  await player.expect('Guess: 1');
});

test("what 0.2.0 left in a browser's storage opens whole", async (site) => {
  const released = (name) => inCheckout(`tests/released/0.2.0/${name}`);
  const player = await site.player();
  // This is a page of the site's origin on which Parlour does not run.
  await player.page.goto(`${site.host.url()}parlour.svg`);
  await player.page.evaluate(async (entries) => {
    const request = indexedDB.open('parlour', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('files');
      for (const { key, value, base64 } of entries) store.put(value ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), key);
    };
    await new Promise((resolve) => { request.onsuccess = resolve; });
    request.result.close();
  }, JSON.parse(readFileSync(released('browser-storage.json'), 'utf8')));

  assert.deepEqual(await backUp(site, player), gamesIn(released('browser-backup.db')));
  await player.visit(site.link('ball'));
  await player.expect('Go higher than 50');
  await player.visit(site.link('class'));
  await player.expect('3 of 5 solved');
  assert.equal(readFileSync((await player.download('Hand In')).path, 'utf8'), readFileSync(released('hand-in-browser.txt'), 'utf8'));
});
