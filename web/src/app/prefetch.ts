/** Fetches what the next tap is likely to need, while the first page is being read. */

import { getLesson, playScene } from "../api/lesson";
import { isNewcomer } from "../learn/lesson/progress.svelte";
import { pageAt } from "./routes";

/** A fetch that fails is left for the page that needs it to report. */
export async function prefetch(): Promise<void> {
  // A newcomer's lesson goes first, and brings most of the table with it.
  if (isNewcomer()) await Promise.allSettled([pageAt("/learn"), firstScene()]);
  await Promise.allSettled([pageAt("/t/any")]);
}

/** Only the site keeps these answers, which are files there. */
async function firstScene(): Promise<void> {
  if (import.meta.env.MODE === "site") await playScene((await getLesson()).parts[0].scenes[0], []);
}
