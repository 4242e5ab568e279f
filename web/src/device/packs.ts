/** Downloads the packs that `publishing/packs.py` writes: Python, Hearts and their libraries. */

import { FileCache, Gone } from "../install/file-cache";
import { STARTING, type Download } from "./messages";

interface Pack {
  file: string;
  hash: string;
  bytes: number;
  /** It is loaded when a job needs one of these modules, or one inside them. */
  modules: string[];
}

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

const PACKS: Record<string, Pack> = JSON.parse(import.meta.env.VITE_PACKS ?? "{}");
const RETRY_MS = 5_000;
/** The next pack is asked for this far from the end, so that the line is never idle. */
const OVERLAP_BYTES = 200_000;

const cache = new FileCache(new URL("..", location.href).href);
/** Each resumes a download that has failed. */
const stopped: (() => void)[] = [];

export function retryDownload(): void {
  for (const retry of stopped.splice(0)) retry();
}

export function packHashes(): string {
  return Object.values(PACKS)
    .map((pack) => pack.hash)
    .join();
}

export function packsFor(module: string): string[] {
  const holds = (outer: string) => `${module}.`.startsWith(`${outer}.`);
  return Object.keys(PACKS).filter((name) => PACKS[name].modules.some(holds));
}

/**
 * Downloads them one after another, so that Python can work on each while the next one comes.
 * It keeps trying until it has them all. `report` hears how far it is.
 */
export function fetchPacks(
  names: string[],
  report: (download: Download) => void,
): Promise<Files>[] {
  const total = names.reduce((sum, name) => sum + PACKS[name].bytes, 0);
  const received = new Map<Pack, number>();
  let arrived = 0;
  let shown: Download = { percent: -1, state: "going" };

  function show(state: Download["state"]) {
    const percent = Math.floor((100 * [...received.values()].reduce((a, b) => a + b, 0)) / total);
    if (percent !== shown.percent || state !== shown.state) report((shown = { percent, state }));
  }

  async function keepTrying(pack: Pack, nearlyThere: () => void): Promise<Files> {
    for (;;) {
      const files = await fetchPack(pack, (bytes) => {
        received.set(pack, bytes);
        show("going");
        if (pack.bytes - bytes < OVERLAP_BYTES) nearlyThere();
      }).catch((error) => show(error instanceof Gone ? "gone" : "stopped"));
      if (files) {
        received.set(pack, pack.bytes);
        if (++arrived === names.length) report(STARTING);
        return files;
      }
      await new Promise<void>((retry) => {
        stopped.push(retry);
        setTimeout(retry, RETRY_MS);
      });
    }
  }

  let turn = Promise.resolve();
  return names.map((name) => {
    const before = turn;
    let pass: () => void;
    turn = new Promise((resolve) => (pass = resolve));
    return before.then(() => keepTrying(PACKS[name], pass)).finally(() => pass());
  });
}

async function fetchPack(pack: Pack, count: (bytes: number) => void): Promise<Files> {
  const file = await cache.obtain(`assets/${pack.file}`, pack.hash, count);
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
