import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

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

/** The plainest of file hosts: the site is in a sub-folder, and .wasm is a type that it does not know. */
export class FileHost {
  static #path = '/class/games/';
  static #types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

  folder = builtSite;
  /** While this is set, every connection is dropped. */
  down = false;
  headers = {};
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
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': FileHost.#types[extname(file)] ?? 'application/octet-stream', ...this.headers });
    return response.end(file === 'index.html' ? bytes + this.addedToPage : bytes);
  }
}
