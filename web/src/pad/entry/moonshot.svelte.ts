/** A moon being tapped in: who shot it, and whatever else the rules need to know. */

import type { Entry, PadForm } from "../../api/pads";
import { takersBySide } from "../sides";

export class Moonshot {
  shooter = $state<number>();
  bonusTakers = $state<Record<string, number>>({});
  sun = $state<boolean>();
  takenOff = $state<boolean>();

  constructor(
    readonly form: PadForm,
    sides: number,
    /** Whether the shooter chooses how it is scored. */
    readonly chooses: boolean,
    entry?: Entry,
  ) {
    if (entry?.kind !== "moon") return;
    this.shooter = entry.shooter % sides;
    this.bonusTakers = takersBySide(sides, entry.cards);
    this.sun = entry.answers?.sun;
    this.takenOff = entry.answers?.["taken-off"];
  }

  get mayBeSun(): boolean {
    const { form, shooter, bonusTakers } = this;
    if (!form.asks_sun || shooter === undefined) return false;
    return form.bonus_cards.every((card) => bonusTakers[card] === shooter);
  }

  get entry(): Entry | null {
    const { shooter, bonusTakers: cards, sun, takenOff } = this;
    if (shooter === undefined || !this.form.bonus_cards.every((card) => card in cards)) return null;
    const asked: Record<string, boolean | undefined> = {
      ...(this.mayBeSun && { sun }),
      ...(this.chooses && { "taken-off": takenOff }),
    };
    if (Object.values(asked).includes(undefined)) return null;
    return { kind: "moon", shooter, cards, answers: asked as Record<string, boolean> };
  }
}
