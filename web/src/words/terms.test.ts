import { expect, test, vi } from "vitest";
import en from "../../../src/hearts/locales/en/app.json";
import ja from "../../../src/hearts/locales/ja/app.json";
import { fill, type Args } from "./fill";
import { placeText } from "./terms";

let language: "en" | "ja";

// The real module needs a browser to choose the language.
vi.mock("./words.svelte", () => ({
  language: () => language,
  t: (key: string, args: Args) => fill({ app: { en, ja }[language] }, key, args),
}));

test.each([
  ["en", "1st 2nd 3rd 7th 11th 21st 22nd 103rd 112th"],
  ["ja", "1位 2位 3位 7位 11位 21位 22位 103位 112位"],
] as const)("every place has words in %s", (chosen, words) => {
  language = chosen;
  expect([1, 2, 3, 7, 11, 21, 22, 103, 112].map(placeText).join(" ")).toBe(words);
});
