/** The one module that reaches the server. */

import { hasWords, language, say } from "../words/words.svelte";
import type { Phrase } from "./types";

const ANSWER_WITHIN_MS = 15_000;
const FILE_WITHIN_MS = 30_000;
// The server sends a heartbeat every 15 seconds.
const SILENCE_MS = 35_000;

/** A request that failed. */
export class Failure extends Error {
  constructor(
    readonly words: Phrase | string,
    readonly reason: string,
    readonly status: number,
  ) {
    super();
  }

  /** In the player's language at the moment it is read, so keep the failure and not this text. */
  override get message(): string {
    if (typeof this.words === "string") return this.words;
    // A fault in a record ends with its reason's code, which is for programs.
    return say(this.words).replace(new RegExp(` ?\\(${this.reason}\\)$`), "");
  }

  /** Whether the server was away, rather than unwilling. */
  get unreachable(): boolean {
    return this.status === 0 || this.status === 503;
  }

  /** Whether the same request may succeed later. */
  get retryable(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}

export function address(path: string): string {
  return `/api${path}`;
}

/** A `Blob` is sent as it is, and any other body as JSON. */
export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const isJson = body !== undefined && !(body instanceof Blob);
  let response: Response;
  let answer;
  try {
    response = await fetch(address(path), {
      method,
      headers: {
        "Accept-Language": language(),
        ...(isJson && { "Content-Type": "application/json" }),
      },
      body: isJson ? JSON.stringify(body) : body,
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    throw noAnswer();
  }
  if (response.ok) return answer;
  const words = answer.phrase && hasWords(answer.phrase.key) ? answer.phrase : answer.message;
  throw new Failure(words, answer.reason, response.status);
}

export async function fetchFile(url: string): Promise<Blob> {
  const file = await fetch(url, { signal: AbortSignal.timeout(FILE_WITHIN_MS) })
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!file) throw noAnswer();
  return file;
}

function noAnswer(): Failure {
  return new Failure({ key: "app.unreachable", args: {} }, "unreachable", 0);
}

export function retryDelay(failures: number): number {
  return Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}

export interface Follower<T> {
  /** Asked at each connection, so that it can resume from the last event. */
  path(): string;
  onMessage(message: T): void;
  onConnection(connected: boolean): void;
}

/** Keep a socket open, however often it drops, until the returned function is called. */
export function follow<T>(follower: Follower<T>): () => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let failures = 0;

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    const closing = socket;
    // Closing a socket that is still opening is logged as an error.
    if (closing.readyState === WebSocket.CONNECTING) closing.onopen = () => closing.close();
    else closing.close();
    socket = undefined;
  }

  function lost() {
    hangUp();
    follower.onConnection(false);
    after(retryDelay(failures++), connect);
  }

  function connect() {
    hangUp();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + address(follower.path()));
    socket.onclose = lost;
    socket.onmessage = (event) => {
      failures = 0;
      after(SILENCE_MS, lost);
      follower.onConnection(true);
      follower.onMessage(JSON.parse(event.data));
    };
    after(ANSWER_WITHIN_MS, lost);
  }

  // A phone that slept may hold a socket that looks open and is dead.
  function wake() {
    if (!document.hidden) connect();
  }

  const listening = new AbortController();
  addEventListener("online", connect, { signal: listening.signal });
  addEventListener("offline", lost, { signal: listening.signal });
  document.addEventListener("visibilitychange", wake, { signal: listening.signal });
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
