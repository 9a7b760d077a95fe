import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { test } from './support/fixture.js';
import { inCheckout, parlour, scratch } from './support/site.js';
import { winning } from './support/winning.js';

const withSheet = () => {
  navigator.share = async ({ text }) => { window.shared = { text, during: window.event.type }; };
};

/** A clean phone, on a Monday. */
async function phoneOf(site) {
  const player = await site.player({ before: withSheet, timezoneId: 'UTC' });
  await player.page.clock.setSystemTime('2027-03-01T12:00:00Z');
  return player;
}

/** Sends from the open sheet, and gives the lines that were sent. */
async function send(player) {
  await player.expect('Parlour · ');
  await player.press('Send');
  const { text, during } = await player.page.evaluate(() => window.shared);
  assert.equal(during, 'pointerup');
  await player.press('Close');
  return text.split('\n');
}

test('a daily goes to a friend and comes back, between two clean phones', async (site) => {
  const name = '<b>Zoë</b> %s';
  const sender = await phoneOf(site);
  await sender.visit(site.link('paint/daily'));
  await sender.press('Row 1', sender.control(/^Paint (?!white)/).first());
  await winning.paint(sender);
  await sender.expect('Your streak is 1 day.');
  const moves = 1 + JSON.parse(parlour(['solve', parlour(['new', 'paint', '--daily', '2027-03-01']), '--json'])).par;
  await sender.press('Share');
  await sender.type('Your name', name);
  const [heading, squares, link] = await send(sender);
  assert.equal(heading, 'Parlour · Quick Colour · 1 Mar');
  assert.match(squares, new RegExp(`^[🟩🟨]{${moves}} ${moves}, par ${moves - 1}$`, 'u'));

  const friend = await phoneOf(site);
  await friend.visit(link);
  await friend.expect(`${name} took ${moves}. Par is ${moves - 1}.`);
  assert.equal(await friend.page.locator('main b').count(), 0);
  assert.equal(await friend.control('Compare').count(), 0);
  await friend.reload();
  await friend.expect(`${name} took ${moves}.`);
  await winning.paint(friend);
  await friend.expect('so you win. 5 moves, equal to par. Your streak is 1 day.');
  await friend.press('Compare');
  await friend.expect('You parted at move 1.');
  await friend.press('Send Back');
  const reply = (await send(friend)).at(-1);
  await friend.visit(site.link('today'));
  await friend.expect('3 of 15 stars');

  await sender.visit(reply);
  await sender.expect(`Your friend took ${moves - 1}, and wins.`);
  await sender.press('Compare', 'Go Ahead');
  await sender.expect('Side by side');
});

test("the page has a preview picture only when the site's address is given", async () => {
  const gather = (address) => {
    const site = join(scratch(), 'site');
    execFileSync('cmake', [`-DSITE=${site}`, `-DPROGRAM=${inCheckout('build/web-objects')}`,
      `-DPAGE=${inCheckout('src/hosts/web/page')}`, '-P', inCheckout('src/hosts/web/site.cmake')],
    { env: { ...process.env, PARLOUR_SITE_URL: address }, stdio: 'pipe' });
    return { page: readFileSync(join(site, 'index.html'), 'utf8'), hasPicture: existsSync(join(site, 'preview.png')) };
  };
  const plain = gather('');
  assert.match(plain.page, /og:title[^]*og:description/);
  assert.ok(!plain.page.includes('og:image') && !plain.hasPicture);
  for (const address of ['https://example.org/games', 'https://example.org/games/', 'https://example.org/games/index.html']) {
    const { page, hasPicture } = gather(address);
    assert.ok(hasPicture && page.includes('<meta property="og:image" content="https://example.org/games/preview.png">'));
  }
  assert.throws(() => gather('example.org'), /whole address/);
});
