/** One scene being played: the server judges each move, and its events are shown at a pace. */

import { playScene } from "../../api/lesson";
import type { Schemas, Table } from "../../api/types";
import { noteCardPlaces } from "../../table/board/flight";
import { narrate } from "../../table/narrate";
import { Playback, type Step } from "../../table/playback.svelte";
import { soundFor } from "../../table/sound";
import { held } from "../move";

export type SceneState = Schemas["LessonScene"];

export class Rehearsal {
  playback: Playback;
  /** As far as it has been shown. */
  shown: SceneState;
  playing = $state(true);
  /** For a screen reader. */
  narration = $state<string[]>([]);

  #name: string;
  #moves: string[][] = [];
  /** The scene after each number of moves. */
  #states: SceneState[];

  /** `atOnce` begins at the learner's turn, without showing the cards before it one by one. */
  constructor(name: string, start: SceneState, atOnce: boolean) {
    this.#name = name;
    this.#states = [start];
    this.shown = $state.raw(start);
    this.playback = $state.raw(this.#playbackFrom(start.before));
    this.playback.skipping = atOnce;
    this.#show(start);
    this.playback.skipping = false;
  }

  async move(cards: string[]): Promise<void> {
    const state = await playScene(this.#name, [...this.#moves, cards]);
    this.#moves.push(cards);
    this.#states.push(state);
    this.#show(state);
  }

  /** The cards fly back to where the move went wrong. */
  tryAgain(keep: number): void {
    noteCardPlaces();
    this.#moves.length = keep;
    this.#states.length = keep + 1;
    this.shown = this.#states[keep];
    this.playback = this.#playbackFrom(this.shown.table);
  }

  #show(state: SceneState): void {
    this.playing = true;
    const holds = state.verdict !== null && !state.table.result;
    const takings = ["trick-taken", "widow-taken"];
    const events = state.events.filter(({ type }) => !holds || !takings.includes(type));
    for (const event of events) this.playback.add(event);
    this.playback.add({ type: "snapshot", table: holds ? held(state.table) : state.table });
  }

  #playbackFrom(table: Table): Playback {
    return new Playback(table, (step) => this.#beforeChange(step));
  }

  #beforeChange(step: Step): void {
    noteCardPlaces();
    if (step.type === "snapshot") {
      this.shown = this.#states[this.#moves.length];
      this.playing = false;
      return;
    }
    soundFor(this.playback.table, step);
    this.narration.push(narrate(this.playback.table, step));
  }
}
