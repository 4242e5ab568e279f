import { expect, test } from "vitest";
import { isFlick } from "./drag";

const path = (...samples: number[][]) => samples.map(([x, y, at]) => ({ x, y, at }));

// prettier-ignore
test.each([
  ["a quick stroke upward", true, path([0, 0, 0], [2, -15, 16], [5, -40, 32])],
  ["a stroke after a long hold", true, path([0, 0, 0], [0, -5, 900], [0, -45, 940])],
  ["a slanting stroke", true, path([0, 0, 0], [-50, -40, 40])],
  ["a twitch", false, path([0, 0, 0], [0, -18, 10])],
  ["a slow lift", false, path([0, 0, 0], [0, -30, 400], [0, -40, 480])],
  ["a stroke that stops before it is let go", false, path([0, 0, 0], [0, -50, 30], [0, -50, 400])],
  ["a slide along the hand", false, path([0, 0, 0], [150, -35, 50])],
  ["a card on its way back", false, path([0, 0, 0], [0, -150, 300], [0, -40, 360])],
])("%s is a flick: %s", (_, flicked, samples) => {
  expect(isFlick(samples, -1)).toBe(flicked);
  const mirrored = samples.map((sample) => ({ ...sample, y: -sample.y }));
  expect(isFlick(mirrored, 1)).toBe(flicked);
});
