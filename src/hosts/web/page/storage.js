/**
 * Keeps a copy in IndexedDB of a folder of the program's files in memory. Each change is one
 * transaction, from reading what other tabs have done to writing the blocks that now differ. So
 * tabs take turns with no lock, and a browser that is killed leaves no half-written file.
 *
 * Database "parlour" has one store, "files". A block's key is [file name, number], and "version"
 * is a random number that every write replaces.
 */
class StoredFolder {
  static #blockSize = 32_768;

  #fs;
  #database = null;
  #version;
  /** This holds the blocks as they are stored, by their keys in JSON. */
  #stored = new Map();

  constructor(fs, path) {
    this.#fs = fs;
    this.path = path;
    fs.mkdir(path);
  }

  /** Runs `work`, telling it whether the files were replaced first. Rejects if nothing was stored. */
  async change(work) {
    try {
      this.#database ??= await this.#open();
      const transaction = this.#database.transaction('files', 'readwrite', { durability: 'strict' });
      const ended = new Promise((resolve) => { transaction.oncomplete = transaction.onabort = resolve; });
      const store = transaction.objectStore('files');
      const found = await StoredFolder.#result(store.get('version'));
      const replaced = found !== undefined && found !== this.#version;
      // If the storage was cleared, all of it is written again.
      if (found === undefined) this.#stored.clear();
      if (replaced) await this.#read(store);
      this.#version = found;

      work(replaced);
      const blocks = this.#blocks();
      const version = this.#write(store, blocks) ?? found;
      if ((await ended).type === 'abort') throw transaction.error;
      this.#version = version;
      this.#stored = blocks;
    } catch (error) {
      this.#database?.close();
      this.#database = null;
      throw error;
    }
  }

  static #result(request) {
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  async #open() {
    const request = indexedDB.open('parlour', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('files');
    const database = await StoredFolder.#result(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = null;
    };
    return database;
  }

  #names() { return this.#fs.readdir(this.path).filter((name) => !name.startsWith('.')); }

  async #read(store) {
    // Arrays sort after all other keys, and each file's blocks come in order.
    const range = IDBKeyRange.lowerBound([]);
    const [keys, blocks] = await Promise.all([store.getAllKeys(range), store.getAll(range)].map(StoredFolder.#result));
    // An open file is emptied, since the program would take a new one for a file that had moved.
    for (const name of this.#names()) {
      if (keys.some(([stored]) => stored === name)) this.#fs.truncate(`${this.path}/${name}`, 0);
      else this.#fs.unlink(`${this.path}/${name}`);
    }
    keys.forEach(([name], index) => this.#fs.writeFile(`${this.path}/${name}`, blocks[index], { flags: 'a' }));
    this.#stored = new Map(keys.map((key, index) => [JSON.stringify(key), blocks[index]]));
  }

  #blocks() {
    const size = StoredFolder.#blockSize;
    const blocks = new Map();
    for (const name of this.#names()) {
      const bytes = this.#fs.readFile(`${this.path}/${name}`);
      for (let start = 0; start < bytes.length; start += size) {
        blocks.set(JSON.stringify([name, start / size]), bytes.slice(start, start + size));
      }
    }
    return blocks;
  }

  /** Writes the blocks that differ. Returns the new version, or undefined if nothing differs. */
  #write(store, blocks) {
    const same = (one, other) => other !== undefined && indexedDB.cmp(one, other) === 0;
    const changed = [...blocks].filter(([key, block]) => !same(block, this.#stored.get(key)));
    const gone = [...this.#stored.keys()].filter((key) => !blocks.has(key));
    if (changed.length + gone.length === 0) return undefined;
    const version = Math.random();
    try {
      for (const [key, block] of changed) store.put(block, JSON.parse(key));
      for (const key of gone) store.delete(JSON.parse(key));
      store.put(version, 'version');
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    return version;
  }
}
