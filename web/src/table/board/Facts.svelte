<!-- What a player keeps in mind: the pass, the cards still out, hearts broken, the carry. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import CardChip from "../../ui/CardChip.svelte";
  import { say, t } from "../../words/words.svelte";
  import { specialCards } from "./special-cards";

  let { table }: { table: Table } = $props();

  const direction = $derived(say(table.pass_direction));
  const special = $derived(specialCards(table));
</script>

<ul class="facts">
  {#if table.rules.options.passing !== "none"}
    <li>{table.pass_offset ? t("table.pass-fact", { direction }) : t("table.no-pass")}</li>
  {/if}
  {#each ["still-out", "not-seen", "in-widow", "gone"] as state (state)}
    {const cards = $derived(special.filter((each) => each.state === state))}
    {#if cards.length}
      <li class={{ gone: state === "gone" }}>
        {#each cards as { card } (card)}<CardChip {card} />{/each}
        {t(`table.${state}`)}
      </li>
    {/if}
  {/each}
  {#if table.hearts_broken !== null}
    <li class={{ broken: table.hearts_broken }}>
      {t(table.hearts_broken ? "table.broken" : "table.unbroken")}
    </li>
  {/if}
  {#if table.rules.options.clear_bonus}
    <li class={table.carry ? "carry" : "gone"}>{t("table.carry", { carry: table.carry })}</li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: var(--facts-align, center);
    gap: 0 clamp(8px, 2vw, 12px);
    min-height: 26px;
    padding-top: 2px;
    font-size: clamp(0.75rem, 1.3vw, 0.9375rem);
    white-space: nowrap;
  }

  .gone {
    color: var(--text-soft);
  }

  .carry {
    color: var(--gold);
    font-weight: 700;
  }

  .broken {
    padding: 0 6px;
    border-radius: 4px;
    background: var(--vermilion);
    color: #fff;
  }
</style>
