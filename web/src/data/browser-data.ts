/** What this browser keeps for itself, on its way into a data file and out of one. */

import { defaults, settings } from "../app/settings.svelte";
import { recall, store } from "../app/stored";
import { markDone, moveTo, progress } from "../learn/lesson/progress.svelte";

/** Each of these, with a value of its shape. */
const REMEMBERED = { "pad-names": [], "pad-rules": "", "friends-rules": "" };
/** Each is a list of the steps that are done, so two of them are joined. */
const STEPS_DONE = ["game-lessons", "course"];

export function browserData(): object {
  const remembered = [...Object.keys(REMEMBERED), ...STEPS_DONE].map((key) => [
    key,
    recall(key, undefined),
  ]);
  // Through JSON, since a worker cannot be sent a reactive object.
  return JSON.parse(
    JSON.stringify({ settings, lesson: progress, ...Object.fromEntries(remembered) }),
  );
}

/** What has been chosen in this browser stands. Returns whether anything was taken. */
export function mergeBrowserData(given: Record<string, unknown>): boolean {
  const before = JSON.stringify(browserData());
  mergeSettings(Object(given.settings));
  mergeLesson(Object(given.lesson));
  for (const key of STEPS_DONE) mergeSteps(key, given[key]);
  for (const [key, shape] of Object.entries(REMEMBERED))
    if (recall(key, null) === null && fits(given[key], shape)) store(key, given[key]);
  return JSON.stringify(browserData()) !== before;
}

/** The language stays the one that the player is reading. */
function mergeSettings(given: Record<string, unknown>): void {
  for (const [key, usual] of Object.entries(defaults)) {
    const isUnchanged = String(settings[key as keyof typeof defaults]) === String(usual);
    if (isUnchanged && usual !== null && key !== "version" && fits(given[key], usual))
      Object.assign(settings, { [key]: given[key] });
  }
}

function mergeLesson({ at, done }: Record<string, unknown>): void {
  if (fits(done, [] as string[])) done.forEach(markDone);
  if (fits(at, "") && at && !progress.at) moveTo(at);
}

function mergeSteps(key: string, given: unknown): void {
  const lists = [recall<unknown>(key, []), given].filter((list) => fits(list, [] as string[]));
  const steps = [...new Set(lists.flat())];
  if (steps.length) store(key, steps);
}

/** Every list that the browser keeps holds text. */
function fits<T>(value: unknown, shape: T): value is T {
  if (!Array.isArray(shape)) return typeof value === typeof shape;
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
