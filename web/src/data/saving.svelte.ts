import { exportData } from "../api/data";
import { handOver } from "../api/download";
import { recall, store } from "../app/stored";
import { isoDate } from "../words/terms";
import { browserData } from "./browser-data";

let savedAt = $state(recall<number | null>("data-saved", null));

/** When this browser last saved a data file, in seconds since 1970. */
export function lastSaved(): number | null {
  return savedAt;
}

export interface Saved {
  name: string;
  /** Damage kept so many items out of the file. */
  unreadable: number;
}

/** Hands the player a file of all their data. Returns null if they turned it down. */
export async function saveMyData(): Promise<Saved | null> {
  const name = `hearts-${isoDate()}.hearts`;
  // Under its true type, a browser would add ".gz" to the name, and some would unpack it.
  const type = "application/octet-stream";
  const file = new File([await exportData(browserData())], name, { type });
  if (!(await handOver(file))) return null;
  savedAt = Date.now() / 1000;
  store("data-saved", savedAt);
  return { name, unreadable: (await headerOf(file)).unreadable };
}

/** The file's first line (docs/formats.md). */
async function headerOf(file: File): Promise<{ unreadable: number }> {
  const plain = file.stream().pipeThrough(new DecompressionStream("gzip"));
  const reader = plain.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (!text.includes("\n")) text += (await reader.read()).value ?? "\n";
  void reader.cancel();
  return JSON.parse(text.slice(0, text.indexOf("\n")));
}
