/** The backs. Each pattern is one path, since dozens of backs can be on the table. */

const [WIDTH, HEIGHT] = [88, 128];
const CREST = 44 / 3;
const RINGS = [CREST, CREST * 0.7, CREST * 0.4];

/** The part of a ring that the two waves in front of it leave in sight. */
function arc(x: number, y: number, radius: number): string {
  const apart = Math.hypot(CREST, CREST / 2);
  const hidden = Math.acos((radius ** 2 + apart ** 2 - CREST ** 2) / (2 * radius * apart));
  const rise = hidden - Math.atan(1 / 2);
  const half = radius * Math.cos(rise);
  const start = [x - half, y - radius * Math.sin(rise)];
  return `M${rounded(...start)}a${rounded(radius, radius, 0, 0, 1, 2 * half, 0)}`;
}

function rounded(...numbers: number[]): string {
  return numbers.map((number) => Number(number.toFixed(2))).join(" ");
}

/** Seigaiha: overlapping waves. */
function waves(): string {
  let path = "";
  for (let row = 0, y = 0; y < HEIGHT + CREST; row++, y += CREST / 2) {
    for (let x = (row % 2) * CREST; x < WIDTH + CREST / 2; x += 2 * CREST) {
      path += RINGS.map((radius) => arc(x, y, radius)).join("");
    }
  }
  return path;
}

/** Repeats a relative path over the back, with one copy starting at its centre. */
function tiled(tile: string, width: number, height: number): string {
  let path = "";
  for (let y = ((HEIGHT / 2) % height) - height; y < HEIGHT + height; y += height) {
    for (let x = ((WIDTH / 2) % width) - width; x < WIDTH + width; x += width) {
      path += `M${x} ${y}${tile}`;
    }
  }
  return path;
}

// Shippo, or interlocking rings; yabane, or the feathers of arrows; and a western lattice.
const SHIPPO = "a11 11 0 0 0 22 0a11 11 0 0 0-22 0m11 11a11 11 0 0 0-22 0a11 11 0 0 0 22 0";
const YABANE = "v8m0-8l11-8v8m0-8l11 8m-22 2l11-8 11 8";
const LATTICE = "l11 16m-11 0l11-16m-5.5-3l2 3-2 3-2-3z";

export const BACKS = {
  waves: { ground: "#c5312a", ink: "#efb98a", pattern: waves(), crested: true },
  rings: { ground: "#3f6b4e", ink: "#e6d49a", pattern: tiled(SHIPPO, 22, 22), crested: true },
  arrows: { ground: "#63407e", ink: "#e9dcf0", pattern: tiled(YABANE, 22, 8), crested: true },
  lattice: { ground: "#1f4fa3", ink: "#e8effa", pattern: tiled(LATTICE, 11, 16), crested: false },
};
