/** Seigaiha, the pattern of overlapping waves, as one path: dozens of backs can be on the table. */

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

function waves(width: number, height: number): string {
  let path = "";
  for (let row = 0, y = 0; y < height + CREST; row++, y += CREST / 2) {
    for (let x = (row % 2) * CREST; x < width + CREST / 2; x += 2 * CREST) {
      path += RINGS.map((radius) => arc(x, y, radius)).join("");
    }
  }
  return path;
}

export const WAVES = waves(88, 128);
