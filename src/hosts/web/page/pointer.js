import { idOf, isField } from './mirror.js';

/** A finger that moves no more than this many CSS pixels has tapped. */
const slop = 8;
/** A drag this long, or this much of a wheel's turn, is one notch. */
const dragNotch = 40;
const wheelNotch = 100;

/** Passes on the mouse, fingers, and a screen reader's presses and slider changes. */
export function listenToPointer(root, screen, loop, mirror) {
  let pressed = false;
  /** While a finger is down, this holds its first event, its last, and whether it has moved. */
  let finger = null;
  /** While two fingers move a zoomed board, this holds its scroller, and where each finger was last. */
  let pan = null;
  let releasedAt = -Infinity;
  /** This is true if the last press was on a field that did not have the focus. */
  let entering = false;

  const point = (page, { clientX, clientY }) => page.point(clientX * screen.scale, clientY * screen.scale);
  const press = (page) => {
    pressed = true;
    page.button(true);
  };

  root.addEventListener('pointerdown', (event) => {
    const { target } = event;
    entering = isField(target) && target !== document.activeElement;
    if (!event.isPrimary && finger) startPan(event);
    if (!event.isPrimary || event.button !== 0 || isField(target)) return;
    if (isField(document.activeElement) && event.pointerType === 'mouse') document.activeElement.blur();
    mirror.pointedAt = null;
    if (event.pointerType === 'mouse') {
      loop.now((page) => {
        point(page, event);
        press(page);
      });
      return;
    }
    // A finger may be about to scroll, so it only highlights what it is on.
    finger = { start: event, last: event, moved: false };
    loop.soon((page) => point(page, event));
    // This stops the click that would follow, which could land on whatever is under the finger by then.
    target.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), { once: true });
  });

  // One finger paints on a drawing, so the browser cannot scroll it. A second finger takes back
  // the stroke that the first has begun, and then the two move the board.
  function startPan(event) {
    const scroller = finger.start.target.closest('[data-dragged]')?.closest('.scrolls');
    if (!scroller) return;
    pan = { scroller, fingers: new Map([finger.last, event].map((one) => [one.pointerId, one])) };
    loop.now((page) => {
      page.pointAway();
      if (pressed) page.button(false);
      pressed = false;
      finger = null;
    });
  }

  function movePan(event) {
    const last = pan.fingers.get(event.pointerId);
    if (!last) return;
    pan.fingers.set(event.pointerId, event);
    pan.scroller.scrollBy((last.clientX - event.clientX) / 2, (last.clientY - event.clientY) / 2);
  }

  function moveFinger(page, event) {
    const { start, last } = finger;
    finger.moved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > slop;
    if (!finger.moved) return;
    finger.last = event;
    // The program has pointed at the start ever since the finger landed.
    if (!pressed && start.target.closest('[type=range], [data-dragged]')) press(page);
    if (pressed) point(page, event);
    else if (!start.target.closest('.scrolls')) page.wheel((event.clientY - last.clientY) / dragNotch);
  }

  addEventListener('pointermove', (event) => {
    if (pan) movePan(event);
    if (pan || !event.isPrimary) return;
    loop.soon((page) => (finger ? moveFinger(page, event) : point(page, event)));
  });

  function release(event) {
    if (pan?.fingers.delete(event.pointerId) && pan.fingers.size === 0) pan = null;
    if (!event.isPrimary || (!pressed && !finger)) return;
    releasedAt = event.timeStamp;
    const tapped = finger && !finger.moved && event.type === 'pointerup';
    if (tapped && isField(document.activeElement)) document.activeElement.blur();
    loop.now((page) => {
      if (tapped) press(page);
      if (pressed) page.button(false);
      if (finger) page.pointAway();
      pressed = false;
      finger = null;
    });
  }
  addEventListener('pointerup', release);
  addEventListener('pointercancel', release);
  // A finger has already pointed away, as it lifted.
  root.addEventListener('pointerleave', ({ pointerType }) => pressed || pointerType === 'touch' || loop.soon((page) => page.pointAway()));

  // The program says where the focus goes.
  root.addEventListener('mousedown', (event) => isField(event.target) || event.preventDefault());
  root.addEventListener('contextmenu', (event) => finger && event.preventDefault());

  root.addEventListener('click', (event) => {
    // Typing then replaces what is there.
    if (entering && event.target.selectionStart === event.target.selectionEnd) event.target.select?.();
    const handled = event.isTrusted && event.timeStamp - releasedAt < 100;
    if (!handled && event.target.matches('button')) loop.now((page) => page.press(idOf(event.target)));
  });

  root.addEventListener('input', ({ target, timeStamp }) => {
    // The program follows a slider's drag itself, along its own track.
    const dragged = !isField(target) && (pressed || finger || timeStamp - releasedAt < 10);
    if (!dragged) loop.now((page) => page.edit(idOf(target), target.value));
    if (target.isConnected) mirror.restoreValue(target);
  });

  root.addEventListener('wheel', (event) => {
    if (event.ctrlKey || event.target.closest('.scrolls')) return;
    loop.soon((page) => page.wheel(-event.deltaY / wheelNotch));
  }, { passive: true });
}
