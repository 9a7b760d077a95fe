import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const builtSite = inCheckout('build/web');

/** A name for this computer that, unlike localhost, a browser does not trust. */
export const schoolHost = 'school.test';

/** An empty folder, which is removed when the process ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** What the desktop's program prints. */
export function parlour(args, input = '') {
  return execFileSync(inCheckout('build/parlour'), args, { input, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** All of a host's answers share this link. Each is gzipped, waits for its request to travel, and then takes turns with the others. */
export class SlowLink {
  static #packet = 16_000;

  #speed;
  #freeAt = 0;
  #sent = [];

  constructor(speed) { this.#speed = speed; }

  bytesBy(time) { return this.#sent.filter(({ at }) => at <= time).reduce((sum, { length }) => sum + length, 0); }

  async send(bytes, response) {
    const packed = SlowLink.#packed(bytes);
    await sleep(this.#speed.msPerRequest);
    for (let start = 0; start < packed.length; start += SlowLink.#packet) {
      const packet = packed.subarray(start, start + SlowLink.#packet);
      // A timer that is a little late must not slow the link.
      this.#freeAt = Math.max(this.#freeAt, Date.now() - 5) + 8000 * packet.length / this.#speed.bitsPerSecond;
      const at = this.#freeAt;
      await sleep(Math.max(0, at - Date.now()));
      response.write(packet);
      this.#sent.push({ at, length: packet.length });
    }
    response.end();
  }

  /** A real host has gzipped a file before it is asked for, so only the first of several runs does that here. */
  static #cache = new Map();
  static #packed(bytes) {
    const key = createHash('sha1').update(bytes).digest('hex');
    if (!SlowLink.#cache.has(key)) SlowLink.#cache.set(key, gzipSync(bytes));
    return SlowLink.#cache.get(key);
  }
}

/** The plainest of file hosts: the site is in a sub-folder, and .wasm is a type that it does not know. */
export class FileHost {
  static #path = '/class/games/';
  static #types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

  folder = builtSite;
  /** While this is set, every connection is dropped. */
  down = false;
  headers = {};
  link = null;
  /** These let a test talk to a page that it cannot drive. */
  addedToPage = '';
  answerPost = () => '';

  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const host = new FileHost();
    await once(host.#server.listen(0, '127.0.0.1').unref(), 'listening');
    return host;
  }

  url(name = 'localhost') { return `http://${name}:${this.#server.address().port}${FileHost.#path}`; }

  async #answer(request, response) {
    if (this.down) return request.socket.destroy();
    if (request.method === 'POST') return response.end(this.answerPost(await text(request)));
    const file = new URL(request.url, this.url()).pathname.slice(FileHost.#path.length) || 'index.html';
    const bytes = await readFile(join(this.folder, file)).catch(() => null);
    if (this.link && bytes) response.setHeader('Content-Encoding', 'gzip');
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': FileHost.#types[extname(file)] ?? 'application/octet-stream', ...this.headers });
    if (this.link && bytes) return this.link.send(bytes, response);
    return response.end(file === 'index.html' ? bytes + this.addedToPage : bytes);
  }
}
