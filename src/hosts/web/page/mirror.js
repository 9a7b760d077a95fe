export const isField = (element) => element?.type === 'text';
export const idOf = (element) => Number(element.dataset.id);

/**
 * Keeps a page element for everything that the canvas shows, as mirror.hpp describes. These are
 * what a screen reader reads, and they do the typing and the scrolling for everyone.
 */
export class Mirror {
  #root;
  #screen;
  #loop;
  #json = '';
  #scale = 0;
  /** This maps each element to the item that it was last made from. */
  #shown = new WeakMap();
  /** This maps each scroller to its offset when the program and the page last agreed. */
  #scrolled = new WeakMap();
  #heading = '';
  /** This element has the program's focus. */
  #focused = null;
  #updating = false;
  #following = false;
  #tabbing = false;

  /** A screen reader, and not the keyboard, has put the focus on this control. */
  pointedAt = null;

  constructor(root, screen, loop) {
    this.#root = root;
    this.#screen = screen;
    this.#loop = loop;
    root.addEventListener('focusin', ({ target }) => this.#follow(target));
    root.addEventListener('focusout', ({ target }) => {
      // When the whole window loses the focus, the element keeps it.
      if (this.#updating || !target.dataset.id || document.activeElement === target) return;
      const left = isField(target) ? target : this.#groupOf(target) ?? target;
      loop.soon((page) => page.leave(idOf(left)));
    });
    root.addEventListener('scroll', ({ target }) => this.#tellScroll(target), true);
    for (const type of ['keydown', 'keyup']) {
      addEventListener(type, ({ key }) => { this.#tabbing = type === 'keydown' && key === 'Tab'; }, true);
    }
  }

  show(json) {
    if (json === this.#json && this.#scale === this.#screen.scale) return;
    this.#json = json;
    this.#scale = this.#screen.scale;
    const active = document.activeElement;
    this.#updating = true;
    this.#moveFocus(active, this.#fill(this.#root, JSON.parse(json)));
    this.#updating = false;
  }

  /** Puts the program's value back in the input, in case the program refused an edit. */
  restoreValue(input) {
    const { text } = this.#shown.get(input);
    if (input.value !== text) input.value = text;
  }

  #groupOf(element) { return element.parentElement?.closest('[data-id]'); }

  #follow(element) {
    if (this.#updating) return;
    this.pointedAt = this.#tabbing || !element.matches('button') ? null : element;
    this.#tabbing = false;
    if (!element.dataset.id) return;
    const group = this.#groupOf(element);
    this.#following = true;
    this.#loop.now((page) => {
      page.focus(idOf(element));
      if (group) page.focus(idOf(group));
    });
    this.#following = false;
  }

  #moveFocus(active, focused) {
    const headings = this.#root.querySelectorAll('h1');
    const heading = this.#root.querySelector('[role=dialog] h1') ?? headings[0];
    const newScreen = (heading?.textContent ?? '') !== this.#heading;
    const moved = focused !== this.#focused;
    this.#heading = heading?.textContent ?? '';
    this.#focused = focused;
    if (this.#following && active.isConnected) return;
    const lost = active !== document.body && (newScreen || document.activeElement !== active);
    const next = focused && (moved || lost) ? focused : lost ? heading : null;
    if (next && next !== document.activeElement) {
      this.pointedAt = null;
      next.focus({ preventScroll: true });
      if (isField(next)) next.select();
    } else if (!focused && isField(active)) {
      active.blur();
    }
  }

  /**
   * Updates the children of `parent`, reusing elements so that a screen reader keeps its place. Returns the focused
   * element, or null.
   */
  #fill(parent, items) {
    const wanted = new Set(items.map(({ key }) => key));
    const kept = new Map();
    for (const child of [...parent.children]) {
      const { key } = this.#shown.get(child);
      if (wanted.has(key)) kept.set(key, child);
      else child.remove();
    }
    let focused = null;
    let next = parent.firstElementChild;
    for (const item of items) {
      const element = kept.get(item.key) ?? document.createElement(item.tag);
      const before = this.#shown.get(element);
      this.#update(element, item, before);
      if (element === next) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
      if (item.focused) focused = element;
      if (item.children || before?.children) focused = this.#fill(element, item.children ?? []) ?? focused;
      if (item.offset) this.#scroll(element, item);
    }
    return focused;
  }

  #update(element, item, before = { attributes: {}, text: '' }) {
    for (const name of Object.keys(before.attributes)) {
      if (!(name in item.attributes)) element.removeAttribute(name);
    }
    for (const [name, value] of Object.entries(item.attributes)) {
      if (before.attributes[name] !== value) element.setAttribute(name, value);
    }
    const [left, top, width, height] = item.box.map((pixels) => `${pixels / this.#scale}px`);
    item.place = [left, top, width, height].join();
    if (item.place !== before.place) Object.assign(element.style, { left, top, width, height });
    this.#shown.set(element, item);
    if (item.tag === 'input') this.restoreValue(element);
    else if (item.text !== before.text) element.textContent = item.text;
  }

  #scroll(element, { box, offset, most }) {
    // When an element can scroll again, the browser silently gives it back the offset that it once had.
    const scrolledBefore = element.classList.contains('scrolls');
    element.classList.toggle('scrolls', most[0] + most[1] > 0);
    element.style.setProperty('--width', `${(box[2] + most[0]) / this.#scale}px`);
    element.style.setProperty('--height', `${(box[3] + most[1]) / this.#scale}px`);
    const agreed = this.#scrolled.get(element) ?? [0, 0];
    if (scrolledBefore && offset.every((pixels, axis) => Math.abs(pixels - agreed[axis]) <= this.#scale)) return;
    element.scrollTo(offset[0] / this.#scale, offset[1] / this.#scale);
    this.#scrolled.set(element, this.#offsetOf(element));
  }

  #offsetOf(element) { return [element.scrollLeft * this.#scale, element.scrollTop * this.#scale]; }

  #tellScroll(element) {
    const offset = this.#offsetOf(element);
    if (!element.dataset.scroller || offset.join() === this.#scrolled.get(element)?.join()) return;
    this.#scrolled.set(element, offset);
    this.#loop.soon((page) => page.scrollTo(Number(element.dataset.scroller), ...offset));
  }
}
