import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { asFailure, retryDelay, type Failure } from "../api/transport";

const waiting = new SvelteMap<object, Failure>();

/** Why something on the page is missing for now, if the application cannot be reached. */
export function awaitedFailure(): Failure | undefined {
  return [...waiting.values()][0];
}

/** While the calling component lives, ask again after each failure to reach the server. */
export function retryWhileUnreachable(failure: () => Failure | undefined, retry: () => void): void {
  let failures = 0;
  $effect(() => {
    const failed = failure();
    if (!failed?.unreachable) return;
    const timer = setTimeout(retry, retryDelay(failures++));
    untrack(() => waiting.set(retry, failed));
    return () => {
      clearTimeout(timer);
      waiting.delete(retry);
    };
  });
}

/** What a component needs from the server. It keeps asking while the server cannot be reached. */
export class Loading<T> {
  value = $state.raw<T>();
  loaded = $state(false);
  failure = $state.raw<Failure>();

  #load: () => Promise<T>;
  #asked = 0;

  constructor(load: () => Promise<T>) {
    this.#load = load;
    void this.reload();
    retryWhileUnreachable(() => this.failure, this.reload);
  }

  reload = async (): Promise<void> => {
    const question = ++this.#asked;
    try {
      // Untracked, so that a change of language does not load it again and lose what was typed.
      const value = await untrack(this.#load);
      if (question !== this.#asked) return;
      [this.value, this.loaded, this.failure] = [value, true, undefined];
    } catch (error) {
      if (question === this.#asked) this.failure = asFailure(error);
    }
  };
}
