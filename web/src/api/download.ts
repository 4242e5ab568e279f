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

/** Whether this is a phone or tablet whose share sheet takes such a file. */
export function canShare(file: File): boolean {
  return matchMedia("(pointer: coarse)").matches && !!navigator.canShare?.({ files: [file] });
}

/** Opens the share sheet, or else saves the file. Returns false if the player turned it down. */
export async function handOver(file: File): Promise<boolean> {
  if (canShare(file)) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      // Chrome shares only some types of file, and no browser shares long after the tap.
      if (error instanceof DOMException && error.name === "AbortError") return false;
    }
  }
  saveFile(file, file.name);
  return true;
}
