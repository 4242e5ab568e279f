import { fetchFile } from "./transport";

// The browser reads the file some time after the click.
const KEPT_MS = 60_000;

/** Saves a file that a route gives. A plain link could reach no worker, and would fail without a word. */
export async function download(path: string, name: string): Promise<void> {
  saveFile(await fetchFile(path), name);
}

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
