import { asFailure } from "../api/transport";

/** What a button does on the server: one at a time, keeping the reason if it fails. */
export class Attempt {
  busy = $state(false);
  error = $state("");

  async run(action: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = "";
    try {
      await action();
    } catch (error) {
      this.error = asFailure(error).message;
    } finally {
      this.busy = false;
    }
  }
}
