import { isField } from './mirror.js';

/** This is `most_found_files`, past which the program refuses a folder. */
const mostFiles = 50_000;

/** A file of up to this many bytes is copied as soon as it is given. */
const mostCopied = 32e6;

/**
 * Adds a dropped folder and all that is in it to `found`, as pairs of a path and a file. A folder's path ends in a
 * slash. It has no file, and nor has anything that the browser cannot open.
 */
async function addEntry(entry, path, found) {
  if (found.length > mostFiles) return;
  if (entry.isFile) {
    found.push([path, await new Promise((resolve) => entry.file(resolve, () => resolve(null)))]);
    return;
  }
  found.push([`${path}/`, null]);
  const reader = entry.createReader();
  const unreadable = () => void found.push([path, null]);
  // A reader gives only some of the entries at a time.
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject)).catch(unreadable))?.length;) {
    for (const inner of some) {
      if (inner.isFile || !inner.name.startsWith('.')) await addEntry(inner, `${path}/${inner.name}`, found);
    }
  }
}

/** Opens and downloads the player's files. The program knows a file only by its name. */
export class Files {
  /** This holds every file and folder that has been chosen, dropped or pasted. */
  byName = new Map();

  /** This holds the names that the program has been given. */
  #given = new Set();

  // A picker that nothing refers to may be collected while it is open.
  #picker = null;

  /** `options` are properties of the picker. `answer` gets no names if the player cancels. */
  choose(options, answer) {
    const picker = Object.assign(document.createElement('input'), { type: 'file', ...options });
    picker.addEventListener('change', async () => {
      const files = [...picker.files];
      answer(files[0]?.webkitRelativePath ? [this.#takeChosenFolder(files)] : await Promise.all(files.map((file) => this.#takeFile(file))));
    });
    picker.addEventListener('cancel', () => answer([]));
    this.#picker = picker;
    this.#picker.click();
  }

  onGiven(open) {
    const take = async (event, { items }) => {
      // The items can be read only during the event.
      const given = [...items].filter(({ kind }) => kind === 'file').map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
      if (given.length === 0) return;
      event.preventDefault();
      const names = [];
      for (const [entry, file] of given) names.push(entry?.isDirectory ? await this.#takeDroppedFolder(entry) : await this.#takeFile(file));
      open(names);
    };
    addEventListener('dragover', (event) => event.dataTransfer.types.includes('Files') && event.preventDefault());
    addEventListener('drop', (event) => take(event, event.dataTransfer));
    addEventListener('paste', (event) => {
      if (!isField(event.target) || !event.clipboardData.getData('text/plain')) take(event, event.clipboardData);
    });
  }

  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Many students call their file the same. A later one is put in a folder of its own, which the program never shows. */
  #unusedName(name) {
    const unused = this.#given.has(name) ? `/${this.#given.size}/${name}` : name;
    this.#given.add(unused);
    return unused;
  }

  /** On Android, a file from a drive or the photo picker may be readable only once, and only now. */
  async #takeFile(file) {
    const name = this.#unusedName(file.name);
    this.byName.set(name, file.size <= mostCopied ? await file.arrayBuffer().then((bytes) => new Blob([bytes]), () => file) : file);
    return name;
  }

  #takeChosenFolder(files) {
    const [folder] = files[0].webkitRelativePath.split('/');
    const name = this.#unusedName(folder);
    this.byName.set(`${name}/`, null);
    for (const file of files) this.byName.set(name + file.webkitRelativePath.slice(folder.length), file);
    return name;
  }

  async #takeDroppedFolder(entry) {
    const name = this.#unusedName(entry.name);
    const found = [];
    await addEntry(entry, name, found);
    for (const [path, file] of found) this.byName.set(path, file);
    return name;
  }
}
