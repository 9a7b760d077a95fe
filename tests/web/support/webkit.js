import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { countUnsavedJobs, named } from './player.js';
import { scratch } from './site.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

/** Resolves to the first truthy answer. Errors count as no answer, since the page may be reloading. */
async function until(what, ask) {
  for (const end = Date.now() + 90_000; Date.now() < end; await sleep(100)) {
    const answer = await ask().catch(() => null);
    if (answer) return answer;
  }
  return assert.fail(`WebKit never showed ${what}`);
}

/** Runs a command with a display and folders of its own. It leads a process group, which has all that it starts. */
class OnDisplay {
  #leader;

  constructor(...command) {
    const home = scratch();
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
    this.#leader = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x900x24', ...command], { detached: true, stdio: 'ignore', env });
    process.prependListener('exit', () => this.stop());
  }

  stop() {
    if (this.#leader) process.kill(-this.#leader.pid);
    this.#leader = null;
  }

  kill(program) { process.kill(Number(execFileSync('pgrep', ['-g', String(this.#leader.pid), '-f', program])), 'SIGKILL'); }
}

/** Runs in the page. It tells the host what is on screen, and runs whatever script the host answers with. */
async function reportToHost() {
  const page = Math.random();
  for (;; await new Promise((resolve) => void setTimeout(resolve, 200))) {
    const body = JSON.stringify({ page, words: document.querySelector('main').textContent, unsaved: window.unsavedJobs.size });
    await fetch('report', { method: 'POST', body }).then((answer) => answer.text()).then(eval, () => {});
  }
}

/**
 * This tab of WebKitGTK is driven through its host, since WebDriver ends its session when the network process dies.
 * Unlike WebDriver's, its storage is on disk.
 */
export class WebKitTab {
  #browser;
  #report = null;
  #script = '';

  constructor(host, address) {
    host.addedToPage = `<script>(${countUnsavedJobs})(); (${reportToHost})();</script>`;
    host.answerPost = (body) => {
      const script = this.#script;
      this.#report = script ? null : JSON.parse(body);
      this.#script = '';
      return script;
    };
    this.#browser = new OnDisplay('sh', '-c', 'exec /usr/lib/*/webkit2gtk-4.1/MiniBrowser "$0"', `${host.url()}#${address}`);
  }

  stop() { this.#browser.stop(); }
  /** Does to this browser what iOS does to a page's connection to IndexedDB. */
  killNetworkProcess() { this.#browser.kill('WebKitNetworkProcess'); }
  press(name) { this.#script = `document.querySelector('[aria-label^="${name},"]').click()`; }
  reload() { this.#script = 'location.reload()'; }

  /** Waits for a page that shows the words and has no saving to do, other than `oldPage`. Resolves to that page's number. */
  saved(words, oldPage) {
    return until(words, async () => this.#report.words.includes(words) && this.#report.unsaved === 0 && this.#report.page !== oldPage && this.#report.page);
  }
}

/** Plays one tab of WebKitGTK with a mouse, through WebDriver. It has as much of `Player` as winning needs. */
export class WebKitPlayer {
  /** A slider is set as a screen reader sets it. */
  hand = 'reader';

  #driver;
  #address;
  #viewport;

  static async start() {
    const player = new WebKitPlayer();
    const port = await freePort();
    player.#driver = new OnDisplay('WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`);
    player.#address = `http://127.0.0.1:${port}`;
    await until('its driver', () => player.#ask('/status'));
    const { sessionId } = await player.#ask('/session', { capabilities: {} });
    player.#address += `/session/${sessionId}`;
    await player.#ask('/window/rect', { width: 1200, height: 800 });
    return player;
  }

  stop() { this.#driver.stop(); }

  async #ask(path, body) {
    const response = await fetch(this.#address + path, { signal: AbortSignal.timeout(60_000), ...body && { method: 'POST', body: JSON.stringify(body) } });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }

  run(script, ...args) { return this.#ask('/execute/sync', { script: `return (${script})(...arguments);`, args }); }

  async visit(url) {
    await this.#ask('/url', { url });
    await until('the program', () => this.run(() => document.querySelector('main') && !document.getElementById('notice')));
  }

  #find(name, role = 'button') {
    return this.run((source, selector) => [...document.querySelectorAll(selector)]
      .filter((one) => new RegExp(source).test(one.getAttribute('aria-label'))), named(name).source,
    { button: 'button', slider: 'input[type=range]' }[role] ?? `[role=${role}]`);
  }

  control(name, role) {
    const waitFor = () => until(name, async () => (await this.#find(name, role))[0]);
    return {
      waitFor,
      count: async () => (await this.#find(name, role)).length,
      boundingBox: async () => this.run((one) => one.getBoundingClientRect().toJSON(), await waitFor()),
      fill: async (text) => this.run((one, value) => {
        one.value = value;
        one.dispatchEvent(new Event('input', { bubbles: true }));
      }, await waitFor(), text),
    };
  }

  async namesOf(name) {
    const names = await this.run(() => [...document.querySelectorAll('button')].map((one) => one.getAttribute('aria-label')));
    return names.filter((one) => named(name).test(one));
  }

  message() { return this.run(() => document.querySelector('[role=status]').textContent); }
  expect(words) { return until(words, () => this.run((wanted) => document.querySelector('main').textContent.includes(wanted), words)); }

  async press(...names) {
    for (const name of names) {
      const origin = await this.control(name).waitFor();
      // The pause keeps two presses at one place from being a double click.
      const actions = [{ type: 'pointerMove', origin, x: 0, y: 0 }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }, { type: 'pause', duration: 450 }];
      await this.#ask('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    }
  }

  get page() { return { viewportSize: () => this.#viewport }; }

  async screenshot() {
    this.#viewport = await this.run(() => ({ width: innerWidth }));
    return PNG.sync.read(Buffer.from(await this.#ask('/screenshot'), 'base64'));
  }
}
