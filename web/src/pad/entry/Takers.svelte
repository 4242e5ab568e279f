<!-- Who took each of a few cards. -->
<script lang="ts">
  import { cardLabel } from "../../cards/card";
  import CardChip from "../../ui/CardChip.svelte";
  import Text from "../../ui/Text.svelte";
  import { t } from "../../words/words.svelte";
  import Seats from "./Seats.svelte";

  interface Props {
    names: string[];
    cards: string[];
    takers: Record<string, number>;
    ontake: (card: string, seat: number) => void;
  }

  let { names, cards, takers, ontake }: Props = $props();

  const question = (card: string) => t("pad.who-took", { card: cardLabel(card) });
</script>

{#if cards.length}
  <div class="ask">
    <p><Text text={cards.length > 1 ? t("pad.who-took-each") : question(cards[0])} /></p>
    {#each cards as card (card)}
      <div class="line">
        {#if cards.length > 1}<span><CardChip {card} /></span>{/if}
        <Seats
          {names}
          label={question(card)}
          pressed={(seat) => takers[card] === seat}
          onpress={(seat) => ontake(card, seat)}
        />
      </div>
    {/each}
  </div>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
  }

  span {
    flex: none;
    min-width: 2.5em;
    font-size: 0.9375rem;
  }
</style>
