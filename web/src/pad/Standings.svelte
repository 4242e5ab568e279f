<!-- Every total, large enough to read from across the table. -->
<script lang="ts">
  import type { Pad } from "../api/pads";
  import { placeText, pointsText } from "../words/terms";
  import { say, t } from "../words/words.svelte";
  import MoonMark from "./MoonMark.svelte";
  import Name from "./Name.svelte";
  import { sideNames } from "./sides";

  let { pad, stale }: { pad: Pad; stale: boolean } = $props();

  const names = $derived(sideNames(pad));
  const bonus = $derived(pad.rules.options.clear_bonus);
  const last = $derived(pad.rows.at(-1));
  const widest = $derived(Math.max(...pad.totals.map((n) => pointsText(pad.rules, n).length), 3));
</script>

<section aria-label={t("pad.standings")} class={{ stale }}>
  <ul class={["seats", { seven: names.length > 6 }]} style:--widest={widest}>
    {#each names as name, seat (seat)}
      <li class={{ leads: last && pad.ranks[seat] === 1 }}>
        <span class="name"><Name {name} /></span>
        <b class="number">{pointsText(pad.rules, pad.totals[seat])}</b>
        <span class="place number">
          {#if last}
            {#if last.shooter !== null && last.shooter % names.length === seat}<MoonMark
                label={t(last.sun ? "table.sun" : "table.moon")}
                sun={last.sun}
              />{/if}
            {placeText(pad.ranks[seat])}
          {/if}
        </span>
        {#if pad.ending_total}
          <i style:--way={Math.min(Math.max(pad.totals[seat] / pad.ending_total, 0), 1)}></i>
        {/if}
      </li>
    {/each}
  </ul>
  <p>
    {#if bonus}
      <span class={{ carried: pad.carry }}>
        {t(pad.carry ? "pad.clear-pot" : "pad.clear-bonus", {
          sum: bonus + pad.carry,
          carry: pad.carry,
        })}
      </span>
    {:else}
      <span>{t("pad.fewest")}</span>
    {/if}
    {#if pad.distance}<strong>{say(pad.distance)}</strong>{/if}
  </p>
</section>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
  }

  .seven {
    gap: 2px;
  }

  li {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 1fr;
    align-items: center;
    padding-top: 4px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--cloth-deep);
    line-height: 1.2;
    text-align: center;
  }

  .name {
    padding: 0 2px;
    font-size: clamp(0.75rem, 16cqi, 1rem);
  }

  b {
    font-size: clamp(12px, min(145cqi / var(--widest), 38cqi), 2.25rem);
  }

  .stale b {
    font-weight: 400;
  }

  .place {
    min-height: 1.5em;
    color: var(--text-soft);
    font-size: 0.75rem;
  }

  .carried,
  .leads,
  .leads .place {
    color: var(--gold);
  }

  i {
    height: 4px;
    margin: 0 6px 5px;
    border-radius: 2px;
    background: linear-gradient(90deg, #e8695f calc(var(--way) * 100%), var(--cloth-light) 0);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    margin-top: 3px;
    color: var(--text-soft);
    font-size: 0.75rem;
  }

  strong {
    color: var(--text);
    font-weight: 600;
  }

  /* On a small phone every row of the form must fit beneath. */
  @media (max-height: 680px) {
    b {
      font-size: clamp(12px, min(145cqi / var(--widest), 38cqi), 1.75rem);
      line-height: 1.1;
    }

    .place {
      min-height: 1.25em;
    }
  }

  @media (min-width: 1000px) {
    p {
      font-size: 0.875rem;
    }
  }
</style>
