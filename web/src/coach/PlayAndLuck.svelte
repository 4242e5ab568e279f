<!-- A result in its two parts, as bars that go left for a loss and right for a gain. -->
<script lang="ts">
  import type { RulesInfo } from "../api/types";
  import { t } from "../words/words.svelte";
  import { swingText } from "./terms";

  let { cost, luck, rules }: { cost: number; luck: number; rules: RulesInfo } = $props();

  const scale = $derived(Math.max(rules.pot / 4, cost, Math.abs(luck)));
</script>

<dl>
  {#each [["play", cost], ["luck", luck]] as const as [name, swing] (name)}
    <dt>{t(`review.${name}`)}</dt>
    <dd>
      <span class="track">
        <span class={{ lost: swing > 0 }} style:width="{(50 * Math.abs(swing)) / scale}%"></span>
      </span>
      <b class="number">{swingText(swing)}</b>
    </dd>
  {/each}
</dl>

<style>
  dl,
  dd {
    display: grid;
    align-items: center;
    gap: 2px 10px;
  }

  dl {
    grid-template-columns: auto 1fr;
  }

  dt {
    font-weight: 600;
  }

  dd {
    grid-template-columns: 1fr 6.8em;
    text-align: end;
  }

  .track {
    position: relative;
    height: 14px;
    border-radius: 3px;
    background: linear-gradient(var(--ink-soft) 0 0) center / 1px 100% no-repeat var(--paper-deep);
  }

  .track span {
    position: absolute;
    inset: 2px auto 2px 50%;
    background: var(--green);
  }

  .track .lost {
    inset: 2px 50% 2px auto;
    background: var(--vermilion);
  }
</style>
