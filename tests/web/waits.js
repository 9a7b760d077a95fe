// Measures what players and teachers wait for, in this build and in the last release's: waits.js [PART...]

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { launchOptions, phone } from './support/browser.js';
import { Player } from './support/player.js';
import { FileHost, SlowLink, inCheckout, scratch } from './support/site.js';

process.setMaxListeners(0);
const data = inCheckout('../shared/data');
const sprites = readdirSync(join(data, 'sprites')).filter((name) => name.endsWith('.png')).map((name) => join(data, 'sprites', name));
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

class Build {
  #saves = scratch();

  constructor(folder) { this.folder = inCheckout(folder); }

  run(args, input = '') {
    return execFileSync(join(this.folder, 'parlour'), [...args, '--data-dir', this.#saves], { input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 }).trim();
  }

  msToRun(...command) {
    const began = performance.now();
    this.run(...command);
    return performance.now() - began;
  }

  /** Resolves to the cells of one row of a benchmark's table, and stops the benchmark there. */
  async row(args, name) {
    const bench = spawn(join(this.folder, 'parlour_bench'), [...args, data]);
    for await (const line of createInterface(bench.stdout)) {
      if (!line.startsWith(`| ${name} |`)) continue;
      bench.kill();
      return line.split('|').slice(2).map(Number);
    }
    return assert.fail(`There is no row for ${name}.`);
  }

  /** Resolves to what `use` does with a phone that has never seen the site. */
  async onPhone(use) {
    const host = await FileHost.start();
    host.folder = join(this.folder, 'web');
    const browser = await chromium.launch(launchOptions);
    try {
      return await use(new Player(await browser.newPage(phone), 'touch'), host);
    } finally {
      await browser.close();
    }
  }
}

/** Runs in the page. It notes when the first control comes, how long the solver works, and how long each frame's scripts take, and whether a touch led to it. */
function watchPage() {
  new MutationObserver(() => { if (document.querySelector('main button')) window.firstControl ??= performance.timeOrigin + performance.now(); })
    .observe(document, { childList: true, subtree: true });
  window.solving = { ms: 0, since: null };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function postTimed(job) {
    if (job.type === 'paint.solve') {
      window.solving.since = performance.now();
      this.addEventListener('message', ({ data: { id, stage } }) => {
        if (id === job.id && stage !== 0) window.solving = { ms: window.solving.ms + performance.now() - window.solving.since, since: null };
      });
    }
    post.call(this, job);
  };
  window.frameTimes = [];
  let busy = 0;
  let touched = false;
  const timed = (listener) => function runTimed(...args) {
    const began = performance.now();
    touched ||= args[0] instanceof Event;
    listener.apply(this, args);
    busy += performance.now() - began;
  };
  const [listen, request] = [EventTarget.prototype.addEventListener, window.requestAnimationFrame];
  EventTarget.prototype.addEventListener = function listenTimed(type, listener, options) {
    listen.call(this, type, /^(pointer|touch|click)/.test(type) ? timed(listener) : listener, options);
  };
  window.requestAnimationFrame = (callback) => request((time) => {
    timed(callback)(time);
    window.frameTimes.push({ busy, touched });
    [busy, touched] = [0, false];
  });
}

async function solverRests(player) {
  await player.page.waitForTimeout(1000);
  await player.page.waitForFunction(() => window.solving.since === null, null, { polling: 200, timeout: 120_000 });
  await player.page.waitForTimeout(1000);
  return player.page.evaluate(() => window.solving.ms);
}

const weekends = ['02', '03', '09', '10', '16', '17', '23', '24'].map((day) => `2027-01-${day}`);
const pictures = new Set();

/** Each part resolves to its figures, by name. */
const parts = {
  load: (build) => build.onPhone(async (player, host) => {
    host.link = new SlowLink({ bitsPerSecond: 9e6, msPerRequest: 100 });
    await player.page.addInitScript(watchPage);
    await player.visit(host.url());
    const [began, shown] = await player.page.evaluate(() => [performance.timeOrigin, window.firstControl]);
    const bytes = host.link.bytesBy(shown);
    return {
      'gzipped before the first control, KB': bytes / 1000,
      'first control, ms': shown - began,
      'of that, beyond the bytes alone, ms': shown - began - 8000 * bytes / 9e6,
    };
  }),

  daily(build) {
    const began = performance.now();
    pictures.add(weekends.map((date) => build.run(['new', 'paint', '--challenge', date])).join());
    assert.equal(pictures.size, 1, 'The pictures differ.');
    return { "making a weekend's picture, ms": (performance.now() - began) / weekends.length };
  },

  boards: async (build) => ({ 'the slowest of the 70 boards, ms': (await build.row(['paint', '--no-baseline'], 'Parlour, all'))[2] }),

  sheet(build) {
    const set = build.run(['set', build.run(['new', 'paint', '--challenge', weekends[0]])]);
    const names = ['Ann', 'Ben', 'Cat', 'Dev', 'Eve'].flatMap((name) => ['--name', name]);
    return { "a sheet of a weekend's picture with its key, KB a student": Buffer.byteLength(build.run(['sheet', set, '--answers', ...names])) / 5000 };
  },

  par(build) {
    build.run(['sheet', sprites[0], '--answers']);
    return {
      "a sprite's sheet with no key, ms": build.msToRun(['sheet', sprites[5]]),
      "a sprite's key for the second time, ms": build.msToRun(['sheet', sprites[0], '--answers']),
    };
  },

  drag: (build) => build.onPhone(async (player, host) => {
    await player.page.addInitScript(watchPage);
    await player.visit(`${host.url()}#${build.run(['new', 'paint', '--rows', build.run(['import', sprites[0], '--palette', 'classic'])])}`);
    await solverRests(player);
    await player.reload();
    const solving = await solverRests(player);

    const middleOf = async (row, column) => {
      const { x, y, width, height } = await player.control(`Row ${row}, column ${column}`).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const swipes = [];
    for (let row = 2; row <= 14; row += 2) swipes.push([await middleOf(row, 2), await middleOf(row, 14)]);
    await (await player.page.context().newCDPSession(player.page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await player.page.evaluate(() => { window.frameTimes = []; });
    for (const swipe of swipes) await player.swipe(...swipe);
    await player.page.waitForTimeout(500);
    const frames = await player.page.evaluate(() => window.frameTimes);
    const waits = frames.filter(({ touched }) => touched).map(({ busy }) => busy).sort((one, other) => one - other);
    return {
      "searching for a sprite's par after a reload, ms": solving,
      'from a touch to its frame, in a drag on 16×16, slowed fourfold: median, ms': median(waits),
      'the same, 95th percentile, ms': waits[Math.floor(0.95 * waits.length)],
      'the longest frame, with or without a touch, ms': Math.max(...frames.map(({ busy }) => busy)),
    };
  }),

  positions: async (build) => ({ 'the slowest of 600 positions in 16 paints, ms': (await build.row(['positions'], '20 lines, up to 16 paints'))[2] }),
};
const rounds = { load: 5, daily: 3, boards: 7, drag: 5 };

console.log('| wait | last release | now | ratio |\n|---|---|---|---|');
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  assert.ok(part in parts, `The parts are ${Object.keys(parts).join(', ')}.`);
  const runs = [[], []];
  for (let round = 0; round < (rounds[part] ?? 1); ++round) {
    for (const [index, folder] of ['build/last-release/build', 'build'].entries()) runs[index].push(await parts[part](new Build(folder)));
  }
  for (const name of Object.keys(runs[0][0])) {
    const [before, now] = runs.map((figures) => median(figures.map((one) => one[name])));
    console.log(`| ${name} | ${Number(before.toPrecision(3))} | ${Number(now.toPrecision(3))} | ${(now / before).toFixed(3)} |`);
  }
}
