import { expect, test } from "vitest";
import { withPhraseBreaks } from "./phrases";

test.each([
  "ハートを|押し付け合う|トランプゲーム",
  "ルールと|対戦相手",
  "{name}が|勝ちました。",
  "図解つき。|2つ覚えれば|遊べます。",
  "「親」と|呼びます",
])("%s", (phrases) => {
  const { demo } = withPhraseBreaks({ demo: { text: phrases.replaceAll("|", "") } });
  expect(demo.text).toBe(phrases.replaceAll("|", "\u200b"));
});
