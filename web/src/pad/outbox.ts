/** Edits that the server has yet to answer. They outlast the page, and every tab shares them. */

import type { Edit, Pad } from "../api/pads";
import { forget, recall, store } from "../app/stored";

interface Outbox {
  edits: Edit[];
  /** As it was last seen, so that entry can go on if the page loads and the server is away. */
  pad: Pad | null;
}

const keyOf = (id: string) => `pad.${id}`;

export function readOutbox(id: string): Outbox {
  return recall<Outbox>(keyOf(id), { edits: [], pad: null });
}

/** Whether the edits are safe from a reload. */
export function writeOutbox(pad: Pad, edits: Edit[]): boolean {
  const key = keyOf(pad.id);
  if (edits.length) return store(key, { edits, pad }) || store(key, { edits, pad: null });
  forget(key);
  return true;
}
