<!-- What the table is to do for the coming deal. -->
<script lang="ts">
  import type { Pad } from "../api/pads";
  import Text from "../ui/Text.svelte";
  import { say, t } from "../words/words.svelte";

  let { pad, played }: { pad: Pad; played: number } = $props();

  const cycle = $derived(pad.form.instructions);
  const dealer = $derived(pad.names[((pad.form.first_dealer ?? 0) + played) % pad.names.length]);
</script>

<div class="paper">
  <p class="told" aria-live="polite">
    <b>{t("table.deal", { number: played + 1 })}</b>
    <span>{t("evening.dealer", { name: dealer })}</span>
    {#if pad.rules.options.teams && !played && new Set(pad.names).size === pad.names.length}
      <span>{t("pad.seating", { names: pad.names })}</span>
    {/if}
    {#each cycle[played % cycle.length] as sentence (sentence.key)}
      <span><Text text={say(sentence)} /></span>
    {/each}
  </p>
  {#if !pad.may_write}<p class="soft">{t("pad.watching")}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
    padding: 6px clamp(8px, 2vw, 16px);
    border-radius: var(--radius);
  }

  .told {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.35em;
    font-size: 0.8125rem;
    line-height: 1.5;
  }

  b {
    margin-right: 0.2em;
    padding: 0 0.5em;
    border-radius: 4px;
    background: var(--indigo);
    color: var(--paper);
  }

  @media (max-height: 680px) {
    .told {
      line-height: 1.35;
    }
  }

  @media (min-width: 700px) and (min-height: 461px) {
    div {
      padding-block: 12px;
    }

    .told {
      font-size: 0.9375rem;
    }
  }
</style>
