/** Downloads the packs that `publishing/packs.py` writes: Python, Hearts and their libraries. */

import { FileCache } from "../install/file-cache";
import type { Download } from "./messages";

interface Pack {
  file: string;
  hash: string;
  bytes: number;
  /** It is loaded when a job needs one of these top-level modules. */
  modules: string[];
}

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

const PACKS: Record<string, Pack> = JSON.parse(import.meta.env.VITE_PACKS ?? "{}");
const RETRY_MS = 5_000;

const cache = new FileCache(new URL("..", location.href).href);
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

  for (;;) {
    await Promise.allSettled(
      names.map(async (name, place) => {
        fetched[place] ??= await fetchPack(PACKS[name], (bytes) => count(place, bytes));
      }),
    );
    if (fetched.every(Boolean)) break;
    report({ percent: Math.max(percent, 0), failed: true });
    await new Promise<void>((resolve) => setTimeout((retryNow = resolve), RETRY_MS));
  }
  report(null);
  return fetched as Files[];
}

async function fetchPack(pack: Pack, count: (bytes: number) => void): Promise<Files> {
  const file = await cache.obtain(`assets/${pack.file}`, pack.hash, count);
  count(pack.bytes);
  const plain = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return split(new Uint8Array(await new Response(plain).arrayBuffer()));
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
