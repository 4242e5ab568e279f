/** Downloads the packs that `publishing/packs.py` writes: Python, Hearts and their libraries. */

import type { Download } from "./messages";

interface Pack {
  file: string;
  bytes: number;
  /** It is loaded when a job needs one of these top-level modules. */
  modules: string[];
}

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

const PACKS: Record<string, Pack> = JSON.parse(import.meta.env.VITE_PACKS ?? "{}");
const STALLED_MS = 20_000;
const RETRY_MS = 5_000;

let retryNow = () => {};

export function retryDownload(): void {
  retryNow();
}

export function packsFor(module: string): string[] {
  return Object.keys(PACKS).filter((name) => PACKS[name].modules.includes(module.split(".")[0]));
}

/** Keeps trying until it has them all. `report` hears how far it is, and `null` at the end. */
export async function fetchPacks(
  names: string[],
  report: (download: Download | null) => void,
): Promise<Files[]> {
  const total = names.reduce((sum, name) => sum + PACKS[name].bytes, 0);
  const received = names.map(() => 0);
  const fetched: (Files | undefined)[] = names.map(() => undefined);
  let percent = -1;

  function count(place: number, bytes: number) {
    received[place] = bytes;
    const now = Math.floor((100 * received.reduce((sum, each) => sum + each)) / total);
    if (now !== percent) report({ percent: (percent = now), failed: false });
  }

  for (let cache: RequestCache = "default"; ; cache = "reload") {
    await Promise.allSettled(
      names.map(async (name, place) => {
        fetched[place] ??= await fetchPack(PACKS[name], cache, (bytes) => count(place, bytes));
      }),
    );
    if (fetched.every(Boolean)) break;
    report({ percent: Math.max(percent, 0), failed: true });
    await new Promise<void>((resolve) => setTimeout((retryNow = resolve), RETRY_MS));
  }
  report(null);
  return fetched as Files[];
}

async function fetchPack(
  pack: Pack,
  cache: RequestCache,
  count: (bytes: number) => void,
): Promise<Files> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let [timer, bytes] = [watch(), 0];
  const counting = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = watch();
      count((bytes += chunk.length));
      onward.enqueue(chunk);
    },
  });
  try {
    const url = new URL(pack.file, location.href);
    const response = await fetch(url, { cache, signal: stalled.signal });
    // Gzip's checksum refuses a cut file, and whatever page a host or a Wi-Fi portal sends instead.
    const plain = response.body!.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
    return split(new Uint8Array(await new Response(plain).arrayBuffer()));
  } finally {
    clearTimeout(timer);
  }
}

/** A pack is one line of JSON with each file's size, and then the files. */
function split(content: Uint8Array<ArrayBuffer>): Files {
  let at = content.indexOf("\n".charCodeAt(0));
  const sizes: Record<string, number> = JSON.parse(
    new TextDecoder().decode(content.slice(0, at++)),
  );
  return new Map(
    Object.entries(sizes).map(([path, size]) => [path, content.subarray(at, (at += size))]),
  );
}
