/** Points as they are typed into the pad. */

export interface Typed {
  /** Counted upward; null where a field holds no whole number. */
  points: (number | null)[];
  /** What an empty field stands for. */
  blank: number;
}

/**
 * `sum` is what a deal adds up to, and `lowest` the best that one pile can be. Where penalties
 * are shown as minus numbers, they may be typed so too.
 */
export function readTyped(fields: string[], sum: number, lowest: number, minus: boolean): Typed {
  const texts = fields.map((field) =>
    field
      .normalize("NFKC")
      .replace(/\s/g, "")
      .replace(/^[−‐‑–—ー▲△]/, "-"),
  );
  const numbers = texts.map((text) => (/^([-+]?\d{1,5})?$/.test(text) ? Number(text) : null));
  const total = numbers.reduce<number>((all, number) => all + (number ?? 0), 0);
  const negatives = numbers.filter((number) => (number ?? 0) < 0).length;
  const sign = minus && total < 0 && negatives > 1 ? -1 : 1;
  const rest = sum - sign * total;
  const lastOne = texts.filter((text) => !text).length === 1;
  const blank = lastOne && rest >= lowest && rest <= sum - lowest ? rest : 0;
  const points = numbers.map((number, seat) => {
    if (!texts[seat]) return blank;
    return number && sign * number;
  });
  return { points, blank };
}
