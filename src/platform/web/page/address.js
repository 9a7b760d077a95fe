/** What follows the # in the address bar, and the browser's history of it. */
export class AddressBar {
  /** The page that the current entry is for. None while an address is being opened. */
  #page = null;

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
      open();
    });
  }

  /** A linked puzzle keeps its code there for as long as it is being played. */
  show({ page, code }) {
    const wanted = code || page;
    if (wanted !== (this.text || 'today')) {
      const turned = this.#page !== null && this.#page !== page;
      history[turned ? 'pushState' : 'replaceState'](null, '', `#${wanted}`);
    }
    this.#page = page;
  }
}
