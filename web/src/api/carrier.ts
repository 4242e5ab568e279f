/** What carries the page's requests to the application: a server, or a worker on this device. */

export interface Follower<T> {
  /** Asked at each connection, so that it can resume from the last event. */
  path(): string;
  onMessage(message: T): void;
  onConnection(connected: boolean): void;
}

export interface Question {
  method: string;
  path: string;
  /** A `Blob` is sent as it is, and any other body as JSON. */
  body?: unknown;
  language: string;
  /** How long a server may take. */
  withinMs: number;
}

export interface Carrier {
  /** It rejects only if there was no answer at all. */
  send(question: Question): Promise<Response>;
  /** Follows a log, however often that is cut off, until the returned function is called. */
  follow<T>(follower: Follower<T>): () => void;
  /** The words for having had no answer. */
  silence: string;
}

export function retryDelay(failures: number): number {
  return Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}
