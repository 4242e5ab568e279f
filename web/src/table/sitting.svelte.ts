/** One browser's stay at a table: what it hears from the server, and the moves that it sends. */

import { followTable, joinTable, sendMove } from "../api/tables";
import { asFailure, randomId, retryDelay, type Failure } from "../api/transport";
import type { Move, Presence, Reacted, SocketMessage, Table } from "../api/types";
import { t } from "../words/words.svelte";
import { noteCardPlaces } from "./board/flight";
import { focusMove } from "./board/focus";
import { narrate } from "./narrate";
import { followsClaim, Playback, type Step } from "./playback.svelte";
import { soundFor } from "./sound";

const LINES_KEPT = 8;
const REACTION_MS = 4000;

export class Sitting {
  playback: Playback;
  connected = $state(true);
  presence = $state.raw<Presence | null>(null);
  /** When the turn timer runs out, by `Date.now()`. */
  deadline = $state<number | null>(null);
  /** The viewer's last move was made by the turn timer. */
  timedOut = $state(false);
  /** The deal ended before the player's eyes, and not before the page loaded. */
  justEnded = $state(false);
  /** What has just been said, with one for each seat at most. */
  reactions = $state.raw<Reacted[]>([]);
  /** For a screen reader. */
  narration = $state.raw<{ seq: number; text: string }[]>([]);

  #failure = $state.raw<Failure | null>(null);
  #sending = $state(false);
  #answeredSeq = $state(0);
  #heardSeq: number;
  #left = false;
  #undone = false;

  constructor(table: Table) {
    this.playback = new Playback(table, (step, hurried) => this.#beforeChange(step, hurried));
    this.#heardSeq = table.seq;
  }

  get table(): Table {
    return this.playback.table;
  }

  /** Why the last move was refused or is delayed. */
  get trouble(): string {
    return this.#failure?.message ?? "";
  }

  /** A move has been made and is not yet on the screen. */
  get busy(): boolean {
    return this.#sending || this.table.seq < this.#answeredSeq;
  }

  /** The people who are not connected. */
  get away(): number[] {
    const { presence, table } = this;
    if (!presence) return [];
    return [...table.seats.keys()].filter(
      (seat) =>
        table.seats[seat].kind === "person" &&
        seat !== table.seat &&
        !presence.connected.includes(seat),
    );
  }

  /** Listens until the returned function is called. */
  listen(): () => void {
    const hangUp = followTable(this.table.id, () => this.#heardSeq, {
      onMessage: (message) => this.#hear(message),
      onConnection: (connected) => (this.connected = connected),
    });
    return () => {
      this.#left = true;
      hangUp();
      this.playback.stop();
    };
  }

  /** Sent until it is answered. Its id makes a second arrival harmless. */
  async move(move: Move): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    const { id, deal, tricks, pass_number } = this.table;
    // The turn timer may move first, and a late card must not fall on the next trick or pass.
    const moment = { deal, trick: tricks.length, ...("pass" in move && { pass_number }) };
    const body = { ...move, ...moment, id: randomId() };
    for (let failures = 0; !this.#left; failures++) {
      const answer = await sendMove(id, body).catch(asFailure);
      this.#failure = answer instanceof Error ? answer : null;
      if (!(answer instanceof Error)) this.#answeredSeq = answer.seq;
      if (!(answer instanceof Error) || !answer.retryable) break;
      await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
    }
    this.#sending = false;
  }

  async nextDeal(): Promise<void> {
    this.playback.leaveSummary();
    const { id, phase, seat, reserved_seat, deal } = this.table;
    if (phase !== "deal-over" || (seat ?? reserved_seat) === null) return;
    // Between deals, someone who has waited for a seat can sit down at once.
    if (seat === null) await joinTable(id);
    if (this.table.deal === deal) await this.move({ next: true });
  }

  #hear(message: SocketMessage): void {
    if (message.type === "presence") {
      this.presence = message;
    } else if (message.type === "clock") {
      this.deadline = Date.now() + message.seconds_left * 1000;
    } else if (message.type === "reaction") {
      this.#showReaction(message);
    } else if (message.type === "snapshot") {
      this.playback.add(message);
    } else if ("seq" in message) {
      this.#heardSeq = message.seq;
      this.playback.add(message);
    }
  }

  #showReaction(said: Reacted): void {
    this.reactions = [...this.reactions.filter(({ seat }) => seat !== said.seat), said];
    const hide = () => (this.reactions = this.reactions.filter((each) => each !== said));
    setTimeout(hide, REACTION_MS);
  }

  #beforeChange(step: Step, hurried: boolean): void {
    noteCardPlaces();
    if (step.type === "snapshot") {
      // The hand that an undo gives back comes with the snapshot.
      if (this.#undone && !document.querySelector("dialog[open]")) focusMove();
      this.#undone = false;
      return;
    }
    if (!this.#sending) this.#failure = null;
    if (step.type === "deal-over") this.justEnded = true;
    if (followsClaim(this.table, step)) return;
    const isOwn = "timed_out" in step && step.seat === this.table.seat;
    if (isOwn || step.type === "dealt" || step.type === "rewound")
      this.timedOut = isOwn && step.timed_out;
    if (step.type === "rewound") this.#undone = true;
    if (hurried && step.type !== "deal-over" && step.type !== "game-over") return;
    soundFor(this.table, step);
    const text = [isOwn && this.timedOut && t("friends.timed-out"), narrate(this.table, step)]
      .filter(Boolean)
      .join(" ");
    if (text) this.narration = [...this.narration, { seq: step.seq, text }].slice(-LINES_KEPT);
  }
}
