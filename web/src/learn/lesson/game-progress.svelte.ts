/** How far this browser has come in the presets' lessons, which is kept apart from the first. */

import { recall, store } from "../../app/stored";
import type { Bookmark } from "./progress.svelte";

const KEY = "game-lessons";

/** Each step that is done, as `preset/step`. */
function doneSteps(): string[] {
  const remembered = recall<unknown>(KEY, []);
  return Array.isArray(remembered) ? remembered.map(String) : [];
}

function doneIn(preset: string): string[] {
  const steps = doneSteps().map((step) => step.split("/"));
  return steps.filter(([lesson]) => lesson === preset).map(([, step]) => step);
}

export function hasLearned(preset: string): boolean {
  return doneIn(preset).includes(preset);
}

/** It opens at the first scene not yet done, or at the start if there is none. */
export function gameBookmark(preset: string, scenes: string[]): Bookmark {
  const done = doneIn(preset);
  const progress = $state({ at: scenes.find((scene) => !done.includes(scene)) ?? "", done });
  return {
    progress,
    moveTo: (step) => (progress.at = step),
    markDone(step) {
      if (progress.done.includes(step)) return;
      progress.done.push(step);
      store(KEY, [...doneSteps(), `${preset}/${step}`]);
    },
  };
}
