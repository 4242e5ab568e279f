/** Shows events at a pace that a person can follow. The server never waits for an animation. */

import type { Schemas, Table, TableEvent } from "../api/types";
import { advance } from "./advance";
import { paced } from "./pace";

export type Step = TableEvent | Schemas["Snapshot"];

// At normal speed, in milliseconds: how long the table holds still before a step, and after one.
const BEFORE: Partial<Record<Step["type"], number>> = {
  played: 480,
  claimed: 480,
  received: 500,
  "trick-taken": 1100,
  "widow-shown": 300,
  "moon-to-choose": 0,
  "moon-chosen": 3000,
  "deal-over": 0,
};
const AFTER: Partial<Record<Step["type"], number>> = {
  dealt: 900,
  received: 1200,
  "widow-taken": 1900,
  "widow-shown": 1900,
};
const SWEEP = 360;
const CLAIM = { own: 1400, other: 3400 };
// More events than this mean that the player was away, and wants the present.
const LONGEST_SHOW = 30;

/** The cards that are left after a claim are not shown one by one. */
export function followsClaim(table: Table, step: Step): boolean {
  return !!table.claim && (step.type === "played" || step.type === "trick-taken");
}

/** A card that nobody chose, since it fell after a claim. */
const isPlayedOut = (step: Step) => step.type === "played" && step.claimed;

export class Playback {
  table: Table;
  sweeping = $state(false);
  /** Show the rest of this deal without pauses. */
  skipping = $state(false);
  /** The table as the server last showed it, which may be ahead of the screen. */
  latest: Table;

  #queue: Step[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #last = { type: "snapshot" as Step["type"], at: performance.now() };
  #summaryRead = false;
  #beforeChange: (step: Step, hurried: boolean) => void;

  constructor(table: Table, beforeChange: (step: Step, hurried: boolean) => void) {
    this.table = $state.raw(table);
    this.latest = $state.raw(table);
    this.#beforeChange = beforeChange;
  }

  add(step: Step): void {
    if (step.type === "rewound") {
      this.#queue = [];
      this.sweeping = this.skipping = this.#summaryRead = false;
    }
    if (step.type === "snapshot") this.latest = step.table;
    this.#queue.push(step);
    this.resume();
  }

  /** The player has read the summary, so the next deal may be shown. */
  leaveSummary(): void {
    this.#summaryRead = true;
    this.resume();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
  }

  resume(): void {
    clearTimeout(this.#timer);
    const shown = this.#queue.filter((step) => "seq" in step && !isPlayedOut(step));
    const hurried = shown.length > LONGEST_SHOW;
    while (this.#queue.length && !this.#heldAtSummary()) {
      const step = this.#queue[0];
      const quick = hurried || this.skipping || document.hidden || this.#missedOwnTurn();
      const wait = quick ? 0 : this.#last.at + paced(this.#pauseBefore(step)) - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.resume(), wait);
        return;
      }
      if (step.type === "trick-taken" && !this.sweeping && !this.table.claim) {
        this.sweeping = true;
        this.#last.at = performance.now();
      } else {
        this.#queue.shift();
        this.#show(step, quick);
      }
    }
  }

  #heldAtSummary(): boolean {
    if (this.#queue[0].type !== "dealt" || this.table.phase !== "deal-over") return false;
    return !this.#summaryRead && !this.#queue.some((step) => step.type === "deal-over");
  }

  /** The timer or a stand-in has played for the viewer, who has no time for what led up to it. */
  #missedOwnTurn(): boolean {
    return this.#queue.slice(1).some((step) => this.#isOwnMove(step));
  }

  #isOwnMove(step: Step): boolean {
    const isMove = step.type === "played" || step.type === "claimed" || step.type === "moon-chosen";
    return isMove && step.seat === this.table.seat && !isPlayedOut(step);
  }

  #pauseBefore(step: Step): number {
    if (this.sweeping) return SWEEP;
    const { claim, phase, seat } = this.table;
    if (claim && phase === "play") {
      if (this.#last.type !== "claimed" || !isPlayedOut(step)) return 0;
      return claim.seat === seat ? CLAIM.own : CLAIM.other;
    }
    const before = BEFORE[step.type];
    if (before === undefined || this.#isOwnMove(step)) return 0;
    return Math.max(before, AFTER[this.#last.type] ?? 0);
  }

  #show(step: Step, hurried: boolean): void {
    const stale =
      step.type === "snapshot" ? step.table.seq < this.table.seq : step.seq <= this.table.seq;
    this.sweeping = false;
    if (stale) return;
    this.#beforeChange(step, hurried);
    if (step.type === "snapshot") {
      this.table = step.table;
      return;
    }
    this.table = advance(this.table, step);
    this.#last = { type: step.type, at: performance.now() };
    if (step.type === "deal-over") this.skipping = this.#summaryRead = false;
  }
}
