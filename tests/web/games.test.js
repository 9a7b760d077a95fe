import assert from 'node:assert/strict';

import { laptop } from './support/browser.js';
import { test } from './support/fixture.js';
import { parlour } from './support/site.js';
import { codeFor, coloursOn, winning } from './support/winning.js';

const codes = Object.keys(winning).map((game) => [game, codeFor(game, ...(game === 'paint' ? ['--par', '4'] : []))]);

for (const [hand, options, where] of [['mouse'], ['keyboard'], ['touch'], ['reader'], ['keyboard', laptop, ', on a laptop']]) {
  test(`every game is won by ${hand}${where ?? ''}, and reviewed`, async (site) => {
    const player = await site.player({ hand, ...options });
    for (const [game, code] of codes) {
      await player.visit(site.link(code));
      await winning[game](player);
      await player.expect('Stars: 3');
      await player.press('Review');
      await player.control('Timeline', 'slider').waitFor();
    }
  });
}

test('the daily puzzles and a seed are the same as on the desktop', async (site) => {
  const player = await site.player({ hand: 'mouse', ...laptop, permissions: ['clipboard-read'], timezoneId: 'Pacific/Auckland' });
  // It is already the 1st there.
  await player.page.clock.setSystemTime('2027-02-28T18:00:00Z');
  const copiedLink = async () => {
    await player.page.getByRole('status').filter({ hasText: /./ }).waitFor({ state: 'attached' });
    await player.keys('Control+c');
    return player.page.evaluate(() => navigator.clipboard.readText());
  };
  await player.visit(site.link('today'));
  const dailies = await player.namesOf(/^Play /);
  await player.press(dailies[0], 'Skip');
  for (const [index, [game]] of codes.entries()) {
    if (index > 0) await player.press('Go to Today', dailies[index]);
    await player.expect('Daily, 1 Mar');
    assert.equal(await copiedLink(), site.link(parlour(['new', game, '--daily', '2027-03-01'])));
  }
  await player.press('Go to Teach and make', 'Go to Codes and seeds');
  await player.type('Seed', 'Żółw 3b');
  await player.keys('Enter');
  await player.expect('Seed Żółw 3b');
  assert.equal(await copiedLink(), site.link(parlour(['new', 'paint', '--seed', 'Żółw 3b'])));
});

for (const deviceScaleFactor of [1, 2.625]) {
  test(`at a pixel ratio of ${deviceScaleFactor}, the canvas is sharp and the ring is its RGB values`, async (site) => {
    const player = await site.open(codeFor('colour'), { deviceScaleFactor });
    await player.type('Hex', '#0180fe');
    assert.deepEqual((await coloursOn(player)).ring, [1, 128, 254]);
    assert.equal(await player.page.locator('canvas').evaluate(({ width }) => width), Math.round(390 * deviceScaleFactor));
  });
}

test('at rest, no frame is drawn or asked for', async (site) => {
  const countFrames = () => {
    window.work = 0;
    for (const [owner, name] of [[WebGL2RenderingContext.prototype, 'clear'], [window, 'requestAnimationFrame']]) {
      const real = owner[name];
      owner[name] = function counted(...args) {
        ++window.work;
        return real.apply(this, args);
      };
    }
  };
  const player = await site.open(codeFor('colour'), { before: countFrames });
  const work = () => player.page.evaluate(() => window.work);
  await player.press('Guess', player.field('Hex'));
  await player.rest();
  await player.page.waitForTimeout(1000);
  const before = await work();
  await player.page.waitForTimeout(2000);
  assert.ok(before > 0);
  assert.equal(await work(), before);
});

test('a finger swipes a row and a column, and a well paints them, with a sound', async (site) => {
  const countSounds = () => {
    window.sounds = 0;
    const real = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function counted() {
      ++window.sounds;
      real.call(this);
    };
  };
  const player = await site.open(codeFor('paint'), { before: countSounds });
  const middleOf = async (name) => {
    const { x, y, width, height } = await player.control(name).first().boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await player.swipe(await middleOf('Row 3, column 2'), await middleOf('Row 3, column 7'));
  await player.swipe(await middleOf('Row 9, column 4'), await middleOf('Row 5, column 4'));
  assert.match(await player.message(), /^Pick a colour to paint row 3 and column 4\./);
  const [well] = await player.namesOf(/^Paint /);
  await player.press(well);
  await player.expect('Move: 1');
  assert.equal((await player.namesOf(new RegExp(`^Row \\d+, column \\d+, ${well.slice('Paint '.length)}`))).length, 8 + 12 - 1);
  assert.equal(await player.page.evaluate(() => window.sounds), 1);
});

test('the picture comes back after the browser takes the graphics away', async (site) => {
  const player = await site.open(codeFor('colour'));
  const before = await coloursOn(player);
  await player.page.locator('canvas').evaluate(async (canvas) => {
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([event('webglcontextlost'), context.loseContext()]);
    await Promise.all([event('webglcontextrestored'), context.restoreContext()]);
  });
  assert.deepEqual(await coloursOn(player), before);
  player.faults = player.faults.filter((fault) => !fault.includes('CONTEXT_LOST'));
});
