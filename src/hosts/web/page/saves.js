import { failed } from './jobs.js';

/** These are the values of `Keeping`, in platform/host.hpp. */
const [persistent, whileThereIsRoom, forAWeek] = [1, 2, 3];

export const isHomeScreenApp = () => navigator.standalone === true;

/**
 * Holds, in localStorage, backups of changes that IndexedDB failed to store. The next page to load takes them in. Each
 * page has a key of its own.
 */
class Aside {
  static #prefix = 'parlour.unsaved.';

  #own = Aside.#prefix + Math.random();
  #taken = [];

  /** Returns what earlier pages left. */
  take() {
    try {
      this.#taken = Object.keys(localStorage).filter((key) => key.startsWith(Aside.#prefix));
      return this.#taken.map((key) => Uint8Array.from(atob(localStorage.getItem(key)), (letter) => letter.charCodeAt(0)));
    } catch {
      return [];
    }
  }

  /** Returns false if the browser refuses this storage too. */
  keep(bytes) {
    try {
      localStorage.setItem(this.#own, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
      if (!this.#taken.includes(this.#own)) this.#taken.push(this.#own);
      return true;
    } catch {
      return false;
    }
  }

  /** Call this once everything has been stored. */
  clear() {
    for (const key of this.#taken.splice(0)) localStorage.removeItem(key);
  }
}

/** Talks to the one worker that has the saves. Its jobs run in order, and are never cancelled. */
export class SavesLane {
  /** Firefox prompts the player when a page asks for persistent storage, so the request waits for this many jobs. */
  static #jobsBeforeAsking = 25;

  #worker;
  /** These jobs came before the worker was ready. This is null once it is. */
  #waiting = [];
  #listeners;
  #aside = new Aside();
  #started = 0;
  #answered = 0;
  /** This is false while some change is neither stored nor set aside. */
  #safe = true;
  #persisted = false;

  /** `listeners.deliver` is called with each reply, and `listeners.reload` if only a new page can save again. */
  constructor(listeners) { this.#listeners = listeners; }

  /** Resolves to true if it is certain that nothing has been stored. */
  async isEmpty() {
    try {
      return this.#aside.take().length === 0 && (await indexedDB.databases()).every(({ name }) => name !== 'parlour');
    } catch {
      return false;
    }
  }

  /** Resolves to the stored progress. Jobs wait for this. */
  async load(program) {
    navigator.storage?.persisted?.().then((kept) => { this.#persisted = kept; }, () => {});
    this.#worker = await program.startWorker('saves');
    const reply = await new Promise((resolve, reject) => {
      this.#worker.onerror = reject;
      this.#worker.onmessage = ({ data }) => resolve(data);
      this.#worker.postMessage({ type: '', leftAside: this.#aside.take() });
    });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    if (reply.stage === failed) throw new Error(reply.bytes);
    if (reply.stored) this.#aside.clear();
    for (const job of this.#waiting) this.#worker.postMessage(job);
    this.#waiting = null;
    return reply.bytes;
  }

  start(job) {
    if (this.#waiting) this.#waiting.push(job);
    else this.#worker.postMessage(job);
    // Otherwise a browser that is short of room may throw the saves away.
    if (++this.#started !== SavesLane.#jobsBeforeAsking || this.#persisted) return;
    navigator.storage?.persist?.().then((kept) => { this.#persisted = kept; }, () => {});
  }

  get keeping() {
    if (this.#persisted) return persistent;
    // Every browser on an iPhone is WebKit, and says so here.
    return navigator.vendor.startsWith('Apple') && !isHomeScreenApp() ? forAWeek : whileThereIsRoom;
  }

  #receive({ id, stage, bytes, stored, aside, dropped }) {
    if (stored) this.#aside.clear();
    if (stored || aside) this.#safe = stored || this.#aside.keep(aside);
    ++this.#answered;
    this.#listeners.deliver(id, stage, bytes);
    if (dropped && this.#safe && this.#answered === this.#started) this.#listeners.reload();
  }
}
