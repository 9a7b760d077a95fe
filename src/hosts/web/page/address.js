/**
 * Manages what follows the # in the address bar, and the browser's history of it.
 *
 * A dialog or a review gets an entry too, so that Back closes it. A page cannot remove an entry, so
 * an entry whose dialog or review has closed is reused, or skipped.
 */
export class AddressBar {
  /** The current history entry is for this page. It is null while an address is being opened. */
  #page = null;
  /** This is the address as the program last knew it. */
  #known = location.hash;
  /**
   * This is the history's state as the program last knew it. A `cover` entry, which stands for a dialog or a review,
   * shares a number with the entry `under` it.
   */
  #state = history.state;
  #covered = false;
  #retry = 0;

  get text() {
    const text = location.hash.slice(1);
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  linkTo(text) { return `${location.origin}${location.pathname}#${text}`; }

  listen(open, goBack) {
    addEventListener('popstate', ({ state }) => {
      const leftCover = Boolean(state?.under) && state.under === this.#state?.cover;
      this.#state = state;
      if (!leftCover) return;
      this.#known = location.hash;
      if (this.#covered) goBack();
      else history.back();
    });
    addEventListener('hashchange', () => {
      if (location.hash === this.#known) return;
      this.#page = null;
      this.#known = location.hash;
      open();
    });
  }

  /** Updates the address bar. It holds `exact`, if `page` alone would not lead back to the puzzle on screen. */
  show(frame) {
    clearTimeout(this.#retry);
    try {
      this.#write(frame);
    } catch {
      // WebKit refuses more than 100 changes in 10 seconds.
      this.#known = location.hash;
      this.#retry = setTimeout(() => this.show(frame), 1000);
    }
  }

  #write({ page, exact, covered }) {
    // The browser reports a change a little after making it.
    if (location.hash !== this.#known) return;
    const wanted = exact || page;
    if (this.#page !== null && this.#page !== page) {
      history[history.state?.cover ? 'replaceState' : 'pushState'](null, '', `#${wanted}`);
    } else if (wanted !== (this.text || 'today')) {
      history.replaceState(history.state, '', `#${wanted}`);
    }
    if (covered && !history.state?.cover) {
      const pair = Math.random();
      history.replaceState({ under: pair }, '');
      history.pushState({ cover: pair }, '');
    }
    this.#page = page;
    this.#known = location.hash;
    this.#state = history.state;
    this.#covered = covered;
  }
}
