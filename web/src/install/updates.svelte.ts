/** Has the service worker keep the site on this device, and moves on to new releases. */

import { root } from "../app/addresses";
import { currentPath } from "../app/router.svelte";
import { waiting as python } from "../device/waiting.svelte";
import { isBetweenGames } from "./between-games.svelte";
import { betweenGamesLock, type Report, type ToWorker } from "./messages";

/** The first hand has the device to itself for this long after Python has started. */
const FIRST_HAND_MS = 2000;
/** A page that is only read asks Python nothing, and so never hears that it has started. */
const QUIET_MS = 8000;
const FIRST_RETRY_MS = 4000;
const LOOK_EVERY_MS = 3_600_000;
const OFFER_SWITCH_EVERY_MS = 3000;

const SCRIPT = `${root}service-worker.js`;
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
const wasKept = workers?.controller?.scriptURL === SCRIPT;

export const offline = $state<{ state: "saving" | "stopped" | "ready" | "impossible" }>({
  state: wasKept ? "ready" : workers ? "saving" : "impossible",
});

let outdated = $state(false);
let nextRelease = $state.raw<ServiceWorker | null>(null);
let failures = 0;
let nextLook: ReturnType<typeof setTimeout>;

/** Call it once, in an effect root that lasts. */
export function keepOffline(): void {
  if (!workers) return;
  let mayDownload = $state(false);

  workers.addEventListener("controllerchange", () => void look(workers));
  workers.addEventListener("message", ({ data }: MessageEvent<Report>) => {
    // Without the whole release, a reload might only bring this page again.
    outdated = data.outdated && data.whole;
    offline.state = data.whole ? "ready" : "stopped";
    if (!data.whole) lookAgainSoon(workers);
  });

  $effect(() => {
    if (python.downloads.app && !wasKept) return;
    const delay = wasKept || python.started ? FIRST_HAND_MS : QUIET_MS;
    const timer = setTimeout(() => (mayDownload = true), delay);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (mayDownload) void look(workers);
  });

  const lookIfAllowed = () => void ((mayDownload || wasKept) && look(workers));
  addEventListener("online", lookIfAllowed);
  document.addEventListener("visibilitychange", () => document.hidden || lookIfAllowed());

  let earlierPath = currentPath();
  $effect(() => {
    if (currentPath() === "/" && earlierPath !== "/") lookIfAllowed();
    earlierPath = currentPath();
  });

  $effect(() => {
    if (!isBetweenGames()) return;
    return outdated ? location.reload() : rest(nextRelease);
  });
}

/** Looks for a new release, and has the present one checked. */
async function look(workers: ServiceWorkerContainer): Promise<void> {
  clearTimeout(nextLook);
  nextLook = setTimeout(look, LOOK_EVERY_MS, workers);
  try {
    const found = await workers.getRegistration(root);
    // A wider scope belongs to another site on this origin.
    const known = found?.scope === root ? found : undefined;
    const registration = known ?? (await workers.register(SCRIPT));
    registration.onupdatefound = () => watch(workers, registration);
    watch(workers, registration);
    registration.active?.postMessage({ type: "check", script: import.meta.url } satisfies ToWorker);
    if (known && !known.installing) await known.update();
  } catch (error) {
    if (offline.state === "ready") return; // There is no connection, and none is needed.
    if ((error as Error).name === "SecurityError") offline.state = "impossible";
    else offline.state = "stopped";
    lookAgainSoon(workers);
  }
}

function watch(workers: ServiceWorkerContainer, registration: ServiceWorkerRegistration): void {
  const { installing, waiting, active } = registration;
  nextRelease = active && waiting;
  if (waiting) waiting.onstatechange = () => watch(workers, registration);
  if (!installing) return;
  if (!active) offline.state = "saving";
  installing.onstatechange = () => {
    if (installing.state !== "redundant") return watch(workers, registration);
    if (!active) offline.state = "stopped";
    lookAgainSoon(workers);
  };
}

function lookAgainSoon(workers: ServiceWorkerContainer): void {
  clearTimeout(nextLook);
  nextLook = setTimeout(look, Math.min(FIRST_RETRY_MS * 2 ** failures++, LOOK_EVERY_MS), workers);
}

/**
 * Lets a new release take over, until the returned function is called. The lock is held even if
 * none is waiting, since a phone may have put this tab to sleep by the time that one comes.
 */
function rest(release: ServiceWorker | null): () => void {
  const offer = () => release?.postMessage({ type: "switch" } satisfies ToWorker);
  // Nothing announces that a busy tab has closed.
  const timer = release ? setInterval(offer, OFFER_SWITCH_EVERY_MS) : undefined;
  let withdraw: () => void;
  const withdrawn = new Promise<void>((resolve) => (withdraw = resolve));
  void navigator.locks.request(betweenGamesLock(root), { mode: "shared" }, () => {
    offer();
    return withdrawn;
  });
  return () => {
    clearInterval(timer);
    withdraw();
  };
}
