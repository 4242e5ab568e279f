<!-- Every scene, to skip ahead or to go back, and the other lessons. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../words/words.svelte";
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

{#snippet mark(isDone: boolean, label: string)}
  {#if isDone}
    <span class="mark done" role="img" aria-label={t("lesson.done")}><Icon name="check" /></span>
  {:else}
    <span class="mark">{label}</span>
  {/if}
{/snippet}

<div class="stack">
  {#each parts as part (part.name)}
    <section>
      <h3>{t(game ? `preset.${game}` : `lesson.${part.name}`)}</h3>
      <ol class="scenes">
        {#each part.scenes as scene, place (scene)}
          <li>
            <button aria-current={scene === at && "step"} onclick={() => onchoose(scene)}>
              {@render mark(done.includes(scene), String(place + 1))}
              {t(`lesson.${scene}-title`)}
            </button>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
  {#if game}<a class="button" href={addressOf("/learn")}>{t("lesson.first")}</a>{/if}
  <section>
    <h3>{t("lesson.other-games")}</h3>
    <ul class="games">
      {#each presets.filter((preset) => preset !== game) as preset (preset)}
        <li>
          <a href={addressOf(`/learn/${preset}`)}>
            {@render mark(hasLearned(preset), "")}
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

  .mark {
    --icon: 16px;
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 1px solid var(--line);
    border-radius: 50%;
    font-size: 0.8125rem;
  }

  .done {
    background: var(--green);
    color: #fff;
  }
</style>
