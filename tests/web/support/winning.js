// How to win each game from what the page says, with the desktop's program to find the answers.

import assert from 'node:assert/strict';

import { parlour } from './site.js';

const numbersIn = (text) => text.match(/\d+/g).map(Number);
const ask = (args, input) => JSON.parse(parlour([...args.map(String), '--json'], input));
const paints = { R: 'red', B: 'blue', G: 'green', Y: 'yellow', O: 'orange', P: 'purple', W: 'white' };
const focusedName = (player) => player.page.evaluate(() => document.activeElement.getAttribute('aria-label'));

/** Takes a board's cursor there with the arrow keys. A place is a box's number, or a row and a column. */
async function steer(player, board, place) {
  await player.tabTo(player.control(board, 'group'));
  const arrows = [['ArrowUp', 'ArrowDown'], ['ArrowLeft', 'ArrowRight']].slice(-place.length);
  const from = numbersIn(await focusedName(player));
  for (const [axis, [back, on]] of arrows.entries()) {
    const steps = place[axis] - from[axis];
    await player.keys(...new Array(Math.abs(steps)).fill(steps < 0 ? back : on));
  }
}

/** The target as a text grid. */
export async function targetOf(player) {
  await player.control('Row 1, column 1').waitFor();
  const rows = [];
  for (const name of await player.namesOf(/^Row \d+, column/)) {
    const [row] = numbersIn(name);
    rows[row - 1] = (rows[row - 1] ?? '') + name.split(' ').at(-1)[0].toUpperCase();
  }
  return rows.join('\n');
}

async function paint(player) {
  for (const { colour, row, column, cell } of ask(['solve', '-'], await targetOf(player)).moves) {
    if (player.hand === 'keyboard') {
      for (const [key, place] of [['r', row && [row, 1]], ['c', column && [1, column]], ['Space', cell]]) {
        if (!place) continue;
        await steer(player, 'Board', place);
        await player.keys(key);
      }
    } else {
      await player.press(...[row && `Row ${row}`, column && `Column ${column}`, cell && `Row ${cell[0]}, column ${cell[1]}`].filter(Boolean));
    }
    await player.press(`Paint ${paints[colour]}`);
  }
}

/** The colours of the canvas's corner, which is the secret, and of the ring. */
export async function coloursOn(player) {
  const box = await player.control('Canvas', 'img').boundingBox();
  const { data, width } = await player.screenshot();
  const scale = width / player.page.viewportSize().width;
  const at = (across) => {
    const start = 4 * (Math.round((box.y + box.height / 2) * scale) * width + Math.round((box.x + box.width * across) * scale));
    return [...data.subarray(start, start + 3)];
  };
  return { secret: at(0.05), ring: at(0.3) };
}

async function slide(player, name, wanted) {
  const slider = player.control(name, 'slider');
  if (player.hand === 'reader') return slider.fill(String(wanted));
  if (player.hand === 'keyboard') {
    await player.tabTo(slider);
    return player.keys('Home', ...new Array(wanted >> 4).fill('PageUp'), ...new Array(wanted & 15).fill('ArrowRight'));
  }
  const { width, height } = await slider.boundingBox();
  for (let low = 0, high = width; Math.abs(await slider.inputValue() - wanted) > 1;) {
    assert.ok(high - low > 0.5, `${name} never comes near ${wanted}`);
    const x = (low + high) / 2;
    await slider[player.hand === 'touch' ? 'tap' : 'click']({ position: { x, y: height / 2 } });
    if (await slider.inputValue() < wanted) low = x;
    else high = x;
  }
  return undefined;
}

async function colour(player) {
  const { secret } = await coloursOn(player);
  for (const [index, name] of ['Red', 'Green', 'Blue'].entries()) await slide(player, name, secret[index]);
  await player.press('Guess');
}

async function ball(player) {
  await player.control('Box 1').waitFor();
  for (let closed; (closed = await player.namesOf(/^Box \d+, closed/)).length > 0;) {
    const [box] = numbersIn(closed[closed.length >> 1]);
    if (player.hand === 'keyboard') {
      await steer(player, 'Boxes in play', [box]);
      await player.keys('Space');
    } else {
      await player.press(`Box ${box}`);
    }
    assert.equal(await player.control(`Box ${box}, closed`).count(), 0);
  }
}

async function change(player) {
  await player.expect('Pay exactly');
  const [amount] = numbersIn(await player.message());
  const coins = (await player.namesOf(/^Pay \d/)).flatMap(numbersIn);
  const { fewest } = ask(['change', amount, '--coins', coins, '--fewest']);
  await player.press(...fewest.map((coin) => `Pay ${coin}¢`), 'Check');
}

async function knapsack(player) {
  await player.expect('The sack holds');
  const [capacity] = numbersIn(await player.message());
  const balls = (await player.namesOf(/^Ball \d+,/)).map(numbersIn);
  const { items } = ask(['knapsack', '--capacity', capacity, '--values', balls.map(([, value]) => value),
    '--weights', balls.map(([, , weight = 1]) => weight)]);
  await player.press(...items.map((item) => `Ball ${item}`), 'Check');
}

export const winning = { paint, colour, ball, change, knapsack };

export const codeFor = (game, ...options) => parlour(['new', game, '--seed', 'class-3b', ...options]);
