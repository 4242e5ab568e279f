/** Keeps one whole release of the site, and answers from it. `updates.svelte.ts` is the tab's side. */

import { FileCache } from "./file-cache";
import { betweenGamesLock, type Report, type ToWorker } from "./messages";

declare const self: ServiceWorkerGlobalScope;
/** The hash of each file. `publishing/offline.py` puts it above this code. */
declare const FILES: Record<string, string>;

const AT_ONCE = 3;

const root = self.registration.scope;
const cache = new FileCache(root);

self.addEventListener("install", (event) => event.waitUntil(complete()));

// The tab of the first visit then works offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const path = pathOf(url);
  if (method !== "GET" || path === undefined) return;
  if (isListed(path) || path.startsWith("assets/"))
    event.respondWith(kept(path).then((response) => response ?? self.fetch(event.request)));
  else if (mode === "navigate" && isListed(`${path}/`))
    event.respondWith(Response.redirect(`${root}${path}/${new URL(url).search}`));
});

self.addEventListener("message", (event) => {
  const message: ToWorker = event.data;
  if (message.type === "switch") event.waitUntil(switchIfAllRest());
  else event.waitUntil(check(message.script).then((report) => event.source?.postMessage(report)));
});

/** What it has downloaded is kept even if it fails, so the next try goes on from there. */
async function complete(): Promise<void> {
  const queue = await cache.missing(FILES);
  if (!queue.length) return;
  async function work() {
    for (let path; (path = queue.shift()) !== undefined;) await cache.obtain(path, FILES[path]);
  }
  await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  const left = await cache.missing(FILES);
  if (left.length) throw new Error(`${left.length} files are not kept, such as ${root}${left[0]}`);
}

/** A script that this release does not list may be wanted by a tab of an earlier one. */
function kept(path: string): Promise<Response | undefined> {
  return cache.read(path, isListed(path) ? FILES[path] : undefined);
}

async function check(script: string): Promise<Report> {
  const outdated = !isListed(pathOf(script));
  const isAlone = (await tabs()).length === 1;
  const { installing, waiting } = self.registration;
  // The first screen names the scripts, which name the packs, so its hash stands for the release.
  if (!outdated && isAlone && !installing && !waiting)
    await cache.keepOnly(FILES, FILES[""]).catch(console.warn);
  // Another site on this origin may have emptied every cache.
  const whole = await complete().then(
    () => true,
    () => false,
  );
  return { whole, outdated };
}

async function switchIfAllRest(): Promise<void> {
  const [{ held = [] }, open] = await Promise.all([navigator.locks.query(), tabs()]);
  const resting = held.filter(({ name }) => name === betweenGamesLock(root));
  if (resting.length >= open.length) void self.skipWaiting();
}

/** The open pages of the app. Other sites may lie under the same root. */
async function tabs(): Promise<Client[]> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => isListed(pathOf(url)) && !pathOf(url)?.includes("."));
}

/** A page is listed by its folder, whatever its query. */
function pathOf(url: string): string | undefined {
  const file = url.replace(/[?#].*/s, "").replace(/\/index\.html$/, "/");
  return file.startsWith(root) ? file.slice(root.length) : undefined;
}

function isListed(path: string | undefined): boolean {
  return path !== undefined && Object.hasOwn(FILES, path);
}
