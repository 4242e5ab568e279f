import { changeBoard, type Action, type Board } from "../api/analysis";
import { asFailure, type Failure } from "../api/transport";
import type { Phrase } from "../api/types";

/** The application takes this many actions in one request. */
const MOST_ACTIONS = 32;

/**
 * A board being entered. The application judges every action, and the actions wait here in order
 * until it has. One request is out at a time, and takes all that has gathered.
 */
export class Entering {
  board = $state.raw<Board>();
  waiting = $state.raw<Action[]>([]);
  failure = $state.raw<Failure>();
  /** Why actions were refused. It stays until the next one is made. */
  refusals = $state.raw<Phrase[]>([]);

  #position: string;
  #sending = false;

  constructor(position: string) {
    this.#position = position;
    void this.send();
  }

  get settled(): boolean {
    return !!this.board && !this.waiting.length;
  }

  act = (action: Action): void => {
    this.refusals = [];
    this.waiting = [...this.waiting, action];
    void this.send();
  };

  /** Nothing is stored, so a request that got no answer can simply be sent again. */
  send = async (): Promise<void> => {
    if (this.#sending) return;
    this.#sending = true;
    try {
      while (!this.settled) {
        const actions = this.waiting.slice(0, MOST_ACTIONS);
        const board = await changeBoard(this.#position, actions);
        [this.board, this.#position, this.failure] = [board, board.position, undefined];
        this.refusals = [...this.refusals, ...board.refusals.map(({ phrase }) => phrase)];
        this.waiting = this.waiting.slice(actions.length);
      }
    } catch (error) {
      this.failure = asFailure(error);
      // What the application will never take must not hold up all that follows it.
      if (!this.failure.retryable) this.waiting = [];
    } finally {
      this.#sending = false;
    }
  };
}
