import { settings } from "../app/settings.svelte";

const STRETCH = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

/** A time at normal speed, at the speed that the player chose. */
export function paced(ms: number): number {
  return ms * STRETCH[settings.speed];
}
