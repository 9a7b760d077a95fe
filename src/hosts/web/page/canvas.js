/** Keeps the WebGL canvas at one of its pixels to each of the screen's. */
export class Canvas {
  /** The size is in device pixels, and the scale is how many of them make a CSS pixel. */
  screen = { width: 0, height: 0, scale: 1, touch: false };

  /** A lost context has this long to come back, before a new canvas takes its place. */
  static #patienceMs = 1500;

  #element;
  #context;
  #finger = matchMedia('(pointer: coarse)');

  constructor(element) {
    this.#use(element);
    this.#measure();
  }

  get works() { return Boolean(this.#context); }

  #use(element) {
    this.#element = element;
    this.#context = element.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    if (!this.#context) return;
    // Dear ImGui asks for medium precision, which on a phone is too coarse to find a letter in its texture.
    const setSource = this.#context.shaderSource.bind(this.#context);
    this.#context.shaderSource = (shader, source) => setSource(shader, source.replaceAll('mediump', 'highp'));
    // It also reads the state in every frame, to put it back afterwards, and each answer waits for the GPU. Nothing
    // here relies on what it puts back, so the first answers serve.
    const ask = this.#context.getParameter.bind(this.#context);
    const answers = new Map();
    this.#context.getParameter = (name) => {
      const answer = answers.get(name) ?? ask(name);
      if (typeof answer === 'number' || ArrayBuffer.isView(answer)) answers.set(name, answer);
      return answer;
    };
  }

  /** `GL` is Emscripten's list of contexts. `giveUp` is called if the browser will give no context at all. */
  attach(GL, loop, giveUp) {
    let renewal = 0;
    const begin = (page) => {
      clearTimeout(renewal);
      GL.makeContextCurrent(GL.registerContext(this.#context, { majorVersion: 2 }));
      page.startDrawing();
    };
    const renew = () => {
      // A phone takes the context from a page that is in the background, and gives none until it returns.
      if (document.hidden) return void (renewal = setTimeout(renew, Canvas.#patienceMs));
      const lost = this.#element;
      this.#use(lost.cloneNode());
      lost.replaceWith(this.#element);
      if (!this.works || this.#context.isContextLost()) return giveUp();
      watch(this.#element);
      return loop.now(begin);
    };
    const watch = (element) => {
      element.addEventListener('webglcontextlost', (event) => {
        event.preventDefault();
        if (element !== this.#element) return;
        loop.now((page) => page.stopDrawing());
        renewal = setTimeout(renew, Canvas.#patienceMs);
      });
      element.addEventListener('webglcontextrestored', () => element === this.#element && loop.now(begin));
      observer.disconnect();
      observer.observe(element, 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? { box: 'device-pixel-content-box' } : {});
    };

    const refit = (exact) => {
      this.#measure(exact);
      loop.redraw();
    };
    const observer = new ResizeObserver(([entry]) => refit(entry.devicePixelContentBoxSize?.[0]));
    this.#finger.addEventListener('change', () => refit());
    // Zooming changes the scale, and leaves the number of pixels as it was.
    const watchScale = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
      watchScale();
      refit();
    }, { once: true });
    watchScale();

    // The context may have been lost during the download.
    if (this.#context.isContextLost()) return renew();
    watch(this.#element);
    return begin(loop.page);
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
