/** The arithmetic of a chart. */

/** Round numbers that span `low` to `high` in about `steps` steps. */
export function ticks(low: number, high: number, steps: number): number[] {
  const rough = Math.max((high - low) / steps, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((size) => size * power).find((size) => size >= rough) ?? rough;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/** Places for labels, as near to those wanted as keeps them `gap` apart and above `bottom`. */
export function spread(wanted: number[], gap: number, bottom: number): number[] {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const places = [...wanted];
  order.forEach((label, rank) => {
    const floor = bottom - (order.length - 1 - rank) * gap;
    const clear = rank ? places[order[rank - 1]] + gap : -Infinity;
    places[label] = Math.min(Math.max(wanted[label], clear), floor);
  });
  return places;
}
