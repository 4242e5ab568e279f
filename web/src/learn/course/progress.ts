/** The steps of the course that this browser has done, each as `chapter/step`. */

import { recall, store } from "../../app/stored";

const KEY = "course";

function doneSteps(): unknown[] {
  const remembered = recall<unknown>(KEY, []);
  return Array.isArray(remembered) ? remembered : [];
}

/** Whether each step of a chapter is done. */
export function doneIn(chapter: string, steps: number): boolean[] {
  const done = doneSteps();
  return Array.from({ length: steps }, (_, step) => done.includes(`${chapter}/${step}`));
}

export function markDone(chapter: string, step: number): void {
  store(KEY, [...new Set([...doneSteps(), `${chapter}/${step}`])]);
}
