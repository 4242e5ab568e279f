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
  moon_points?: number | null;
  clear_bonus?: number;
  no_trick_bonus?: number;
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
  const minus = options.show_minus && areMinus(numbers.map(Number), lowest, pot, options);
  // Where those who are clear score plus, "+8" is their share even beside unsigned penalties.
  const isShare = (text: string) => options.show_minus && options.clear_bonus && text[0] === "+";
  const signed = numbers.map((n, seat) => n && (minus || isShare(texts[seat]) ? -n : n));
  const taken = signed.map((n) =>
    options.clear_bonus && !lowest ? Math.max(n ?? 0, 0) : (n ?? 0),
  );
  const isMoon = Math.max(...taken) <= 0 && signed.some(Boolean) && options.moon !== "off";
  const rest = sum - total(isMoon ? signed.map(Number) : taken);
  const lastOne = texts.filter((text) => !text).length === 1;
  const blank = lastOne && rest >= lowest && rest <= pot ? rest : 0;
  return { points: signed.map((number, seat) => (texts[seat] ? number : blank)), blank };
}

/** The fields for saved points, such that changing one of them leaves the others' signs alone. */
export function typedAgain(points: number[], options: Options): string[] {
  const asShown = options.show_minus && options.clear_bonus && Math.min(...points) < 0;
  return points.map((each) =>
    !asShown || !each ? `${each}` : each < 0 ? `+${-each}` : `-${each}`,
  );
}

const total = (numbers: number[]) => numbers.reduce((all, number) => all + number, 0);

/** Whether the minus numbers are penalties, and not bonuses or a moon that was taken off. */
function areMinus(numbers: number[], lowest: number, pot: number, options: Options): boolean {
  const [sum, worth] = [total(numbers), options.moon_points ?? pot];
  const least = Math.min(...numbers);
  const takenOff = [worth, 2 * worth].some((off) => sum === lowest - off && least <= -off);
  if (takenOff && Math.max(...numbers) <= 0 && !["others", "off"].includes(options.moon))
    return false;
  const [below, above] = [numbers.filter((n) => n < 0), numbers.filter((n) => n > 0)];
  if (options.clear_bonus && least < lowest) {
    // One sign has the penalties, which make the pot. The other has the shares, which differ only
    // by the no-trick bonus.
    const fits = (penalties: number[], shares: number[]) =>
      Math.abs(total(penalties)) === pot &&
      shares.every((share) => [0, options.no_trick_bonus].includes(share - Math.min(...shares)));
    return fits(below, above) || !fits(above, below);
  }
  return sum < 0 && (least < lowest || below.length > 1);
}
