<!-- The end of a part: it is enough for a game, so the game is offered. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import CardFace from "../../cards/CardFace.svelte";
  import { dealGame } from "../../home/deal";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import Petals from "../../ui/Petals.svelte";
  import Text from "../../ui/Text.svelte";
  import { t } from "../../words/words.svelte";

  interface Props {
    part: Schemas["LessonPart"];
    /** The part is the whole of a preset's lesson. */
    isGame: boolean;
    ondone: () => void;
    onnext?: () => void;
  }

  let { part, isGame, ondone, onnext }: Props = $props();

  const attempt = new Attempt();
  const fan = $derived(["KH", part.name === "basics" ? "AH" : "QS", "QH"]);
  const name = $derived(isGame ? "game" : part.name);

  onMount(() => ondone());
</script>

<Petals />
<main class="stack">
  <div class="fan" aria-hidden="true">
    {#each fan as card, place (card)}<div style:--turn={place - 1}><CardFace {card} /></div>{/each}
  </div>
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{t(`lesson.${name}-over`)}</h2>
  <p><Text text={t(isGame ? `variant.${part.preset}` : `lesson.${name}-over-text`)} /></p>
  <button class="button primary large" onclick={() => attempt.run(() => dealGame(part.preset))}>
    {t(`lesson.${name}-play`)}
  </button>
  <Alert message={attempt.error} />
  {#if onnext}
    <button class="button" onclick={onnext}>{t(`lesson.${name}-more`)}</button>
  {:else if isGame}
    <a class="button" href={addressOf(`/rules/${part.preset}`)}>{t("lesson.game-rules")}</a>
  {/if}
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
      max-width: 600px;
    }

    .fan {
      display: none;
    }
  }
</style>
