/** Points as they are typed into the pad. */

export interface Typed {
  /** Counted upward; null where a field holds no whole number. */
  points: (number | null)[];
  /** What an empty field stands for. */
  blank: number;
}

interface Options {
  show_minus: boolean;
  moon: string;
}

/**
 * `sum` is what a deal adds up to, and `pot` its penalty cards alone. Where penalties are shown as
 * minus numbers, they may be typed so too.
 */
export function readTyped(fields: string[], sum: number, pot: number, options: Options): Typed {
  const lowest = sum - pot;
  const texts = fields.map((field) =>
    field
      .normalize("NFKC")
      .replace(/\s/g, "")
      .replace(/^[−‐‑–—ー▲△]/, "-"),
  );
  const numbers = texts.map((text) => (/^([-+]?\d{1,5})?$/.test(text) ? Number(text) : null));
  const total = numbers.reduce<number>((all, number) => all + (number ?? 0), 0);
  const sign = options.show_minus && areMinus(numbers.map(Number), lowest, pot, options) ? -1 : 1;
  const rest = sum - sign * total;
  const lastOne = texts.filter((text) => !text).length === 1;
  const blank = lastOne && rest >= lowest && rest <= pot ? rest : 0;
  const points = numbers.map((number, seat) => {
    if (!texts[seat]) return blank;
    return number && sign * number;
  });
  return { points, blank };
}

/** Whether the minus numbers are penalties, and not bonuses or a moon that was taken off. */
function areMinus(numbers: number[], lowest: number, pot: number, { moon }: Options): boolean {
  const total = numbers.reduce((all, number) => all + number, 0);
  const least = Math.min(...numbers);
  const takenOff = [pot, 2 * pot].some((off) => total === lowest - off && least <= -off);
  if (takenOff && Math.max(...numbers) <= 0 && (moon === "shooter" || moon === "best"))
    return false;
  return total < 0 && (least < lowest || numbers.filter((number) => number < 0).length > 1);
}
