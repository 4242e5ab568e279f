<!-- Every scene, to skip ahead or to go back, and the other lessons. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import { DEFAULT_RULES } from "../../app/settings.svelte";
  import { t } from "../../words/words.svelte";
  import Mark from "../Mark.svelte";
  import { hasLearned } from "./game-progress.svelte";

  interface Props {
    parts: Schemas["LessonPart"][];
    at: string;
    done: string[];
    presets: string[];
    game?: string;
    onchoose: (scene: string) => void;
  }

  let { parts, at, done, presets, game, onchoose }: Props = $props();
</script>

<div class="stack">
  {#each parts as part (part.name)}
    <section>
      <h3>{t(game ? `preset.${game}` : `lesson.${part.name}`)}</h3>
      <ol class="scenes">
        {#each part.scenes as scene, place (scene)}
          <li>
            <button aria-current={scene === at && "step"} onclick={() => onchoose(scene)}>
              <Mark done={done.includes(scene)} label={place + 1} />
              {t(`lesson.${scene}-title`)}
            </button>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
  {#if game}
    <a class="button" href={addressOf(`/learn/${DEFAULT_RULES}`)}>{t("lesson.first")}</a>
  {:else}
    <a class="button" href={addressOf("/course")}>{t("lesson.to-course")}</a>
  {/if}
  <section>
    <h3>{t("lesson.other-games")}</h3>
    <ul class="games">
      {#each presets.filter((preset) => preset !== game) as preset (preset)}
        <li>
          <a href={addressOf(`/learn/${preset}`)}>
            <Mark done={hasLearned(preset)} />
            {t(`preset.${preset}`)}
          </a>
        </li>
      {/each}
    </ul>
  </section>
</div>

<style>
  button,
  li a {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    min-height: 44px;
    padding: 0 8px;
    border-radius: 8px;
    text-align: start;
    text-decoration: none;
  }

  button:hover,
  li a:hover,
  [aria-current="step"] {
    background: var(--paper-deep);
  }
</style>
