/** A review as it grows: asked for again and again until it is finished. */

import { askReview, type Review, type Subject } from "../api/coach";
import { asFailure, retryDelay } from "../api/transport";

export class Reviewing {
  review = $state.raw<Review | null>(null);
  #failure = $state.raw<Error | null>(null);
  #stopped = false;

  get trouble(): string {
    return this.#failure?.message ?? "";
  }

  /** Whether it was followed to its end. With `afresh`, an outdated review is begun again. */
  async follow(subject: Subject, { afresh = false } = {}): Promise<boolean> {
    this.review = null;
    let done: number | undefined;
    for (let failures = 0; !this.#stopped;) {
      const answer = await askReview(subject, afresh, done).catch(asFailure);
      this.#failure = answer instanceof Error ? answer : null;
      if (!(answer instanceof Error)) {
        [this.review, done, failures] = [answer, answer.done, 0];
        if (answer.finished) break;
      } else if (answer.retryable) {
        await new Promise((resolve) => setTimeout(resolve, retryDelay(failures++)));
      } else {
        return false;
      }
    }
    return !this.#stopped;
  }

  stop(): void {
    this.#stopped = true;
  }
}
