// This is the page's end of the workers that run jobs. It calls `deliver(id, stage, bytes)` with each reply.

export const early = 0;
export const failed = 2;

/**
 * Runs each job in a worker to itself, so that a long one never holds up a brief one. Large jobs take turns, which keeps
 * all the workers within what a phone allows.
 */
export class JobPool {
  /** A worker's memory never shrinks. One that has grown past this is kept only for the next large job. */
  static #smallMemory = 20e6;
  /** One that has grown past this is not kept at all. */
  static #mostMemory = 64e6;
  /** A cancelled job has this long to end by itself, which is cheaper than a new worker. */
  static #graceMs = 150;

  #program;
  #deliver;
  #waiting = [];
  /** These are idle workers. */
  #small = [];
  #grown = null;
  /** This maps a job's id to its worker, and whether it is large. */
  #running = new Map();
  #starting = false;

  constructor(program, deliver) {
    this.#program = program;
    this.#deliver = deliver;
  }

  start(job) {
    this.#waiting.push(job);
    this.warmUp();
  }

  cancel(id) {
    this.#waiting = this.#waiting.filter((job) => job.id !== id);
    if (!this.#running.has(id)) return;
    setTimeout(() => this.#end(id), JobPool.#graceMs);
  }

  /** Starts the jobs that can start, and keeps a spare worker ready. */
  warmUp() {
    for (const job of [...this.#waiting]) {
      if (job.large && [...this.#running.values()].some(({ large }) => large)) continue;
      const worker = (job.large && this.#grown) || this.#small.pop();
      if (!worker) continue;
      if (worker === this.#grown) this.#grown = null;
      this.#waiting.splice(this.#waiting.indexOf(job), 1);
      this.#running.set(job.id, { worker, large: job.large });
      worker.onerror = ({ message }) => this.#receive({ id: job.id, stage: failed, bytes: message ?? 'its worker stopped' });
      worker.postMessage(job);
    }
    if (this.#small.length === 0 && !this.#starting) this.#startSpare();
  }

  async #startSpare() {
    this.#starting = true;
    const worker = await this.#program.startWorker('jobs').catch(() => null);
    this.#starting = false;
    if (!worker) {
      for (const { id } of this.#waiting.splice(0)) this.#deliver(id, failed, 'the browser would not start a worker');
      return;
    }
    worker.onmessage = ({ data }) => this.#receive(data);
    this.#small.push(worker);
    this.warmUp();
  }

  /** `memory` is what the job's worker has grown to, if it has finished and can be used again. */
  #end(id, memory = Infinity) {
    if (!this.#running.has(id)) return;
    const { worker, large } = this.#running.get(id);
    this.#running.delete(id);
    if (memory <= JobPool.#smallMemory && this.#small.length < 2) this.#small.push(worker);
    else if (memory <= JobPool.#mostMemory && large) this.#grown = worker;
    else worker.terminate();
    this.warmUp();
  }

  #receive({ id, stage, bytes, memory }) {
    // A job that fails may leave its memory untidy.
    if (stage !== early) this.#end(id, stage === failed ? Infinity : memory);
    this.#deliver(id, stage, bytes);
  }
}
