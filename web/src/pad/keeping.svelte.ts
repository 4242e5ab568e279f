/** One phone's part in keeping a pad: what it has heard, and the edits that it still owes. */

import { followPad, getPad, sendEdit, type Edit, type Entry, type Pad } from "../api/pads";
import { asFailure, randomId, retryDelay, type Failure } from "../api/transport";
import { linesOf, undoTarget, type Line } from "./lines";
import { readOutbox, writeOutbox } from "./outbox";

type Unsent<T> = T extends unknown ? Omit<T, "id"> : never;

// A quick answer is not worth announcing as a wait.
const PATIENCE_MS = 800;
// These refusals may be lifted, so the edits are held and not dropped.
const isHeld = ({ status, reason }: Failure) =>
  status === 403 || status === 404 || reason === "too-many-rivals";
// The server's limit on the entries of one deal, which only a pad from before it can exceed.
const MOST_SEEN = 20;

export class Keeping {
  pad: Pad;
  waiting: Edit[];
  connected = $state(true);
  /** The waiting edits have waited long enough to be mentioned. */
  delayed = $state(false);
  /** Why the waiting edits are being held back. */
  held = $state.raw<Failure | null>(null);
  /** Why the last try failed, while they are being tried again. */
  setback = $state.raw<Failure | null>(null);
  /** Why an edit was refused for good. */
  refusal = $state.raw<Failure | null>(null);
  /** False if the browser will not store the waiting edits. */
  safe = $state(true);
  /** The row that another phone added last, until this one adds a deal. */
  fromElsewhere = $state<string | null>(null);
  /** The last edit made here. */
  latest = $state.raw<Edit | null>(null);

  /** The rows that this phone has shown. One that an undo brings back is not news. */
  #met: Record<string, true> = {};
  #sending = false;
  #listening = false;
  #hurry = () => {};

  constructor(pad: Pad) {
    this.pad = $state.raw(pad);
    this.waiting = $state.raw(readOutbox(pad.id).edits);
    for (const { id } of [...pad.rows, ...this.waiting]) this.#met[id] = true;
  }

  static async open(id: string): Promise<Keeping> {
    const answer = await getPad(id).catch(asFailure);
    if (!(answer instanceof Error)) return new Keeping(answer);
    const { pad } = readOutbox(id);
    if (!pad) throw answer;
    return new Keeping(pad);
  }

  readonly lines = $derived.by(() => linesOf(this.pad.rows, this.waiting));
  readonly undoable = $derived.by(() => undoTarget(this.pad, this.waiting));

  /** Follows the pad and sends what waits, until the returned function is called. */
  listen(): () => void {
    this.#listening = true;
    const hangUp = followPad(this.pad.id, () => this.pad.seq, {
      onMessage: (message) => {
        if (message.type !== "snapshot") return;
        this.take(message.pad);
        if (message.pad.may_write) void this.#send();
      },
      onConnection: (connected) => {
        if (connected && !this.connected) this.#hurry();
        this.connected = connected;
      },
    });
    const otherTab = () => {
      this.#change((edits) => edits, { write: false });
      void this.#send();
    };
    addEventListener("storage", otherTab);
    void this.#send();
    return () => {
      this.#listening = false;
      removeEventListener("storage", otherTab);
      hangUp();
    };
  }

  add(entry: Entry): void {
    this.edit({ type: "add", after: this.lines.at(-1)?.id ?? null, entry });
    this.fromElsewhere = null;
  }

  /** `line` is as the person saw it, so what another phone has saved since is left alone. */
  correct(line: Line, entry: Entry): void {
    this.edit({ type: "correct", row: line.id, entry, saw: line.entries });
  }

  remove(line: Line): void {
    const saw = [...line.entries, ...line.rivals].slice(0, MOST_SEEN);
    this.edit({ type: "remove", row: line.id, saw });
  }

  undo(): void {
    const { undoable } = this;
    if (undoable) this.edit({ type: "undo", edit: undoable.edit, saw: undoable.entries ?? [] });
  }

  /** Takes back the undo that was just made here. */
  redo(): void {
    if (this.latest?.type !== "undo") return;
    this.edit({ type: "undo", edit: this.latest.id });
    this.latest = null;
  }

  edit(unsent: Unsent<Edit>): void {
    const edit = { ...$state.snapshot(unsent), id: randomId() } as Edit;
    this.latest = edit;
    this.refusal = null;
    this.#met[edit.id] = true;
    this.#change((edits) => [...edits, edit]);
    void this.#send();
  }

  discard(): void {
    this.#change(() => []);
  }

  /** Answers and snapshots may arrive in either order. */
  take(pad: Pad): void {
    if (pad.seq < this.pad.seq) return;
    const last = pad.rows.at(-1);
    const adding = this.waiting.some((edit) => edit.type === "add");
    if (last && !this.#met[last.id] && !adding) this.fromElsewhere = last.id;
    for (const { id } of pad.rows) this.#met[id] = true;
    this.pad = pad;
  }

  #change(changed: (edits: Edit[]) => Edit[], { write = true } = {}): void {
    this.waiting = changed(this.safe ? readOutbox(this.pad.id).edits : this.waiting);
    if (write) this.safe = writeOutbox(this.pad.id, { edits: this.waiting, pad: this.pad });
    if (this.waiting.length) return;
    this.delayed = false;
    this.held = this.setback = null;
  }

  /** In order, each until it is answered. Its id makes a second arrival harmless. */
  async #send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    const slow = setTimeout(() => (this.delayed = this.waiting.length > 0), PATIENCE_MS);
    let failures = 0;
    while (this.#listening && this.waiting.length) {
      const [edit] = this.waiting;
      const answer = await sendEdit(this.pad.id, edit).catch(asFailure);
      if (answer instanceof Error && (answer.retryable || isHeld(answer))) {
        this.delayed = true;
        this.held = answer.retryable ? null : answer;
        if (this.held) break;
        this.setback = answer;
        await this.#pause(retryDelay(failures++));
        continue;
      }
      if (answer instanceof Error) this.refusal = answer;
      else this.take(answer);
      failures = 0;
      this.#change((edits) => edits.filter((other) => other.id !== edit.id));
    }
    clearTimeout(slow);
    this.#sending = false;
  }

  #pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.#hurry = resolve;
      setTimeout(resolve, ms);
    });
  }
}
