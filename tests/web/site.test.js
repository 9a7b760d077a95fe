import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { test } from './support/fixture.js';
import { builtSite, schoolHost, scratch } from './support/site.js';
import { codeFor } from './support/winning.js';

const boxes = codeFor('ball', '--boxes', '100');
const keptOffline = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('a first visit shows its controls after at most 1.15 MB gzipped, and says if the rest never comes', async (site) => {
  const player = await site.player();
  const asked = new Set();
  player.page.on('requestfinished', (request) => asked.add(request.url()));
  const held = new Promise((resolve) => void player.page.route('**/database.wasm', resolve));
  await player.visit(site.link('today'));
  await player.control('Go to Games').waitFor();
  const files = [...asked].filter((url) => url.startsWith('http')).map((url) => join(builtSite, url.slice(site.host.url().length)));
  assert.ok(files.some((path) => path.endsWith('parlour.wasm')));
  assert.ok(files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) <= 1.15e6);

  await (await held).abort();
  await player.page.getByText('could not be loaded').waitFor();
  player.faults.length = 0;
});

test('a loading screen shows before the program arrives, and says if it never does', async (site) => {
  const { page, faults } = await site.player();
  const asked = new Promise((resolve) => void page.route('**/*.wasm', resolve));
  await page.goto(site.host.url());
  const request = await asked;
  assert.equal(await page.getByRole('alert').textContent(), 'Loading…');
  await request.abort();
  await page.getByText('could not be loaded').waitFor();
  faults.length = 0;
});

for (const [lacking, before] of [
  ['WebGL 2', () => { HTMLCanvasElement.prototype.getContext = () => null; }],
  ['WebAssembly', () => { delete window.WebAssembly; }],
]) {
  test(`a browser without ${lacking} is told so`, async (site) => {
    const { page } = await site.player({ before });
    await page.goto(site.host.url());
    await page.getByText(`Parlour needs ${lacking}`).waitFor();
  });
}

test('after one visit it plays and saves offline', async (site) => {
  const player = await site.open('today');
  await keptOffline(player);
  site.host.down = true;
  await player.page.context().setOffline(true);
  await player.visit(`${site.host.url()}#${boxes}`);
  await player.press('Box 1');
  await player.saved('Guess: 1');
  await player.reload();
  await player.expect('Guess: 1');
});

test('the browser finds nothing against installing it', async (site) => {
  const player = await site.installed(scratch());
  await player.visit(site.host.url());
  await keptOffline(player);
  const devTools = await player.page.context().newCDPSession(player.page);
  assert.deepEqual(await devTools.send('Page.getInstallabilityErrors'), { installabilityErrors: [] });
});

test('a new release replaces the cached one, and leaves the saves', async (site) => {
  const player = await site.open(boxes);
  await keptOffline(player);
  await player.press('Box 1');
  await player.saved('Guess: 1');

  const newer = scratch();
  cpSync(builtSite, newer, { recursive: true });
  const release = readdirSync(newer).find((name) => !name.includes('.'));
  renameSync(join(newer, release), join(newer, 'newer'));
  for (const file of ['index.html', 'service-worker.js'].map((name) => join(newer, name)))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(release, 'newer'));
  site.host.folder = newer;

  const runsNewer = async () => {
    await player.reload();
    await player.expect('Guess: 1');
    assert.match(await player.page.locator('script[type=module]').getAttribute('src'), /^newer/);
  };
  await runsNewer();
  await player.page.evaluate(async () => {
    while (!/^[^,]* newer$/.test((await caches.keys()).join())) await new Promise(requestAnimationFrame);
  });
  site.host.down = true;
  await runsNewer();
});

test("over plain http it plays, saves and copies, and offers nothing that needs HTTPS", async (site) => {
  const player = await site.player();
  const link = `${site.host.url(schoolHost)}#${boxes}`;
  await player.visit(link);
  assert.deepEqual(await player.page.evaluate(() => ['serviceWorker', 'clipboard', 'locks', 'storage', 'share'].filter((name) => name in navigator)), []);
  await player.press('Box 1');
  await player.saved('Guess: 1');
  await player.reload();
  await player.expect('Guess: 1');
  await player.press('More', 'Codes', 'Copy Link', player.field('Code'));
  assert.equal(await player.control('Share').count(), 0);
  await player.keys('Control+v');
  assert.equal(await player.field('Code').inputValue(), link);
});
