/** Edits that the server has yet to answer. They outlast the page, and every tab shares them. */

import { sendEdit, type Edit, type Pad } from "../api/pads";
import { asFailure, type Failure } from "../api/transport";
import { forget, recall, store } from "../app/stored";

interface Outbox {
  edits: Edit[];
  /** As it was last seen, so that entry can go on if the page loads and the server is away. */
  pad: Pad | null;
}

const keyOf = (id: string) => `pad.${id}`;
const STORED_KEY = /^hearts\.pad\.(.+)/;

export function readOutbox(id: string): Outbox {
  return recall<Outbox>(keyOf(id), { edits: [], pad: null });
}

/** Whether the edits are safe from a reload. */
export function writeOutbox(id: string, { edits, pad }: Outbox): boolean {
  const key = keyOf(id);
  if (edits.length) return store(key, { edits, pad }) || store(key, { edits, pad: null });
  forget(key);
  return true;
}

/** The ids of the pads for which edits wait. */
export function waitingPads(): string[] {
  try {
    const ids = Object.keys(localStorage).flatMap((key) => STORED_KEY.exec(key)?.[1] ?? []);
    return ids.filter((id) => readOutbox(id).edits?.length);
  } catch {
    return []; // Storage is forbidden, so nothing waits in it.
  }
}

/** Sends a closed pad's edits, up to the first failure. A refusal waits for the pad's own page. */
export async function sendOutbox(id: string): Promise<Failure | null> {
  for (const edit of readOutbox(id).edits) {
    const pad = await sendEdit(id, edit).catch(asFailure);
    if (pad instanceof Error) return pad;
    writeOutbox(id, { pad, edits: readOutbox(id).edits.filter((other) => other.id !== edit.id) });
  }
  return null;
}
