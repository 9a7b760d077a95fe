import { isField } from './mirror.js';

/** Opens and downloads the player's files. The program knows a file only by its name. */
export class Files {
  /** This holds every file that has been chosen, dropped or pasted. */
  byName = new Map();

  // A picker that nothing refers to may be collected while it is open.
  #picker = null;

  /** `answer` gets no names if the player cancels. */
  choose(multiple, answer) {
    const picker = Object.assign(document.createElement('input'), { type: 'file', multiple });
    picker.addEventListener('change', () => answer(this.#take(picker.files)));
    picker.addEventListener('cancel', () => answer([]));
    this.#picker = picker;
    this.#picker.click();
  }

  onGiven(open) {
    const take = (event, { files }) => {
      if (files.length === 0) return;
      event.preventDefault();
      open(this.#take(files));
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

  #take(files) {
    for (const file of files) this.byName.set(file.name, file);
    return [...files].map(({ name }) => name);
  }
}
