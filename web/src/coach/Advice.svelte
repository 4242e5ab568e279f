<!-- The coach's reason, on a slip of paper just above the hand. -->
<script lang="ts">
  import { cardName } from "../words/terms";
  import Icon from "../ui/Icon.svelte";
  import Text from "../ui/Text.svelte";
  import { listed, t } from "../words/words.svelte";

  let { cards, text, onclose }: { cards: string[]; text: string; onclose: () => void } = $props();
</script>

<div class="advice paper">
  <p>
    {#if cards.length}
      <span class="unseen">{t("review.hint-cards", { cards: listed(cards.map(cardName)) })}</span>
    {/if}
    <Text {text} />
  </p>
  <button aria-label={t("review.hint-close")} onclick={onclose}><Icon name="close" /></button>
</div>

<style>
  .advice {
    position: absolute;
    inset: auto 4px 4px;
    z-index: 3;
    display: flex;
    align-items: center;
    /* Tall enough to cover the buttons behind it. */
    min-height: calc(100% - 12px);
    padding: 3px 0 3px 8px;
    border-left: 5px solid var(--green);
    border-radius: 8px;
    box-shadow: 0 2px 10px #0a1422a0;
    font-size: clamp(0.8125rem, 1.4vw, 1rem);
    line-height: 1.3;
    text-align: start;
    word-break: normal;
  }

  p {
    flex: 1;
  }

  button {
    --icon: 16px;
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 44px;
    outline-offset: -3px;
  }
</style>
