/** Carries requests to the server that served the page. */

import { retryDelay, type Carrier, type Follower, type Question } from "./carrier";

const OPEN_WITHIN_MS = 15_000;
// The server sends a heartbeat every 10 seconds.
const SILENCE_MS = 35_000;

export const carrier: Carrier = { send, follow, silence: "app.unreachable" };

function send({ method, path, body, language, withinMs }: Question): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob);
  return fetch(`/api${path}`, {
    method,
    headers: { "Accept-Language": language, ...(isJson && { "Content-Type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : body,
    signal: AbortSignal.timeout(withinMs),
  });
}

function follow<T>(follower: Follower<T>): () => void {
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
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api${follower.path()}`);
    socket.onclose = lost;
    socket.onmessage = (event) => {
      failures = 0;
      after(SILENCE_MS, lost);
      follower.onConnection(true);
      follower.onMessage(JSON.parse(event.data));
    };
    after(OPEN_WITHIN_MS, lost);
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
