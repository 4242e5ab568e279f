/** Fetches what the next tap is likely to need, while the first page is being read. */

import { getLesson, playScene } from "../api/lesson";
import { isNewcomer } from "../learn/lesson/progress.svelte";
import { pageAt } from "./routes";

export async function prefetch(): Promise<void> {
  const fetches: Promise<unknown>[] = [pageAt("/t/any")];
  if (isNewcomer()) {
    fetches.push(pageAt("/learn"));
    // On the site these answers are files, which are kept.
    if (import.meta.env.MODE === "site")
      fetches.push(getLesson().then(({ parts }) => playScene(parts[0].scenes[0], [])));
  }
  // Whichever page needs a file that failed will say so.
  await Promise.allSettled(fetches);
}
