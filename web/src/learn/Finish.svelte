<!-- The end of a part of the lesson, or of a chapter: a fan of cards, a word, and the ways on. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import CardFace from "../cards/CardFace.svelte";
  import Petals from "../ui/Petals.svelte";
  import Text from "../ui/Text.svelte";

  interface Props {
    fan: string[];
    title: string;
    text: string;
    children: Snippet;
  }

  let { fan, title, text, children }: Props = $props();
</script>

<Petals />
<main class="stack">
  <div class="fan" aria-hidden="true">
    {#each fan as card, place (card)}<div style:--turn={place - 1}><CardFace {card} /></div>{/each}
  </div>
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h2>
  <p><Text {text} /></p>
  {@render children()}
</main>

<style>
  main {
    max-width: 460px;
    margin: 0 auto;
    padding: clamp(12px, 7vh, 80px) 16px 16px;
    text-align: center;
    word-break: auto-phrase;
  }

  h2 {
    color: var(--gold);
    font-size: 1.625rem;
  }

  .fan {
    display: flex;
    justify-content: center;
    margin-bottom: 12px;
  }

  .fan div {
    width: clamp(56px, 14vh, 110px);
    margin: 0 -12px;
    border-radius: var(--card-corner);
    box-shadow: var(--card-shadow);
    rotate: calc(var(--turn) * 13deg);
    transform-origin: 50% 120%;
  }

  .fan div:nth-child(2) {
    z-index: 1;
  }

  @media (max-height: 460px) {
    main {
      gap: 10px;
      max-width: 600px;
      padding-top: 12px;
    }

    .fan {
      display: none;
    }
  }
</style>
