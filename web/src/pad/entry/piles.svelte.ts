/** A deal being tapped in from the piles. The form says what to ask; nothing is scored here. */

import type { Entry, PadForm } from "../../api/pads";
import { without } from "../../rules/draft.svelte";
import { sideSums, takersBySide } from "../sides";

export class Piles {
  /** Who took each card, as tapped. */
  takers = $state<Record<string, number>>({});
  /** The hearts tapped for each seat. */
  tapped = $state<(number | null)[]>([]);
  /** Whose hearts the keypad is for. */
  counting = $state<number | null>(0);
  /** Whose cards are being picked out, and everyone who has had their turn at it. */
  picking = $state(0);
  visited = $state([0]);
  trickless = $state<boolean[]>([]);

  /** Partners keep one pile, so these are the first seat of each side. */
  readonly seats: number[];

  constructor(
    readonly form: PadForm,
    sides: number,
    entry?: Entry,
  ) {
    this.seats = [...Array(sides).keys()];
    this.tapped = this.seats.map(() => null);
    this.trickless = this.seats.map((seat) => !!entry?.answers?.[`no-trick:${seat}`]);
    if (entry?.kind !== "taken") return;
    this.takers = takersBySide(sides, entry.cards);
    this.tapped = sideSums(sides, entry.hearts);
    this.counting = null;
  }

  get heartsLeft(): number {
    return this.tapped.reduce<number>((left, count) => left - (count ?? 0), this.form.hearts);
  }

  /** Each seat's hearts, with those that can only be one number filled in. */
  get hearts(): (number | null)[] {
    const open = this.tapped.filter((count) => count === null).length;
    const rest = this.heartsLeft === 0 || (open === 1 && this.heartsLeft > 0);
    return this.tapped.map((count) => count ?? (rest ? this.heartsLeft : null));
  }

  /** Who took each card. The last player to pick is given whatever is left. */
  get cards(): Record<string, number> {
    const last = this.visited.length === this.seats.length ? this.visited.at(-1) : undefined;
    const rest = last === undefined ? [] : this.form.picked.map((card) => [card, last]);
    return { ...Object.fromEntries(rest), ...this.takers };
  }

  get complete(): boolean {
    const { cards, form } = this;
    const named = [...form.singles, ...form.picked].every((card) => card in cards);
    return named && !this.hearts.includes(null);
  }

  /** The seats that took nothing with points, and so may have won no trick. */
  get emptyHanded(): number[] {
    if (!this.form.asks_no_trick || !this.complete) return [];
    const takers = Object.values(this.cards);
    return this.seats.filter((seat) => !this.hearts[seat] && !takers.includes(seat));
  }

  get entry(): Entry | null {
    if (!this.complete) return null;
    const answers = this.emptyHanded.map((seat) => [`no-trick:${seat}`, this.trickless[seat]]);
    return {
      kind: "taken",
      cards: this.cards,
      hearts: this.hearts.map((count) => count ?? 0),
      answers: Object.fromEntries(answers),
    };
  }

  count(hearts: number): void {
    const seat = this.counting;
    if (seat === null) return;
    this.tapped[seat] = hearts;
    const onward = [...this.seats.slice(seat), ...this.seats.slice(0, seat)];
    this.counting = onward.find((other) => this.tapped[other] === null) ?? null;
  }

  pickFor(seat: number): void {
    this.picking = seat;
    if (!this.visited.includes(seat)) this.visited.push(seat);
  }

  pick(card: string): void {
    if (this.takers[card] === this.picking) this.takers = without(this.takers, card);
    else this.takers[card] = this.picking;
  }
}
