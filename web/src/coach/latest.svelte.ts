import { asFailure, type Failure } from "../api/transport";

/** A question that is replaced sooner than this is never sent. */
const GLANCE_MS = 120;

/**
 * Slow answers about whatever is on the screen. One question is out at a time and only the latest
 * waits its turn, so stepping quickly past ten positions asks about two of them at most.
 */
export class Latest<T> {
  #key = $state<string>();
  #answers = $state.raw<Record<string, T>>({});
  #failed = $state.raw<{ key: string; failure: Failure }>();
  #waiting?: { key: string; fetch: () => Promise<T> };
  #busy = false;
  #glance?: ReturnType<typeof setTimeout>;

  /** The answer to the latest question, once it has come. */
  get value(): T | undefined {
    return this.#key === undefined ? undefined : this.#answers[this.#key];
  }

  get failure(): Failure | undefined {
    return this.#failed?.key === this.#key ? this.#failed?.failure : undefined;
  }

  /** `key` names the question. Asking again after a failure tries again. */
  ask(key: string, fetch: () => Promise<T>): void {
    this.clear();
    [this.#key, this.#failed] = [key, undefined];
    this.#glance = setTimeout(() => {
      this.#waiting = { key, fetch };
      void this.#work();
    }, GLANCE_MS);
  }

  /** Nothing on the screen needs an answer. */
  clear(): void {
    clearTimeout(this.#glance);
    [this.#key, this.#waiting] = [undefined, undefined];
  }

  async #work(): Promise<void> {
    while (this.#waiting && !this.#busy) {
      const { key, fetch } = this.#waiting;
      this.#waiting = undefined;
      if (key in this.#answers) return;
      this.#busy = true;
      try {
        const answer = await fetch();
        this.#answers = { ...this.#answers, [key]: answer };
        this.#failed = undefined;
      } catch (error) {
        this.#failed = { key, failure: asFailure(error) };
      } finally {
        this.#busy = false;
      }
    }
  }
}
