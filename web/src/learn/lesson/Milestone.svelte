<!-- The end of a part: it is enough for a game, so the game is offered. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import { dealGame } from "../../home/deal";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import { t } from "../../words/words.svelte";
  import Finish from "../Finish.svelte";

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

<Finish
  {fan}
  title={t(`lesson.${name}-over`)}
  text={t(isGame ? `variant.${part.preset}` : `lesson.${name}-over-text`)}
>
  <button class="button primary large" onclick={() => attempt.run(() => dealGame(part.preset))}>
    {t(`lesson.${name}-play`)}
  </button>
  <Alert message={attempt.error} />
  {#if !isGame && name !== "basics"}
    <a class="button" href={addressOf("/course")}>{t("lesson.to-course")}</a>
  {/if}
  {#if onnext}
    <button class="button" onclick={onnext}>{t(`lesson.${name}-more`)}</button>
  {:else if isGame}
    <a class="button" href={addressOf(`/rules/${part.preset}`)}>{t("lesson.game-rules")}</a>
  {/if}
</Finish>
