const PATIENCE_MILLISECONDS = 3000;

/**
 * A phone takes the graphics context from a page in the background, and as a rule gives it back.
 * Slint then draws on, provided that it was neither asked for a frame nor resized meanwhile.
 *
 * @param {HTMLElement} canvas
 * @param {(canDraw: boolean) => void} tell
 * @param {() => void} giveUp called if the page is in view and the context stays away
 */
export function outlastLostContext(canvas, tell, giveUp) {
  let isLost = false;
  /** @type {number | undefined} */
  let timer;
  const wait = () => {
    clearTimeout(timer);
    if (isLost && document.visibilityState === "visible") timer = setTimeout(giveUp, PATIENCE_MILLISECONDS);
  };
  /** @param {boolean} lost */
  const change = (lost) => {
    isLost = lost;
    canvas.style.setProperty("--width", lost ? `${canvas.getBoundingClientRect().width}px` : "");
    canvas.style.setProperty("--height", lost ? `${canvas.getBoundingClientRect().height}px` : "");
    tell(!lost);
    wait();
  };
  canvas.addEventListener("webglcontextlost", () => change(true));
  canvas.addEventListener("webglcontextrestored", () => change(false));
  document.addEventListener("visibilitychange", wait);
}

/**
 * A browser that emulates a phone gives the canvas's size in its real screen's pixels, and the ratio of
 * the phone's. The app, which takes both, would be drawn too large by that ratio.
 */
export function agreeWithPixelRatio() {
  const name = "devicePixelContentBoxSize";
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!reported) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const sizes = reported.call(this);
      const inlineSize = Math.round(this.contentBoxSize[0].inlineSize * devicePixelRatio);
      const blockSize = Math.round(this.contentBoxSize[0].blockSize * devicePixelRatio);
      // The browser's own is exact to the pixel, which rounding is not.
      return Math.abs(sizes[0].inlineSize - inlineSize) <= 2 ? sizes : [{ inlineSize, blockSize }];
    },
  });
}
