/** The one module that reaches the application, on a server or on this device. */

import { carrier } from "#carrier";
import { hasWords, language, say } from "../words/words.svelte";
import type { Follower } from "./carrier";
import type { Phrase } from "./types";

export { retryDelay, type Follower } from "./carrier";

const ANSWER_WITHIN_MS = 15_000;
const FILE_WITHIN_MS = 30_000;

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

/** A `Blob` is sent as it is, and any other body as JSON. */
export async function request<T>(
  method: string,
  path: string,
  body?: unknown,
  withinMs = ANSWER_WITHIN_MS,
): Promise<T> {
  const response = await send(method, path, body, withinMs);
  return response.json().catch(noAnswer);
}

/** With a body, it is a POST. */
export async function fetchFile(
  path: string,
  body?: unknown,
  withinMs = FILE_WITHIN_MS,
): Promise<Blob> {
  const response = await send(body === undefined ? "GET" : "POST", path, body, withinMs);
  return response.blob().catch(noAnswer);
}

/** Hears of a log's changes until the returned function is called. */
export function follow<T>(follower: Follower<T>): () => void {
  return carrier.follow(follower);
}

async function send(method: string, path: string, body: unknown, withinMs: number) {
  const question = { method, path, body, language: language(), withinMs };
  const response = await carrier.send(question).catch(noAnswer);
  if (response.ok) return response;
  const { phrase, message, reason } = await response.json().catch(noAnswer);
  throw new Failure(phrase && hasWords(phrase.key) ? phrase : message, reason, response.status);
}

function noAnswer(): never {
  throw new Failure({ key: carrier.silence, args: {} }, "unreachable", 0);
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
