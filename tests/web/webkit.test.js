import { after, test } from 'node:test';
import { FileHost } from './support/site.js';
import { WebKitPlayer, WebKitTab } from './support/webkit.js';
import { codeFor, winning } from './support/winning.js';

const limit = { timeout: 300_000 };
let host;
let player;
after(() => player?.stop());

/** WebKit starts with the first test that needs it, so that a run of other tests does not wait for it. */
async function open(address) {
  host ??= await FileHost.start();
  player ??= await WebKitPlayer.start();
  await player.visit(`${host.url()}#${address}`);
}

test('WebKit loads the site, and draws the picture of the day', limit, async () => {
  await open('today');
  await player.expect('Past days');
  await open('paint/daily');
  await player.control('Row 1').waitFor();
});

for (const game of ['paint', 'colour', 'ball', 'change', 'knapsack']) {
  test(`${game} is won in WebKit`, limit, async () => {
    await open(game === 'paint' ? codeFor(game, '--par', '3') : codeFor(game));
    await player.expect(game === 'colour' ? 'Guesses: 0' : 'From a code');
    await winning[game](player);
    await player.expect('Stars: ');
  });
}

test('in WebKit a move survives a reload, and so do those after a dropped connection', limit, async (context) => {
  const tab = new WebKitTab(await FileHost.start(), codeFor('ball', '--boxes', '30'));
  context.after(() => tab.stop());
  let page = await tab.saved('Guesses: 0');
  tab.press('Box 1');
  await tab.saved('Guess: 1');
  tab.reload();
  page = await tab.saved('Guess: 1', page);

  tab.killNetworkProcess();
  tab.press('Box 2');
  page = await tab.saved('Guesses: 2', page);
  tab.press('Box 3');
  await tab.saved('Guesses: 3');
  tab.reload();
  await tab.saved('Guesses: 3', page);
});
