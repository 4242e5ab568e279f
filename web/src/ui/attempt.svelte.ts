import { asFailure, type Failure } from "../api/transport";

/** What a button does on the server: one at a time, keeping the reason if it fails. */
export class Attempt {
  busy = $state(false);
  #failure = $state.raw<Failure>();

  get error(): string {
    return this.#failure?.message ?? "";
  }

  async run(action: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.#failure = undefined;
    try {
      await action();
    } catch (error) {
      this.#failure = asFailure(error);
    } finally {
      this.busy = false;
    }
  }
}
