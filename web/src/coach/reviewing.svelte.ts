/** A review as it grows: asked for again and again until it is finished. */

import { askReview, type Review, type Subject } from "../api/coach";
import { asFailure, retryDelay } from "../api/transport";

export class Reviewing {
  review = $state.raw<Review | null>(null);
  trouble = $state("");

  /** Follows it until the returned function is called. */
  follow(subject: Subject): () => void {
    const leaving = new AbortController();
    void this.#ask(subject, leaving.signal);
    return () => leaving.abort();
  }

  async #ask(subject: Subject, left: AbortSignal): Promise<void> {
    for (let failures = 0; !left.aborted && !this.review?.finished;) {
      const answer = await askReview(subject, this.review?.done).catch(asFailure);
      this.trouble = answer instanceof Error ? answer.message : "";
      if (!(answer instanceof Error)) {
        [this.review, failures] = [answer, 0];
      } else if (answer.passing) {
        await new Promise((resolve) => setTimeout(resolve, retryDelay(failures++)));
      } else {
        return;
      }
    }
  }
}
