// These classes are the page's end of the workers. They call `deliver(id, stage, bytes)` with each reply.

const early = 0;
const failed = 2;

/** Runs each job in a worker to itself, so that a long one never holds up a brief one. */
export class JobPool {
  static #mostIdle = 2;
  /** A worker's memory never shrinks, so one that has grown past this is not kept. */
  static #mostMemory = 96e6;
  /** A cancelled job has this long to end by itself, which is cheaper than a new worker. */
  static #graceMs = 150;

  #program;
  #deliver;
  #waiting = [];
  #idle = [];
  #running = new Map();
  #starting = false;

  constructor(program, deliver) {
    this.#program = program;
    this.#deliver = deliver;
    this.#assign();
  }

  start(job) {
    this.#waiting.push(job);
    this.#assign();
  }

  cancel(id) {
    this.#waiting = this.#waiting.filter((job) => job.id !== id);
    if (!this.#running.has(id)) return;
    setTimeout(() => {
      this.#running.get(id)?.terminate();
      this.#running.delete(id);
    }, JobPool.#graceMs);
  }

  #assign() {
    while (this.#waiting.length > 0 && this.#idle.length > 0) {
      const [job, worker] = [this.#waiting.shift(), this.#idle.pop()];
      this.#running.set(job.id, worker);
      worker.postMessage(job);
    }
    if (this.#idle.length === 0 && !this.#starting) this.#startSpare();
  }

  #startSpare() {
    this.#starting = true;
    const worker = this.#program.startWorker('jobs');
    worker.onerror = ({ message }) => {
      this.#starting = false;
      worker.terminate();
      for (const { id } of this.#waiting.splice(0)) this.#deliver(id, failed, message ?? 'no worker would start');
    };
    worker.onmessage = () => {
      this.#starting = false;
      worker.onerror = null;
      worker.onmessage = ({ data }) => this.#receive(worker, data);
      this.#idle.push(worker);
      this.#assign();
    };
  }

  #receive(worker, { id, stage, bytes, memory }) {
    if (stage !== early && this.#running.delete(id)) {
      if (memory <= JobPool.#mostMemory && this.#idle.length < JobPool.#mostIdle) this.#idle.push(worker);
      else worker.terminate();
      this.#assign();
    }
    this.#deliver(id, stage, bytes);
  }
}

/** Talks to the one worker that has the saves. Its jobs run in order, and are never cancelled. */
export class SavesLane {
  /** Firefox prompts the player when a page asks for persistent storage, so the request waits for this many jobs. */
  static #jobsBeforeAsking = 25;

  #worker;
  #deliver;
  #started = 0;

  constructor(program, deliver) {
    this.#worker = program.startWorker('saves');
    this.#deliver = deliver;
  }

  /** Call this before `start`. Resolves to the stored progress. */
  load() {
    this.#worker.postMessage({ type: '' });
    return new Promise((resolve, reject) => {
      this.#worker.onerror = reject;
      this.#worker.onmessage = ({ data: progress }) => {
        this.#worker.onmessage = ({ data }) => this.#deliver(data.id, data.stage, data.bytes);
        if (progress.stage === failed) reject(new Error(progress.bytes));
        else resolve(progress.bytes);
      };
    });
  }

  start(job) {
    this.#worker.postMessage(job);
    // Otherwise a browser that is short of room may throw the saves away.
    if (++this.#started !== SavesLane.#jobsBeforeAsking) return;
    navigator.storage?.persisted?.().then((kept) => kept || navigator.storage.persist()).catch(() => {});
  }
}
