import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { laptop } from './support/browser.js';
import { test } from './support/fixture.js';
import { inCheckout, parlour } from './support/site.js';
import { targetOf } from './support/winning.js';

/** Red on the left and blue on the right, three times as wide as it is high. */
async function photo(player, type) {
  return Buffer.from(await player.page.evaluate(async (wanted) => {
    const context = new OffscreenCanvas(301, 101).getContext('2d');
    for (const [colour, left] of [['#d02020', 0], ['#4050d8', 150]]) {
      context.fillStyle = colour;
      context.fillRect(left, 0, 301, 101);
    }
    return [...new Uint8Array(await (await context.canvas.convertToBlob({ type: wanted })).arrayBuffer())];
  }, type));
}

async function played(player) {
  await player.expect('Make it a puzzle');
  await player.press(player.choice('Colours', 'Classic'));
  await player.rest();
  await player.press('Play');
  await player.page.getByRole('dialog').waitFor({ state: 'detached' });
  return targetOf(player);
}

test('a picture opens by picker, drop or paste, as the puzzle that the desktop makes of it', async (site) => {
  const player = await site.open('teach', { hand: 'mouse', ...laptop });
  const level = inCheckout('targets/04-poppy.png');
  await player.pick('Go to Open a picture', level);
  assert.equal(await played(player), parlour(['import', level, '--palette', 'classic']));

  await player.give('drop', 'flag.txt', '\uFEFFRRB\r\nGGY\r\n');
  assert.equal(await played(player), 'RRB\nGGY');

  for (const type of ['jpeg', 'webp']) {
    const bytes = await photo(player, `image/${type}`);
    await player.give('paste', `photo.${type}`, bytes);
    assert.equal(await played(player), parlour(['import', '-', '--palette', 'classic'], bytes));
  }
});

test('art keeps its own colours and its transparency, through the Studio and a download', async (site) => {
  const player = await site.open('paint');
  const level = inCheckout('targets/astronaut.png');
  await player.give('drop', 'astronaut.png', readFileSync(level));
  await player.expect('counting the transparent ground');
  await player.press('Edit in Studio', 'More', 'Add Paint', 'Add It', 'More', 'Export');
  const { path } = await player.download('Download');
  const own = (file) => parlour(['import', '-'], readFileSync(file));
  assert.equal(own(path), own(level));
});

test('a picture that is cut short, or too large, is refused with its cause', async (site) => {
  const player = await site.open('paint');
  for (const type of ['png', 'jpeg', 'webp']) {
    const bytes = await photo(player, `image/${type}`);
    await player.give('drop', `half.${type}`, bytes.subarray(0, bytes.length * 0.8));
    await player.expect(`half.${type}`);
    await player.expect(/damaged|cut short/);
  }
  const huge = await photo(player, 'image/png');
  for (const offset of [16, 20]) huge.writeUInt32BE(15_000, offset);
  await player.give('drop', 'huge.png', huge);
  await player.expect('megapixels');
});

test('an export downloads, under any name, and opens on the desktop', async (site) => {
  const player = await site.open('paint/free');
  await player.press('More', player.choice('Mode', 'Studio'), 'Row 2', 'More', 'Export');
  await player.type('File name', '猫 100%.png');
  const { name, path } = await player.download('Download');
  assert.equal(name, '猫 100%.png');
  assert.match(parlour(['import', '-'], readFileSync(path)), /^W{8}\nR{8}\nW/);
});

test('the page answers while a large board is being solved', async (site) => {
  const player = await site.open('paint', { hand: 'mouse', ...laptop });
  const noise = (row) => Array.from({ length: 20 }, (_, column) => 'RGBYOP'[(row * row * 7 + column ** 3 + row * column) % 6]).join('');
  await player.give('drop', 'noise.txt', Array.from({ length: 20 }, (_, row) => noise(row)).join('\n'));
  // The desktop's tests expect the same.
  await player.expect('Par: from 94 to 111');
  await player.press('Play', 'Row 1', 'Paint red');
  await player.expect('Move: 1');
  await player.press(/^Stop/);
  await player.expect('Best known');
});
