/** Tells browsers apart by their user agent, where no feature can: they differ in their menus. */

export type Platform = "ios" | "android" | "mac-safari" | "other";

const CHAT_APPS = {
  LINE: /\bLine\//,
  Instagram: /\bInstagram\b/,
  Facebook: /\bFB(AN|AV|_IAB)\//,
  X: /\bTwitter/,
};

export function platformOf(agent: string, touchPoints: number): Platform {
  if (/Android/.test(agent)) return "android";
  // An iPad says that it is a Mac.
  if (/iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && touchPoints > 1)) return "ios";
  // Safari 17 brought Add to Dock.
  const safari = Number(/Macintosh.* Version\/(\d+)/.exec(agent)?.[1]);
  return safari >= 17 ? "mac-safari" : "other";
}

/** The name of the app whose own browser this is. */
export function chatAppOf(agent: string): string | undefined {
  return Object.entries(CHAT_APPS).find(([, mark]) => mark.test(agent))?.[0];
}

/** The link that opens an address in the phone's real browser, from inside a chat app. */
export function wayOut(address: string, app: string, platform: Platform): string {
  const { protocol, host, pathname, search, hash } = new URL(address);
  if (app === "LINE") {
    // `URLSearchParams` would rewrite the `?ID/0` that names a page.
    const others = search.replace(/[?&]openExternalBrowser=1/, "").replace(/^&/, "?");
    return `${protocol}//${host}${pathname}${others}${others ? "&" : "?"}openExternalBrowser=1${hash}`;
  }
  if (platform === "ios") return `x-safari-${address}`;
  // Android takes the last `#` for the start of the intent, so the address keeps its own.
  return `intent://${host}${pathname}${search}${hash}#Intent;scheme=${protocol.slice(0, -1)};end`;
}
