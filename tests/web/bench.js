// Times Quick Colour's solver in a Web Worker against the desktop's, on the same pictures.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { chromium } from 'playwright-core';

import { laptop, launchOptions } from './support/browser.js';
import { Player } from './support/player.js';
import { FileHost, inCheckout } from './support/site.js';

const data = process.argv[2] ?? inCheckout('../shared/data');
const rounds = 5;
const mostRatio = 2;

/** Keeps what the page sends to its workers, so that the jobs can be run again with nothing else going on. */
function recordJobs() {
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      window.script = script;
    }

    postMessage(message) {
      if (message.role === 'jobs') window.start = message;
      if (message.type === 'paint.solve') window.lastSolve = message;
      super.postMessage(message);
    }
  };
}

/** From each job's posting to its last reply, in a worker that has only just started. */
async function timeJobs() {
  const worker = new Worker(window.script);
  const [early, failed] = [0, 2];
  const ask = (message) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.stage === failed) reject(new Error(data.bytes));
      else if (data.stage !== early) resolve(data.bytes);
    };
    worker.postMessage(message);
  });
  await ask(window.start);
  const times = [];
  let nodes = 0;
  for (const job of window.solves) {
    const began = performance.now();
    const reply = await ask(job);
    times.push(performance.now() - began);
    // A solution's last eight bytes.
    nodes += Number(new DataView(reply.slice(-8).buffer).getBigInt64(0, true));
  }
  worker.terminate();
  times.sort((one, other) => one - other);
  return { nodes, median: times[times.length >> 1], worst: times.at(-1), total: times.reduce((sum, time) => sum + time) };
}

function timeDesktop() {
  const table = execFileSync(inCheckout('build/parlour_bench'), ['paint', '--no-baseline', data], { encoding: 'utf8' });
  const [median, worst, total] = table.match(/Parlour, all.*/)[0].split('|').slice(2).map(Number);
  return { median, worst, total, nodes: Number(table.match(/searched (\d+) nodes/)[1]) };
}

const host = await FileHost.start();
const browser = await chromium.launch(launchOptions);
const player = new Player(await browser.newPage(laptop), 'mouse');
await player.page.addInitScript(recordJobs);
await player.visit(host.url());
for (const row of readFileSync(join(data, 'paint/par.tsv'), 'utf8').trim().split('\n').slice(1)) {
  const [file, par] = row.split('\t');
  await player.give('drop', file, readFileSync(join(data, 'paint', file)));
  await player.expect(file.replace('.txt', ''));
  await player.expect(new RegExp(`^Par: ${par}$`));
  await player.page.evaluate(() => (window.solves ??= []).push(window.lastSolve));
}
await player.rest();

const runs = { desktop: [], browser: [] };
for (let round = 0; round < rounds; ++round) {
  runs.desktop.push(timeDesktop());
  runs.browser.push(await player.page.evaluate(timeJobs));
}
const [desktop, worker] = Object.values(runs).map((all) => all.sort((one, other) => one.total - other.total)[rounds >> 1]);
console.log('| solver | median, ms | worst, ms | total, ms | nodes |\n|---|---|---|---|---|');
for (const [name, times] of [['desktop', desktop], [`Chromium ${browser.version()}`, worker]])
  console.log(`| ${name} | ${times.median.toFixed(1)} | ${times.worst.toFixed(1)} | ${times.total.toFixed(0)} | ${times.nodes} |`);
console.log(`\nThe browser takes ${(worker.total / desktop.total).toFixed(2)} times as long.`);
await browser.close();
assert.equal(worker.nodes, desktop.nodes);
assert.ok(worker.total <= mostRatio * desktop.total, `That is more than ${mostRatio}.`);
