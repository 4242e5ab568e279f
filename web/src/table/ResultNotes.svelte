<!-- What a deal's points do not show: a claim, the widow, the carry, and how a moon was scored. -->
<script lang="ts">
  import type { DealResult, Table } from "../api/types";
  import { settings } from "../app/settings.svelte";
  import { cardLabel, sortCards } from "../cards/card";
  import Text from "../ui/Text.svelte";
  import { t } from "../words/words.svelte";
  import { choiceText } from "./moon";
  import { about } from "./names";

  let { table, result }: { table: Table; result: DealResult } = $props();

  const widow = $derived(result.widow.map(cardLabel).join(""));
  const carry = $derived.by(() => {
    if (!result.carry) return "";
    if (table.phase === "game-over") return t("table.carry-unpaid", { carry: result.carry });
    const nobody = !result.clear.length && result.shooter === null;
    return t(nobody ? "table.nobody-clear" : "table.carry-on", { carry: result.carry });
  });
  const notes = $derived(
    [
      table.claim &&
        about(table, table.claim.seat, "table.claimed", {
          cards: sortCards(table.claim.cards, settings.sort).map(cardLabel).join(""),
        }),
      result.widow_taker !== null &&
        about(table, result.widow_taker, "table.widow-went", { cards: widow }),
      result.moon && result.shooter !== null && choiceText(table, result.shooter, result.moon),
      carry,
    ].filter((note): note is string => !!note),
  );
</script>

{#if notes.length}
  <ul class="notes">
    {#each notes as note (note)}<li><Text text={note} /></li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    font-size: 0.875rem;
    line-height: 1.45;
  }
</style>
