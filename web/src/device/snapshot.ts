/**
 * A copy of Python's memory with Hearts imported, kept on this device. Starting from it skips the
 * imports. It is too large to download, so the first start makes it.
 */

import { packHashes } from "./packs";

const CACHE = `hearts-memory ${new URL("..", location.href)}`;
/** Compressing it must not hold up the first hand. */
const SAVE_AFTER_MS = 1500;

/** It suits only the same packs, and Python sets itself up for what this browser can do. */
const key = `memory?${new URLSearchParams({ packs: packHashes(), browser: navigator.userAgent })}`;

/** Gzip's checksum refuses one that is damaged. */
export async function readSnapshot(): Promise<ArrayBuffer | undefined> {
  try {
    const kept = await caches.match(key, { cacheName: CACHE });
    const plain = kept?.body?.pipeThrough(new DecompressionStream("gzip"));
    return plain && (await new Response(plain).arrayBuffer());
  } catch {
    return undefined;
  }
}

/** Where it cannot be kept, the next start is only slower. */
export async function keepSnapshot(memory: Uint8Array<ArrayBuffer>): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, SAVE_AFTER_MS));
  try {
    // Small pieces let a move be answered in between.
    const [size, pieces] = [2 ** 17, new CompressionStream("gzip")];
    const packed = new Response(pieces.readable).blob();
    const writer = pieces.writable.getWriter();
    for (let at = 0; at < memory.length; at += size) {
      await writer.write(memory.subarray(at, at + size));
      await new Promise((resolve) => setTimeout(resolve));
    }
    await writer.close();
    await dropSnapshot();
    await (await caches.open(CACHE)).put(key, new Response(await packed));
  } catch {
    return;
  }
}

export async function dropSnapshot(): Promise<void> {
  await caches.delete(CACHE);
}
