// A page cannot read the system's fonts, but it can draw with them. So the letters that Inter lacks
// are drawn large, traced row by row, and given to the program as a TrueType font.

const em = 64;
const ascent = 62;
const descent = 16;

/** Encodes big-endian 16-bit numbers, which is nearly all that TrueType is made of. */
const words = (...numbers) => numbers.flat().flatMap((number) => [(number >> 8) & 255, number & 255]);
const longs = (...numbers) => words(numbers.flat().flatMap((number) => [number >>> 16, number]));
const zeros = (count) => new Array(count).fill(0);

/** Returns a glyph whose outline has a rectangle for each run of inked pixels. */
function trace(context, letter) {
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, height);
  context.fillText(letter, 0, ascent);
  const { data } = context.getImageData(0, 0, width, height);
  const inked = (x, y) => x < width && data[4 * (y * width + x) + 3] > 110;
  const corners = [];
  for (let y = 0; y < height; ++y) {
    for (let x = 0; x < width; ++x) {
      const left = x;
      while (inked(x, y)) ++x;
      const top = ascent - y;
      if (x > left) corners.push([left, top - 1], [left, top], [x, top], [x, top - 1]);
    }
  }
  const advance = Math.round(context.measureText(letter).width);
  if (corners.length === 0) return { advance, outline: [] };
  const steps = (axis) => corners.map((corner, index) => corner[axis] - (corners[index - 1]?.[axis] ?? 0));
  const ends = zeros(corners.length / 4).map((_, index) => 4 * index + 3);
  const onCurve = corners.map(() => 1);
  return {
    advance,
    outline: [...words(ends.length, 0, -descent, width, ascent, ends, 0), ...onCurve, ...words(steps(0), steps(1))],
  };
}

/** Returns the bytes of a font with the letters of `text`, which must be in order of code point. */
export function fontFor(text) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1.5 * em, height: ascent + descent });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.font = `${em}px system-ui, sans-serif`;
  const letters = [...text];
  const glyphs = [{ advance: 0, outline: [] }, ...letters.map((letter) => trace(context, letter))];
  let end = 0;
  const tables = Object.entries({
    cmap: [...words(0, 1, 3, 10), ...longs(12), ...words(12, 0), ...longs(16 + 12 * letters.length, 0, letters.length,
      letters.flatMap((letter, index) => [letter.codePointAt(0), letter.codePointAt(0), index + 1]))],
    glyf: glyphs.flatMap(({ outline }) => outline),
    head: words(1, zeros(8), em, zeros(15), 1, 0),
    hhea: words(1, 0, ascent, -descent, zeros(13), glyphs.length),
    hmtx: glyphs.flatMap(({ advance }) => words(advance, 0)),
    loca: longs(0, glyphs.map(({ outline }) => (end += outline.length))),
    maxp: words(0, 0x5000, glyphs.length),
  });
  let start = 12 + 16 * tables.length;
  const directory = tables.flatMap(([tag, { length }]) => [
    ...new TextEncoder().encode(tag), ...longs(0, (start += length) - length, length)]);
  return Uint8Array.from(words(1, 0, tables.length, 0, 0, 0).concat(directory, ...tables.map(([, bytes]) => bytes)));
}
