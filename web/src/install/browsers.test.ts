import { expect, test } from "vitest";
import { chatAppOf, platformOf, wayOut } from "./browsers";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15";
const ANDROID = "Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Version/4.0 Chrome/140.0";

test.each([
  [`${IPHONE} Version/18.5 Mobile/15E148 Safari/604.1`, 5, "ios", undefined],
  [`${MAC} Version/18.5 Safari/605.1.15`, 5, "ios", undefined],
  [`${MAC} Version/18.5 Safari/605.1.15`, 0, "mac-safari", undefined],
  [`${MAC} Version/16.4 Safari/605.1.15`, 0, "other", undefined],
  [`${MAC} Chrome/140.0 Safari/537.36`, 0, "other", undefined],
  [`${IPHONE} Mobile/15E148 Safari Line/15.9.0`, 5, "ios", "LINE"],
  [`${ANDROID} Line/15.9.0/IAB`, 5, "android", "LINE"],
  [`${IPHONE} Mobile/15E148 Instagram 380.0.0`, 5, "ios", "Instagram"],
  [`${ANDROID} [FB_IAB/FB4A;FBAV/510.0;]`, 5, "android", "Facebook"],
  [`${IPHONE} Mobile/15E148 Twitter for iPhone/11.0`, 5, "ios", "X"],
])("%s with %i touch points", (agent, touchPoints, platform, app) => {
  expect([platformOf(agent, touchPoints), chatAppOf(agent)]).toEqual([platform, app]);
});

test.each([
  ["/", "LINE", "ios", "https://a.example/?openExternalBrowser=1"],
  ["/c/?ID/0#x", "LINE", "ios", "https://a.example/c/?ID/0&openExternalBrowser=1#x"],
  ["/?openExternalBrowser=1&a=b", "LINE", "ios", "https://a.example/?a=b&openExternalBrowser=1"],
  ["/c/?ID#x", "Instagram", "ios", "x-safari-https://a.example/c/?ID#x"],
  ["/c/?ID#x", "Facebook", "android", "intent://a.example/c/?ID#x#Intent;scheme=https;end"],
] as const)("the way out of %s in %s keeps the address", (path, app, platform, link) => {
  expect(wayOut(`https://a.example${path}`, app, platform)).toBe(link);
});
