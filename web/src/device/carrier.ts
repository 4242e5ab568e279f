/** Carries requests to the application in this tab's worker, which starts when first needed. */

import { retryDelay, type Carrier, type Follower, type Question } from "../api/carrier";
import { currentPath } from "../app/router.svelte";
import { forgetTable, lastTable, noteTable } from "./last-table";
import { STARTING, type FromApp, type ToApp } from "./messages";
import { prepared } from "./prepared";
import { showWaiting, waiting } from "./waiting.svelte";

const CAN_RUN = "WebAssembly" in globalThis;
const silence = CAN_RUN ? "device.stopped" : "device.no-webassembly";

export const carrier: Carrier = { send, follow, silence };

/** A page that could be shown without Python has the line and the processor for this long. */
const HEAD_START_MS = 1500;
/** This is past every route's limit, so a video chosen by mistake is refused without being read. */
const MOST_BYTES = 21 * 2 ** 20;

/** Each request and each following has a number, by which it hears from the worker. */
const listeners = new Map<number, (message: FromApp) => void>();
let worker: Worker | undefined;
let count = 0;

async function send(question: Question): Promise<Response> {
  const { method, path, body } = question;
  const table = worker || !CAN_RUN ? undefined : lastTable(method, path);
  if (table) {
    setTimeout(() => void confirmTable(question), HEAD_START_MS);
    return new Response(JSON.stringify(table));
  }
  const ready = await prepared(method, path, body);
  if (ready !== undefined) {
    if (!count && CAN_RUN) setTimeout(() => (worker ??= start()), HEAD_START_MS);
    return new Response(JSON.stringify(ready));
  }
  return ask(question);
}

/** If the table is not stored after all, the page opens again to say why. */
async function confirmTable(question: Question): Promise<void> {
  const [page, answer] = [currentPath(), await ask(question).catch(() => null)];
  if (!answer || answer.ok) return;
  forgetTable();
  if (page === currentPath()) location.reload();
}

async function ask({ method, path, body, language }: Question): Promise<Response> {
  // Reading a blob takes a frame or more, which a move must not wait for.
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.slice(0, MOST_BYTES).arrayBuffer())
      : new TextEncoder().encode(JSON.stringify(body) ?? "");
  const number = ++count;
  waiting.requests.set(number, currentPath());
  try {
    return await new Promise((resolve, reject) => {
      listeners.set(number, (message) => {
        if (message.type !== "answer") return reject(new Error("the worker stopped"));
        const { content, status, mediaType } = message;
        resolve(new Response(content, { status, headers: { "Content-Type": mediaType } }));
      });
      post({
        type: "request",
        number,
        method,
        path,
        body: bytes,
        language,
        now: Date.now() / 1000,
      });
    });
  } finally {
    waiting.requests.delete(number);
    listeners.delete(number);
  }
}

function follow<T>(follower: Follower<T>): () => void {
  let number: number;
  let timer: ReturnType<typeof setTimeout>;
  let failures = 0;

  function connect() {
    listeners.set((number = ++count), (message) => {
      follower.onConnection(message.type === "message");
      if (message.type === "message") {
        failures = 0;
        const heard = JSON.parse(message.json);
        noteTable(heard);
        return follower.onMessage(heard);
      }
      hangUp();
      timer = setTimeout(connect, retryDelay(failures++));
    });
    post({ type: "follow", number, path: follower.path() });
  }

  function hangUp() {
    clearTimeout(timer);
    listeners.delete(number);
    worker?.postMessage({ type: "unfollow", number } satisfies ToApp);
  }

  connect();
  return hangUp;
}

function post(message: ToApp): void {
  (worker ??= start()).postMessage(message);
}

function start(): Worker {
  if (!CAN_RUN) throw new Error("Python cannot run here");
  waiting.downloads.app = STARTING;
  showWaiting(() => post({ type: "retry" }));
  const started = new Worker(new URL("./app-worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<FromApp>) => {
    waiting.started ||= data.type !== "download";
    if (data.type === "download") waiting.downloads[data.worker] = data.download;
    else if (data.type === "busy") waiting.job = data.busy;
    else listeners.get(data.number)?.(data);
  };
  // Everything is stored before it is shown, so a new worker goes on from where this one was.
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    Object.assign(waiting, { job: false, downloads: { app: null, search: null } });
    for (const [number, listener] of [...listeners]) listener({ type: "closed", number });
  };
  return started;
}
