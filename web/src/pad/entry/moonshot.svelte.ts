/** A moon being tapped in: who shot it, and whatever else the rules need to know. */

import type { Entry, PadForm } from "../../api/pads";

export class Moonshot {
  shooter = $state<number>();
  bonusTakers = $state<Record<string, number>>({});
  sun = $state<boolean>();

  constructor(
    readonly form: PadForm,
    entry?: Entry,
  ) {
    if (entry?.kind !== "moon") return;
    this.shooter = entry.shooter;
    this.bonusTakers = { ...entry.cards };
    this.sun = entry.answers?.sun;
  }

  get mayBeSun(): boolean {
    const { form, shooter, bonusTakers } = this;
    if (!form.asks_sun || shooter === undefined) return false;
    return form.bonus_cards.every((card) => bonusTakers[card] === shooter);
  }

  get entry(): Entry | null {
    const { shooter, bonusTakers: cards, sun } = this;
    if (shooter === undefined || !this.form.bonus_cards.every((card) => card in cards)) return null;
    if (!this.mayBeSun) return { kind: "moon", shooter, cards, answers: {} };
    return sun === undefined ? null : { kind: "moon", shooter, cards, answers: { sun } };
  }
}
