import { listed, t } from "../words/words.svelte";

/** Such as "3 games, 1 score pad". It is empty if every count is 0. */
export function thingsText(counts: Record<string, number>): string {
  const some = Object.entries(counts).filter(([, count]) => count);
  return listed(some.map(([kind, count]) => t(`data.count-${kind}`, { count })));
}
