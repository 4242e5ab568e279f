import { Failure } from "./transport";

const ANSWER_WITHIN_MS = 30_000;
// The browser reads the file some time after the click.
const KEPT_MS = 60_000;

/** Saves a file from the server. A plain link would fail without a word when the server is away. */
export async function download(url: string, name: string): Promise<void> {
  // eslint-disable-next-line no-restricted-globals -- `request` reads only JSON.
  const file = await fetch(url, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) })
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!file) throw new Failure({ key: "app.unreachable", args: {} }, "unreachable", 0);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
