/** Keeps the WebGL canvas at one of its pixels to each of the screen's. */
export class Canvas {
  /** The size is in device pixels, and the scale is how many of them make a CSS pixel. */
  screen = { width: 0, height: 0, scale: 1, touch: false };

  #element;
  #context;
  #finger = matchMedia('(pointer: coarse)');

  constructor(element) {
    this.#element = element;
    this.#context = element.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    this.#measure();
  }

  get works() { return Boolean(this.#context); }

  /** `GL` is Emscripten's list of contexts. */
  attach(GL, loop) {
    const begin = (page) => {
      GL.makeContextCurrent(GL.registerContext(this.#context, { majorVersion: 2 }));
      page.startDrawing();
    };
    begin(loop.page);
    // A phone takes the context from a page that is in the background.
    this.#element.addEventListener('webglcontextlost', (event) => {
      event.preventDefault();
      loop.now((page) => page.stopDrawing());
    });
    this.#element.addEventListener('webglcontextrestored', () => loop.now(begin));

    const refit = (exact) => {
      this.#measure(exact);
      loop.redraw();
    };
    const observer = new ResizeObserver(([entry]) => refit(entry.devicePixelContentBoxSize?.[0]));
    const exactly = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(this.#element, exactly ? { box: 'device-pixel-content-box' } : {});
    this.#finger.addEventListener('change', () => refit());
    // Zooming changes the scale, and leaves the number of pixels as it was.
    const watchScale = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
      watchScale();
      refit();
    }, { once: true });
    watchScale();
  }

  /** Resizes the canvas. That wipes it, so call this only just before drawing. */
  prepare() {
    const { width, height } = this.screen;
    if (this.#element.width !== width || this.#element.height !== height) Object.assign(this.#element, { width, height });
  }

  #measure(exact) {
    const box = this.#element.getBoundingClientRect();
    const scale = devicePixelRatio;
    // An emulated phone's exact size is in the real screen's pixels.
    const pixels = (length, given) => (Math.abs(given - length * scale) <= 1 ? given : Math.round(length * scale));
    Object.assign(this.screen, {
      width: pixels(box.width, exact?.inlineSize),
      height: pixels(box.height, exact?.blockSize),
      scale,
      touch: this.#finger.matches,
    });
  }
}
