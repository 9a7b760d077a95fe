/** Returns the milliseconds until local midnight. */
export const untilMidnight = () => new Date().setHours(24, 0, 0, 0) - Date.now();

/** Ticks the program when something happens or it asked to be woken, and at no other time. */
export class Loop {
  /** This is the program's `Page`. It is null after a crash. */
  page;

  #canvas;
  #listeners;
  #ticking = false;
  #due = false;
  #undrawn = false;
  /** The program wants another tick at once, which must not hold up the picture that it has made. */
  #dueAfterDrawing = false;
  #frameRequest = 0;
  #timer = 0;

  /** `listeners.show` is called with each tick that has news for the page, and `listeners.crash` if a tick throws. */
  constructor(page, canvas, listeners) {
    this.page = page;
    this.#canvas = canvas;
    this.#listeners = listeners;
    // Another tab may have played on meanwhile, and timers stand still while a computer sleeps.
    const comeToFront = () => document.hidden || this.now((program) => program.cameToFront());
    document.addEventListener('visibilitychange', comeToFront);
    addEventListener('focus', comeToFront);
  }

  /**
   * Gives the program some input, and lets it act at once: the clipboard, the file picker and the
   * soft keyboard answer only during the player's gesture. Returns what `give` does.
   */
  now(give) {
    const answer = this.soon(give);
    if (!this.#ticking) this.#tick();
    return answer;
  }

  /** Gives the program input that can wait for the next frame, such as pointer moves. Returns what `give` does. */
  soon(give) {
    if (!this.page) return undefined;
    this.#due = true;
    this.#requestFrame();
    return give?.(this.page);
  }

  redraw() {
    this.now();
    this.#draw();
  }

  #requestFrame() {
    this.#frameRequest ||= requestAnimationFrame(() => {
      this.#frameRequest = 0;
      if (this.#due) this.#tick();
      this.#draw();
      if (this.#dueAfterDrawing) this.soon();
      this.#dueAfterDrawing = false;
    });
  }

  #tick() {
    if (!this.page) return;
    this.#due = false;
    this.#ticking = true;
    try {
      const frame = this.page.tick();
      this.#undrawn = Boolean(frame);
      if (!frame) return;
      if (frame.mirror) this.#listeners.show(frame);
      this.#wakeFor(frame);
    } catch (error) {
      this.page = null;
      this.#listeners.crash();
      throw error;
    } finally {
      this.#ticking = false;
    }
  }

  #draw() {
    if (!this.#undrawn || !this.page) return;
    this.#undrawn = false;
    this.#canvas.prepare();
    this.page.draw();
  }

  #wakeFor({ nextFrame = Infinity, nextTick = Infinity }) {
    const wait = Math.min(Math.min(nextFrame, nextTick) * 1000 - performance.now(), untilMidnight());
    clearTimeout(this.#timer);
    this.#dueAfterDrawing = wait <= 0;
    if (wait > 0) this.#timer = setTimeout(() => this.now(), Math.ceil(wait));
    else this.#requestFrame();
  }
}
