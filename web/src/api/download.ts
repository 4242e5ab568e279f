import { fetchFile } from "./transport";

// The browser reads the file some time after the click.
const KEPT_MS = 60_000;

/** Saves a file from the server. A plain link would fail without a word when the server is away. */
export async function download(url: string, name: string): Promise<void> {
  const file = await fetchFile(url);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
