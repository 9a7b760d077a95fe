import assert from 'node:assert/strict';
import { test } from './support/fixture.js';
import { parlour } from './support/site.js';
import { codeFor, coloursOn, targetOf, winning } from './support/winning.js';

const boxes = codeFor('ball', '--boxes', '30');

test('a worker that will not start leaves a message, and Try Again goes on', async (site) => {
  const player = await site.open('today', {
    before: () => {
      const post = Worker.prototype.postMessage;
      window.refusesWorkers = true;
      Worker.prototype.postMessage = function postUnlessRefused(message) {
        if (message.role === 'jobs' && window.refusesWorkers) this.dispatchEvent(new ErrorEvent('error'));
        else post.call(this, message);
      };
    },
  });
  await player.visit(site.link(codeFor('knapsack')));
  await player.expect('would not start a worker');
  await player.page.evaluate(() => { window.refusesWorkers = false; });
  await player.press('Try Again');
  await winning.knapsack(player);
  await player.expect('Stars: 3');
});

test("it plays under a policy that allows only the site's own workers, and says so if none is allowed", async (site) => {
  site.host.headers = { 'Content-Security-Policy': "worker-src 'self'" };
  const player = await site.open(codeFor('knapsack'));
  await winning.knapsack(player);
  await player.saved('Stars: 3');
  player.faults.length = 0;

  site.host.headers = { 'Content-Security-Policy': "worker-src 'none'" };
  const refused = await site.player();
  await refused.page.goto(site.host.url());
  await refused.page.getByText('Parlour needs Web Workers').waitFor();
  refused.faults.length = 0;
});

test('graphics that are lost and never given back are replaced', async (site) => {
  const player = await site.open(codeFor('colour', '--secret', '#3366cc'));
  await player.page.evaluate(() => {
    window.first = document.querySelector('canvas');
    window.first.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  });
  await player.page.waitForFunction(() => !window.first.isConnected);
  assert.deepEqual((await coloursOn(player)).secret, [0x33, 0x66, 0xCC]);
  player.faults = player.faults.filter((fault) => !fault.includes('CONTEXT_LOST'));
});

test('a refusal to change the address stops nothing, and the address catches up', async (site) => {
  const player = await site.open('today');
  await player.page.evaluate(() => {
    history.pushState = history.replaceState = () => { throw new DOMException('Too many', 'SecurityError'); };
  });
  await player.press('Go to Games', 'Play Knapsack');
  await player.control('Check').waitFor();
  await player.page.evaluate(() => delete history.pushState && delete history.replaceState);
  await player.page.waitForFunction(() => location.hash === '#knapsack');
});

test('moves that IndexedDB drops are kept through the reload that mends it', async (site) => {
  const player = await site.open(boxes);
  await player.press('Box 1');
  await player.saved('Guess: 1');
  for (const worker of player.page.workers()) {
    await worker.evaluate(() => {
      IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => { throw new DOMException('Connection lost', 'UnknownError'); };
    });
  }
  await Promise.all([player.page.waitForEvent('load'), player.press('Box 2')]);
  await player.expect('Guesses: 2');
  assert.deepEqual(await player.page.evaluate(() => Object.keys(localStorage)), []);
  await player.reload();
  await player.expect('Guesses: 2');
});

test('a browser that may erase the saves says so after a win, and Settings agrees', async (site) => {
  const player = await site.open(boxes, { before: () => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }) });
  await winning.ball(player);
  await player.visit(site.link('today'));
  await player.expect('erases your progress if you stay away for a week');
  assert.match((await player.download('Back Up')).name, /\.db$/);
  await player.expect('Parlour on your Home Screen');
});

/** Runs in the page. It notes the most memory that any job's worker reports. */
function watchMemory() {
  window.mostMemory = 0;
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      this.addEventListener('message', ({ data }) => { window.mostMemory = Math.max(window.mostMemory, data.memory ?? 0); });
    }
  };
}

/** This EXIF data says that the picture is stored on its side. */
const sideways = '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000';
const turned = {
  jpeg: (file) => Buffer.concat([file.subarray(0, 2), Buffer.from(`ffe10022457869660000${sideways}`, 'hex'), file.subarray(2)]),
  webp: (file) => Buffer.concat([file, Buffer.from(`455849461a000000${sideways}`, 'hex')]),
};

for (const [type, turn] of Object.entries(turned)) {
  test(`a sideways ${type} of 12 megapixels takes under 100 MB, and gives the puzzle that the desktop makes`, async (site) => {
    const player = await site.open('paint', { before: watchMemory });
    const upright = Buffer.from(await player.page.evaluate(async (wanted) => {
      const context = new OffscreenCanvas(4000, 3000).getContext('2d');
      for (const [index, colour] of ['#d02020', '#4050d8', '#20b020'].entries()) {
        context.fillStyle = colour;
        context.fillRect(1300 * index, 700 * index, 4000, 3000);
      }
      return [...new Uint8Array(await (await context.canvas.convertToBlob({ type: wanted })).arrayBuffer())];
    }, `image/${type}`));
    const photo = turn(upright);
    await player.give('drop', `photo.${type}`, photo);
    await player.expect('Make it a puzzle');
    await player.press(player.choice('Colours', 'Classic'));
    await player.rest();
    const memory = await player.page.evaluate(() => window.mostMemory);
    assert.ok(memory > 36e6 && memory < 100e6, `It took ${memory} bytes.`);
    await player.press('Play');
    await player.page.getByRole('dialog').waitFor({ state: 'detached' });
    assert.equal(await targetOf(player), parlour(['import', '-', '--palette', 'classic'], photo));
    assert.notEqual(await targetOf(player), parlour(['import', '-', '--palette', 'classic'], upright));
  });
}

test("the search for a busy 24-line picture's par stays within 200 MB, and agrees with the desktop's", async (site) => {
  const noise = (row) => Array.from({ length: 12 }, (_, column) => 'RGBYOPW'[(row * row * 5 + column ** 3 + row * column * column + (row * column) % 11) % 7]).join('');
  const grid = Array.from({ length: 12 }, (_, row) => noise(row)).join('\n');
  const player = await site.open(parlour(['new', 'paint', '--rows', grid.replaceAll('\n', ' ')]), { before: watchMemory });
  await player.expect(`Par: ${JSON.parse(parlour(['solve', '-', '--json'], grid)).par}`);
  await player.page.waitForFunction(() => window.mostMemory > 64e6);
  assert.ok(await player.page.evaluate(() => window.mostMemory) < 200e6);
});
