<!-- The felt, the backs and the deck, over a corner of a table that shows the choice. -->
<script lang="ts">
  import { BACKS } from "../cards/backs";
  import CardBack from "../cards/CardBack.svelte";
  import CardFace from "../cards/CardFace.svelte";
  import Surface from "../table/board/Surface.svelte";
  import Choice from "../ui/Choice.svelte";
  import { t } from "../words/words.svelte";
  import { settings } from "./settings.svelte";

  const FELTS = ["indigo", "pine", "crimson", "charcoal"] as const;
  const DECKS = ["japanese", "conventional"] as const;
</script>

<div class="sample" aria-hidden="true">
  <Surface style="position:absolute;inset:0;--round:36px" />
  <div><CardBack /></div>
  {#each ["JD", "QS", "KH"] as card (card)}<div><CardFace {card} /></div>{/each}
</div>
<Choice
  label={t("looks.deck")}
  values={DECKS}
  name={(deck) => t(`looks.deck-${deck}`)}
  bind:value={settings.deck}
/>
<Choice
  label={t("looks.back")}
  values={Object.keys(BACKS) as (keyof typeof BACKS)[]}
  name={(back) => t(`looks.back-${back}`)}
  bind:value={settings.back}
/>
<Choice
  label={t("looks.felt")}
  values={FELTS}
  name={(felt) => t(`looks.felt-${felt}`)}
  bind:value={settings.felt}
/>

<style>
  .sample {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 8px;
    padding: 20px 24px;
  }

  .sample > div {
    flex: 0 1 64px;
    border-radius: var(--card-corner);
    box-shadow: var(--card-shadow);
    rotate: -3deg;
  }

  .sample > div:nth-child(odd) {
    rotate: 2deg;
  }
</style>
