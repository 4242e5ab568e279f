/** Makes the static site an app: kept offline, named in the player's language, and safe from erasure. */

import { mount } from "svelte";
import { root } from "../app/addresses";
import { currentPath } from "../app/router.svelte";
import { language, t } from "../words/words.svelte";
import { askToPersist, memory, remember } from "./keeping.svelte";
import Offer from "./Offer.svelte";
import { native } from "./start.svelte";
import { keepOffline } from "./updates.svelte";

/** A game, a pad or the lesson. */
const MAKES_DATA = /^\/(t|p|learn)(\/|$)/;

export function run(): void {
  mount(Offer, { target: document.body, anchor: document.body.firstChild ?? undefined });

  addEventListener("appinstalled", () => {
    native.offer = undefined;
    remember({ offered: true });
    askToPersist({ again: true });
  });

  $effect.root(() => {
    keepOffline();

    $effect(() => {
      const manifest = document.querySelector("link[rel=manifest]");
      manifest?.setAttribute("href", `${root}${language()}.webmanifest`);
      const title = document.querySelector("meta[name=apple-mobile-web-app-title]");
      title?.setAttribute("content", t("app.title"));
    });

    $effect(() => {
      if (!memory.used && MAKES_DATA.test(currentPath())) remember({ used: true });
      // Firefox puts the question to the player, so it is not asked during a game.
      if (memory.used && currentPath() === "/") askToPersist();
    });
  });
}
