/** Fitting text into a box of a picture, where nothing wraps by itself. */

export interface Fitted {
  size: number;
  lines: string[];
}

type Measure = (text: string, size: number) => number;

/** One line may shrink so far before the text takes more lines. */
const SHRUNK = 0.8;
export const LINE_HEIGHT = 1.2;

/** Returns the largest size, up to `largest`, at which all of the text fits the box. */
export function fitted(
  text: string,
  box: { width: number; height: number },
  largest: number,
  measure: Measure,
): Fitted {
  for (let size = largest; size >= largest * SHRUNK; size--)
    if (measure(text, size) <= box.width) return { size, lines: [text] };
  for (let size = largest; ; size--) {
    const lines = wrapped(text, (line) => measure(line, size) <= box.width);
    if (size === 1 || lines.length * size * LINE_HEIGHT <= box.height) return { size, lines };
  }
}

// Firefox has `Intl.Segmenter` only from version 125.
const LETTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gu;
/** A line may end after a space or a hyphen, or between Japanese letters, but not before punctuation. */
const BREAK = /(?<=[ \-\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])(?![ ー\p{M}\p{Pe}\p{Po}])/u;

/** It breaks between words where it can, and never inside a letter or an emoji. */
function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const lines = [""];
  const parts = text
    .split(BREAK)
    .flatMap((word) => (fits(word) ? word : (word.match(LETTER) ?? [])));
  for (const part of parts) {
    const line = lines.pop() ?? "";
    lines.push(...(!line || fits((line + part).trim()) ? [line + part] : [line, part]));
  }
  return lines.map((line) => line.trim());
}
