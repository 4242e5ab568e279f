/** Where a line of Japanese may break, for browsers that cannot tell: all but Chromium. */

import type { Catalogue } from "./fill";

// After punctuation, and between a particle or a verb's ending and the kanji, katakana or slot that follows it.
const PHRASE_END =
  /[、。・：！？／](?=[^）」])|[）」](?=[^、。ぁ-ん）」])|[はがをにのでともへやらてばるたないくう](?=[一-龠ァ-ヶ♠♥♦♣「（{\dA-Z])|を(?=[ぁ-ん])/g;

/** With a zero-width space after each phrase. `word-break: keep-all` then breaks only there. */
export function withPhraseBreaks(catalogue: Catalogue): Catalogue {
  return JSON.parse(JSON.stringify(catalogue), (_, value) =>
    typeof value === "string" ? value.replace(PHRASE_END, "$&\u200b") : value,
  );
}

/** Words that become a name or a file's name must not take the breaks with them. */
export const withoutBreaks = (words: string) => words.replaceAll("\u200b", "");
