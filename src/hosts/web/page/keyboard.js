import { idOf, isField } from './mirror.js';

/** A key that Parlour does not use stays the browser's. Tab always does, and follows the mirror. */
export function listenToKeyboard(loop, mirror, onOneLine) {
  function inField(page, { key, code, target }) {
    if (key === 'Enter') page.enter(idOf(target));
    else if (['Escape', 'ArrowUp', 'ArrowDown'].includes(key)) page.key(key, code, false, false);
    else return false;
    return true;
  }

  function elsewhere(page, { key, code, target, ctrlKey, metaKey, shiftKey }) {
    // Command+Y is a Mac's history.
    if (metaKey && key === 'y') return false;
    if (target !== mirror.pointedAt || (key !== 'Enter' && key !== ' ')) return page.key(key, code, ctrlKey || metaKey, shiftKey);
    page.press(idOf(target));
    return true;
  }

  addEventListener('keydown', (event) => {
    const { key, target } = event;
    // Filling in a form sends events with no key.
    if (!key || event.altKey || event.isComposing) return;
    const typing = isField(target);
    if (loop.now((page) => (typing ? inField : elsewhere)(page, event))) event.preventDefault();
    if (typing && key === 'Escape') target.blur();
  });
  // Firefox would click the button as well.
  addEventListener('keyup', (event) => event.key === ' ' && !isField(event.target) && event.preventDefault());

  addEventListener('paste', (event) => {
    const text = event.clipboardData.getData('text/plain');
    if (!text || (event.clipboardData.files.length > 0 && !isField(event.target))) return;
    event.preventDefault();
    // A field would run a list's lines together. This command can still be undone.
    if (isField(event.target)) document.execCommand('insertText', false, onOneLine(text));
    else loop.now((page) => page.paste(text));
  });
}
