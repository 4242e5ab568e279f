/** Totals as they are typed. The application counts penalties upward. */

/** Where penalties are shown as minus numbers, 25 and −25 both mean 25, and only +25 is a gain. */
export function readTotal(typed: string, showsMinus: boolean): number | null {
  const text = typed
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(/^[−‐‑–—ー▲△]/, "-");
  const [whole, sign, digits] = /^([-+]?)(\d{0,5})$/.exec(text) ?? [];
  if (whole === undefined) return null;
  return sign === (showsMinus ? "+" : "-") ? 0 - Number(digits) : Number(digits);
}
