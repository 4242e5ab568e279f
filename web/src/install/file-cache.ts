/**
 * The site's files in Cache Storage, each under its hash, so that releases share what has not
 * changed. Python's workers and the service worker all download through it, and so only once.
 */

const STALLED_MS = 20_000;
const TIDIED = "tidied";

/** The host no longer has a file, as when a new release has replaced it. */
export class Gone extends Error {}

type Count = (bytes: number) => void;

export class FileCache {
  /** Other sites, and other copies of this one, may share the origin. */
  readonly #name: string;

  /** `root` is the address of the first screen. Every path is relative to it. */
  constructor(private root: string) {
    this.#name = `hearts ${root}`;
  }

  /** Gives the file, from the host if need be, even where the browser will not keep it. */
  async obtain(path: string, hash: string, count: Count = () => {}): Promise<Blob> {
    // Plain HTTP, and Safari's Lockdown Mode, have neither.
    if (!("caches" in self && navigator.locks))
      return download(this.root + path, "no-cache", count);
    const key = this.#key(path, hash);
    const turn = await takeTurn(key, count);
    try {
      const entry = await this.read(path, hash);
      const kept = await entry?.blob().catch(() => undefined);
      if (kept && (await hasHash(kept, hash).catch(() => false))) return kept;
      // Or the service worker would answer the download with the same damage.
      if (entry) await (await caches.open(this.#name)).delete(key);
      // The browser's own cache may save a download, or may hold another release's file.
      for (const mode of ["default", "reload"] as const) {
        const file = await download(this.root + path, mode, turn.count);
        if (!(await hasHash(file, hash))) continue;
        await this.#write(key, file).catch(() => {});
        return file;
      }
      throw new Error(`${this.root}${path} is not the file that this release lists`);
    } finally {
      turn.end();
    }
  }

  /** Without a hash, it gives the file as any release had it. */
  read(path: string, hash?: string): Promise<Response | undefined> {
    const options = { cacheName: this.#name, ignoreSearch: !hash };
    return caches.match(this.#key(path, hash ?? ""), options).catch(() => undefined);
  }

  /** `files` has the hash of each path. */
  async missing(files: Record<string, string>): Promise<string[]> {
    const requests = await (await caches.open(this.#name)).keys();
    const kept = new Set(requests.map(({ url }) => url));
    return Object.keys(files).filter((path) => !kept.has(this.#key(path, files[path])));
  }

  /** It deletes once for each `release`, since what comes after that is a later one's download. */
  async keepOnly(files: Record<string, string>, release: string): Promise<void> {
    if (await this.read(TIDIED, release)) return;
    const wanted = new Set(Object.entries(files).map(([path, hash]) => this.#key(path, hash)));
    const cache = await caches.open(this.#name);
    const others = (await cache.keys()).filter(({ url }) => !wanted.has(url));
    await Promise.all(others.map((request) => cache.delete(request)));
    await this.#write(this.#key(TIDIED, release), new Blob());
  }

  async #write(key: string, file: Blob): Promise<void> {
    // Otherwise Chromium fetches and parses the whole deck again for each card that it draws.
    const lasting = key.startsWith(`${this.root}assets/`);
    const headers = { "Cache-Control": lasting ? "max-age=31536000, immutable" : "no-cache" };
    await (await caches.open(this.#name)).put(key, new Response(file, { headers }));
  }

  #key(path: string, hash: string): string {
    return new URL(`${path}?${hash}`, this.root).href;
  }
}

/** Waits while another worker downloads this file, and counts its bytes meanwhile. */
async function takeTurn(key: string, count: Count): Promise<{ count: Count; end(): void }> {
  const others = new BroadcastChannel(key);
  const watch = new StallWatch();
  others.onmessage = ({ data: bytes }) => {
    watch.reset();
    count(bytes);
  };
  // A holder that has stalled, as in a sleeping tab, is not waited for.
  const release = await new Promise<() => void>((granted) => {
    const hold = () => new Promise<void>((released) => granted(released));
    navigator.locks.request(key, { signal: watch.signal }, hold).catch(() => granted(() => {}));
  });
  watch.stop();
  others.onmessage = null;
  return {
    count(bytes) {
      others.postMessage(bytes);
      count(bytes);
    },
    end() {
      others.close();
      release();
    },
  };
}

async function download(url: string, cache: RequestCache, count: Count): Promise<Blob> {
  const watch = new StallWatch();
  try {
    // eslint-disable-next-line no-restricted-globals -- These are files, and no request to the app.
    const response = await fetch(url, { cache, signal: watch.signal });
    if (response.status === 404) throw new Gone(url);
    if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let bytes = 0, part; !(part = await reader.read()).done; watch.reset()) {
      chunks.push(part.value);
      count((bytes += part.value.length));
    }
    return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  } finally {
    watch.stop();
  }
}

/** A hash is the start of a SHA-256 digest, in hexadecimal. */
async function hasHash(file: Blob, hash: string): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  const digits = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("").startsWith(hash);
}

/** It aborts unless it is reset now and then. */
class StallWatch extends AbortController {
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    this.reset();
  }

  reset(): void {
    this.stop();
    this.#timer = setTimeout(() => this.abort(), STALLED_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
