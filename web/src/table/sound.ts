/** Short plucked notes, made on the spot so that there is nothing to download. */

import type { Table, TableEvent } from "../api/types";
import { settings } from "../app/settings.svelte";

const NOTE_SECONDS = 0.09;
const FANFARE = [587, 659, 784, 880, 1175];

let audio: AudioContext | undefined;

/**
 * WebKit starts sound only while it handles a tap or a key, and stops it again after a call or a
 * locked screen. The table's sounds come later than that, so each gesture wakes the context.
 */
export function unlockSoundOnGestures(): void {
  // `change` comes after the click that turns sound on.
  for (const gesture of ["pointerup", "touchend", "click", "keydown", "change"]) {
    addEventListener(gesture, () => {
      if (settings.sound) void (audio ??= new AudioContext()).resume();
    });
  }
}

export function soundFor(table: Table, event: TableEvent): void {
  if (!settings.sound || document.hidden) return;
  if (event.type === "played") pluck(event.turn === table.seat ? [196, 587] : [196], 0.12);
  else if (event.type === "dealt" || event.type === "received") pluck([294, 330, 392], 0.15);
  else if (event.type === "claimed") pluck([392, 330, 294], 0.35);
  else if (event.type === "trick-taken") pluck(event.points > 1 ? [233, 147] : [294], 0.35);
  else if (event.type === "deal-over" && event.shooter !== null) pluck(FANFARE, 1);
  else if (event.type === "game-over" && event.winners.includes(table.seat ?? -1))
    pluck(FANFARE, 1);
}

function pluck(pitches: number[], ringSeconds: number): void {
  const context = audio;
  // Notes given to a silent context would all sound together when it wakes.
  if (context?.state !== "running") return;
  pitches.forEach((frequency, place) => {
    const start = context.currentTime + place * NOTE_SECONDS;
    const string = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain
      .setValueAtTime(0.18, start)
      .exponentialRampToValueAtTime(0.001, start + ringSeconds);
    string.connect(volume).connect(context.destination);
    string.start(start);
    string.stop(start + ringSeconds);
  });
}
