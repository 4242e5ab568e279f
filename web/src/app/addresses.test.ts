import { expect, test, vi } from "vitest";

vi.stubEnv("MODE", "site");
vi.stubEnv("SSR", false);
const { addressOf, inLanguage, languageAt, linkTo, pathAt, root } = await import("./addresses");

test.each([
  ["/", "", "/"],
  ["/learn", "learn/", "/learn"],
  ["/t/ID", "t/?ID", "/t/ID"],
  ["/r/classic.t50", "r/?classic.t50", "/r/classic.t50"],
  ["/review/ID/0/1#3", "review/?ID/0/1#3", "/review/ID/0/1"],
  ["/review/ID?replay=OTHER", "review/?ID&replay=OTHER", "/review/ID"],
  ["/ja/rules/classic/", "ja/rules/classic/", "/rules/classic"],
  ["/me#token/t/ID", "me/#token/t/ID", "/me"],
])("on the site, %s is a real file", (path, address, page) => {
  expect(addressOf(path)).toBe(new URL(root).pathname + address);
  expect(pathAt(linkTo(path))).toBe(page);
});

test.each([
  ["review/?ID%2F0=&fbclid=x", "/review/ID/0"],
  ["t/index.html?utm_source=line&ID", "/t/ID"],
  ["?openExternalBrowser=1", "/"],
  ["ja/", "/"],
  ["en/rules/classic/", "/rules/classic"],
  ["notices.txt", null],
  ["../elsewhere/", null],
])("%s is the page %s", (address, path) => {
  expect(pathAt(new URL(address, root).href)).toBe(path);
});

test("only an address that names a language changes with it", () => {
  expect(languageAt(`${root}ja/rules/classic/`)).toBe("ja");
  expect(inLanguage(`${root}ja/rules/classic/`, "en")).toBe(`${root}en/rules/classic/`);
  expect(inLanguage(`${root}rules/?classic`, "en")).toBe(`${root}rules/?classic`);
});
