/** The hint for the move that is due. It goes when that move does. */

import { askHint } from "../api/coach";
import { asFailure } from "../api/transport";
import type { Schemas, Table } from "../api/types";
import { say } from "../words/words.svelte";

export class Hinting {
  #table: () => Table;
  #asked = $state("");
  #answer = $state.raw<Schemas["HintView"] | Error | null>(null);

  constructor(table: () => Table) {
    this.#table = table;
  }

  get offered(): boolean {
    const { hints, legal, settled, phase, seat, turn } = this.#table();
    if (phase === "choose") return hints && seat === turn;
    return hints && legal.length > 1 && !settled;
  }

  get waiting(): boolean {
    return this.#asked === this.#decision && !this.#answer;
  }

  get advice(): { cards: string[]; text: string } | undefined {
    const answer = this.#asked === this.#decision ? this.#answer : null;
    if (!answer) return undefined;
    if (answer instanceof Error) return { cards: [], text: answer.message };
    return { cards: answer.cards, text: say(answer.why) };
  }

  async ask(): Promise<void> {
    if (this.waiting) return;
    const decision = (this.#asked = this.#decision);
    this.#answer = null;
    const answer = await askHint(this.#table().id).catch(asFailure);
    if (decision === this.#asked) this.#answer = answer;
  }

  get #decision(): string {
    const { deal, hand, legal, tricks, trick } = this.#table();
    return `${deal} ${hand} ${legal} ${[...tricks, trick].map(({ cards }) => cards)}`;
  }
}
