import assert from 'node:assert/strict';

import { PNG } from 'pngjs';

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** A control's name, whatever state follows it. "Row 3" is not "Row 3, column 2". */
export const named = (name) => (name instanceof RegExp ? name : new RegExp(`^${escaped(name)}($|, (?!column))`));

/** The picture follows a scroll within two frames. Playwright would press sooner, on what was there before. */
const bringIntoSight = (target) => target.evaluate(async (element) => {
  const place = () => JSON.stringify(element.getBoundingClientRect());
  const before = place();
  element.scrollIntoViewIfNeeded();
  if (place() === before) return;
  for (let frame = 0; frame < 4; ++frame) await new Promise(requestAnimationFrame);
});

/** Runs in the page. The saves' worker answers a job only once its transaction has ended, so this counts the unanswered ones. */
export function countUnsavedJobs() {
  window.unsavedJobs = new Set();
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function postCounted(message, ...rest) {
    if (message.role === 'saves') {
      this.keepsSaves = true;
      this.addEventListener('message', ({ data }) => window.unsavedJobs.delete(data.id));
    } else if (this.keepsSaves) {
      window.unsavedJobs.add(message.id);
    }
    return post.call(this, message, ...rest);
  };
}

/** Plays one tab through its mirror. The hand is "mouse", "touch", "keyboard" or "reader". */
export class Player {
  #lastTap = { x: -Infinity, y: 0 };
  /** The console's errors and warnings, and requests to any other origin. */
  faults = [];

  constructor(page, hand) {
    this.page = page;
    this.hand = hand;
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (message) => {
      // Software WebGL remarks on its own speed.
      if (['error', 'warning'].includes(message.type()) && !message.text().includes('GL Driver Message'))
        this.faults.push(message.text());
    });
    page.on('request', (request) => {
      const { origin } = new URL(request.url());
      if (!request.isNavigationRequest() && origin !== new URL(page.url()).origin) this.faults.push(request.url());
    });
  }

  async visit(url) {
    await this.page.goto(url);
    await this.loaded();
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  loaded() { return this.page.locator('#notice').waitFor({ state: 'detached' }); }

  control(name, role = 'button') { return this.page.getByRole(role, { name: named(name) }); }
  choice(group, name) { return this.control(group, 'radiogroup').getByRole('radio', { name, exact: true }); }
  field(name) { return this.control(name, 'textbox'); }
  message() { return this.page.getByRole('status').textContent(); }
  namesOf(name) { return this.control(name).evaluateAll((all) => all.map((one) => one.getAttribute('aria-label'))); }

  /** Waits for some words, and shows what there was instead if they never come. */
  async expect(words) {
    try {
      await this.page.locator('main').getByText(words).first().waitFor({ state: 'attached' });
    } catch {
      assert.fail(`No "${words}" in:\n${(await this.page.locator('main p, main h1').allTextContents()).join('\n')}`);
    }
  }

  /** Waits until the page shows those words, and all that it has asked to save by then is stored. */
  async saved(words) {
    await this.expect(words);
    await this.page.waitForFunction(() => window.unsavedJobs.size === 0);
  }

  /** The program ignores a quick second tap at one place, if it would press something new. */
  async #avoidDoubleTap(target) {
    // There is no box if the mirror replaces the element while it is being measured.
    let box = null;
    for (let tries = 0; !box && tries < 20; ++tries) box = await target.boundingBox();
    const { x, y, width, height } = box;
    const place = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(place.x - this.#lastTap.x, place.y - this.#lastTap.y) < 45) await this.page.waitForTimeout(450);
    this.#lastTap = place;
  }

  /** Each is a button's name, or any control. */
  async press(...controls) {
    for (const control of controls) {
      const target = control.click ? control : this.control(control);
      if (this.hand === 'mouse' || this.hand === 'touch') {
        await bringIntoSight(target);
        await this.#avoidDoubleTap(target);
      }
      if (this.hand === 'mouse') await target.click();
      if (this.hand === 'touch') await target.tap();
      if (this.hand === 'reader') await target.dispatchEvent('click');
      if (this.hand === 'keyboard') {
        await this.tabTo(target);
        await this.keys('Space');
      }
    }
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Tabs to a control, or to anything in it. */
  async tabTo(target) {
    for (let tabs = 0; !await target.evaluate((element) => element.contains(document.activeElement)); ++tabs) {
      assert.ok(tabs < 80, `Tab never reaches ${target}`);
      await this.keys('Tab');
    }
  }

  /** Replaces what a field holds. */
  async type(name, text) {
    const field = this.field(name);
    if (this.hand === 'keyboard') await this.tabTo(field);
    else if (this.hand === 'reader') await field.focus();
    else await this.press(field);
    await this.keys('Control+a');
    await this.page.keyboard.insertText(text);
  }

  /** Moves a finger from one point to another, and holds it still before lifting it. A second finger may keep `apart` from it. */
  async swipe(from, to, apart) {
    const device = await this.page.context().newCDPSession(this.page);
    const fingersAt = ({ x, y }) => [{ x, y, id: 0 }, ...(apart ? [{ x: x + apart.x, y: y + apart.y, id: 1 }] : [])];
    const touch = (type, place) => device.send('Input.dispatchTouchEvent', { type, touchPoints: place ? fingersAt(place) : [] });
    await touch('touchStart', from);
    const steps = 8;
    for (let step = 1; step <= steps; ++step)
      await touch('touchMove', { x: from.x + (to.x - from.x) * step / steps, y: from.y + (to.y - from.y) * step / steps });
    await this.page.waitForTimeout(150);
    await touch('touchEnd');
    await device.detach();
    // The mirror follows a drag's picture by one frame.
    await this.page.evaluate(() => new Promise((resolve) => { requestAnimationFrame(() => requestAnimationFrame(resolve)); }));
  }

  /** Presses a button, and gives the file that it downloads. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return { name: file.suggestedFilename(), path: await file.path() };
  }

  /** Presses a button, and answers the file picker that it opens. */
  async pick(name, file) {
    const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(name)]);
    await picker.setFiles(file);
  }

  /** `how` is "drop" or "paste". */
  give(how, name, bytes) {
    return this.page.evaluate(([type, file, numbers]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(numbers)], file));
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    }, [how, name, [...Buffer.from(bytes)]]);
  }

  /** Waits until nothing has moved for a while. */
  async rest() {
    const look = () => this.page.locator('main').innerHTML();
    for (let before; before !== (before = await look());) await this.page.waitForTimeout(300);
  }

  async screenshot() {
    await this.rest();
    return PNG.sync.read(await this.page.screenshot());
  }
}
