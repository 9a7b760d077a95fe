import assert from 'node:assert/strict';
import { after, test as plainTest } from 'node:test';

import { chromium } from 'playwright-core';

import { launchOptions, narrowWindow, phone, wholeBrowser } from './browser.js';
import { Player, countUnsavedJobs } from './player.js';
import { FileHost } from './site.js';

let browser = null;
after(() => browser?.close());

/** One test's file host, browser profiles and tabs. */
class Fixture {
  players = [];
  contexts = [];

  constructor(host) { this.host = host; }

  /** A tab in a fresh profile. Options are Playwright's, and `before` runs ahead of the page's scripts. */
  async player({ hand = 'touch', before, ...options } = {}) {
    browser ??= await chromium.launch(launchOptions);
    const context = await browser.newContext({ ...(hand === 'touch' ? phone : narrowWindow), ...options });
    this.contexts.push(context);
    if (before) await context.addInitScript(before);
    return this.tabIn(context, hand);
  }

  /** The same, at an address of the site. */
  async open(address, options) {
    const player = await this.player(options);
    await player.visit(this.link(address));
    return player;
  }

  /** A browser of its own, whose profile is that folder. */
  async installed(folder) {
    const context = await chromium.launchPersistentContext(folder, { ...wholeBrowser, ...phone });
    this.contexts.push(context);
    return this.tabIn(context, 'touch');
  }

  async tabIn(context, hand) {
    const page = await context.newPage();
    await page.addInitScript(countUnsavedJobs);
    this.players.push(new Player(page, hand));
    return this.players.at(-1);
  }

  link(address) { return `${this.host.url()}index.html#${address}`; }
}

/** A test that also fails on any fault that one of its players has seen. */
export function test(name, ...rest) {
  const body = rest.pop();
  plainTest(name, { timeout: 300_000, ...rest[0] }, async () => {
    const site = new Fixture(await FileHost.start());
    try {
      await body(site);
      assert.deepEqual(site.players.flatMap(({ faults }) => faults), []);
    } finally {
      for (const context of site.contexts) await context.close();
    }
  });
}
