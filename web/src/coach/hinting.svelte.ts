/** The hint for the move that is due. It goes when that move does. */

import { untrack } from "svelte";
import { askHint } from "../api/coach";
import { asFailure } from "../api/transport";
import type { Schemas, Table } from "../api/types";
import { say } from "../words/words.svelte";

type Answer = Schemas["HintView"] | Error;

export class Hinting {
  #table: () => Table;
  #asked = $state("");
  #answer = $state.raw<Answer | null>(null);
  /** The deal in which the latest decision was hinted, if it was. */
  #helpedIn = "";
  #ahead: { decision: string; answer: Promise<Answer> } | undefined;

  constructor(table: () => Table) {
    this.#table = table;
    const due = $derived(this.offered && this.#decision);
    $effect(() => {
      if (due) untrack(() => this.#thinkAhead(due));
    });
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
    const ahead = this.#ahead?.decision === decision && this.#ahead.answer;
    [this.#helpedIn, this.#ahead] = [this.#deal, undefined];
    let answer = await ahead;
    if (!answer || answer instanceof Error) answer = await this.#request();
    if (decision === this.#asked) this.#answer = answer;
  }

  /**
   * Someone who took the last hint is likely to want this one, so the coach begins while they look.
   * A request marks its deal as helped, so none is made in a deal that was not.
   */
  #thinkAhead(decision: string): void {
    if (decision === this.#asked) return;
    if (this.#helpedIn === this.#deal) this.#ahead = { decision, answer: this.#request() };
    this.#helpedIn = "";
  }

  #request(): Promise<Answer> {
    return askHint(this.#table().id).catch(asFailure);
  }

  get #deal(): string {
    return `${this.#table().id} ${this.#table().deal}`;
  }

  get #decision(): string {
    const { hand, legal, tricks, trick } = this.#table();
    return `${this.#deal} ${hand} ${legal} ${[...tricks, trick].map(({ cards }) => cards)}`;
  }
}
