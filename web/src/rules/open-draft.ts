/** The draft of a page that chooses rules: where it starts from, and where it is kept. */

import { onDestroy } from "svelte";
import { getRules } from "../api/rules";
import { showAddress } from "../app/router.svelte";
import { settings } from "../app/settings.svelte";
import { recall, store } from "../app/stored";
import { RulesDraft } from "./draft.svelte";

/** Seven players for an evening with friends must not change the game that the first screen deals. */
type Use = "game" | "friends" | "pad";

const FOLDERS = { game: "/r", friends: "/friends", pad: "/pad" };

export function rememberRules(use: Use, code: string): void {
  if (use === "game") settings.rulesCode = code;
  else store(`${use}-rules`, code);
}

export function lastRules(use: Use): string {
  return use === "game" ? settings.rulesCode : recall(`${use}-rules`, settings.rulesCode);
}

/**
 * A loader of the page's draft, to be made as the page starts. The draft begins with the rules in
 * the address, or else those last chosen. Each change is remembered, and the address follows it.
 */
export function draftLoader(use: Use, linkedCode: () => string): () => Promise<RulesDraft> {
  let open = true;
  onDestroy(() => (open = false));

  return async () => {
    return new RulesDraft(await getRules(linkedCode() || lastRules(use)), ({ code }) => {
      rememberRules(use, code);
      if (open) showAddress(`${FOLDERS[use]}/${code}`);
    });
  };
}
