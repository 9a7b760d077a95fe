/** What follows the # in the address bar, and the browser's history of it. */
export class AddressBar {
  /** The page that the current entry is for. None while an address is being opened. */
  #page = null;
  /** The address as the program last knew it. */
  #known = location.hash;

  get text() {
    const text = location.hash.slice(1);
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  linkTo(text) { return `${location.origin}${location.pathname}#${text}`; }

  onChange(open) {
    addEventListener('hashchange', () => {
      this.#page = null;
      this.#known = location.hash;
      open();
    });
  }

  /** A linked puzzle keeps its code there for as long as it is being played. */
  show({ page, code }) {
    // The browser tells of a change a little after making it.
    if (location.hash !== this.#known) return;
    const wanted = code || page;
    if (wanted !== (this.text || 'today')) {
      const turned = this.#page !== null && this.#page !== page;
      history[turned ? 'pushState' : 'replaceState'](null, '', `#${wanted}`);
    }
    this.#page = page;
    this.#known = location.hash;
  }
}
