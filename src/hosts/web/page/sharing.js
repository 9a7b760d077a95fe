export function copy(text) {
  // Plain http has no navigator.clipboard, and some browsers refuse it.
  const byCommand = () => {
    const fill = (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
    };
    addEventListener('copy', fill);
    document.execCommand('copy');
    removeEventListener('copy', fill);
  };
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(byCommand);
  else byCommand();
}

export const canShare = () => Boolean(navigator.share);

export function share(text) {
  navigator.share({ text }).catch((error) => error.name === 'AbortError' || copy(text));
}

/** Gives no text on plain http, or if the player refuses. */
export async function readClipboard() {
  return (await navigator.clipboard?.readText?.().catch(() => '')) ?? '';
}
