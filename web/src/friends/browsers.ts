import type { Schemas } from "../api/types";
import { language, t } from "../words/words.svelte";

export type Browser = Schemas["Browser"];

// A User-Agent names several of each, so the most particular comes first.
const DEVICES = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"];
const APPS = {
  Line: "LINE",
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};

export const ownerName = (browser: Browser) => browser.name || t("friends.no-name");

/** Such as "iPhone · Safari · 30 Dec, 10:15". */
export function browserLine({ agent, when }: Browser): string {
  const device = DEVICES.find((name) => agent.includes(name));
  const app = Object.entries(APPS).find(([mark]) => agent.includes(`${mark}/`))?.[1];
  const format = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return [device, app, when && format.format(when * 1000)].filter(Boolean).join(" · ");
}
