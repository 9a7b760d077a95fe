let context = null;

/** Plays one channel of 32-bit samples. A browser that has no sound, or refuses it, stays silent. */
export function playSound(bytes, rate) {
  try {
    // The context is made for the first sound, since one that is made before a gesture starts suspended.
    context ??= new AudioContext();
    context.resume().catch(() => {});
    const samples = new Float32Array(bytes.slice().buffer);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  } catch {
    // There is nothing that the player could do about it.
  }
}
