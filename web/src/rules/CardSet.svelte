<!-- Any cards of the 52, chosen one at a time from a list. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { cardLabel, RANKS, SUITS } from "../cards/card";
  import CardChip from "../ui/CardChip.svelte";
  import Icon from "../ui/Icon.svelte";
  import { cardName } from "../words/terms";
  import { t } from "../words/words.svelte";

  interface Props {
    label: string;
    cards: string[];
    ontoggle: (card: string) => void;
    /** What stands beside each card. */
    beside?: Snippet<[string]>;
  }

  let { label, cards, ontoggle, beside }: Props = $props();

  function add({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    ontoggle(list.value);
    list.value = "";
  }
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div class="row">
    {#each cards as card (card)}
      <span class="entry">
        <CardChip {card} />
        {@render beside?.(card)}
        <button
          type="button"
          aria-label={t("chooser.drop", { item: cardName(card) })}
          onclick={() => ontoggle(card)}
        >
          <Icon name="close" />
        </button>
      </span>
    {/each}
    <select class="input" aria-label={t("chooser.add-to", { label })} onchange={add}>
      <option value="">{t("chooser.add-card")}</option>
      {#each SUITS as suit (suit)}
        <optgroup label={t(`common.suit-${suit}`)}>
          {#each RANKS.map((rank) => rank + suit).filter((card) => !cards.includes(card)) as card (card)}
            <option value={card}>{cardLabel(card)}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </div>
</fieldset>

<style>
  .row {
    margin-top: 4px;
  }

  .entry {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-left: 8px;
    border-radius: 8px;
    background: var(--paper-deep);
    --icon: 16px;
  }

  button {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
  }

  .entry :global(input.input) {
    width: 4em;
    padding: 2px 6px;
  }
</style>
