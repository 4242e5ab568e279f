<!-- Every scene, to skip ahead or to go back. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../words/words.svelte";
  import { progress } from "./progress.svelte";

  interface Props {
    parts: Schemas["LessonPart"][];
    at: string;
    onchoose: (scene: string) => void;
  }

  let { parts, at, onchoose }: Props = $props();
</script>

<div class="stack">
  {#each parts as part (part.name)}
    <section>
      <h3>{t(`lesson.${part.name}`)}</h3>
      <ol class="scenes">
        {#each part.scenes as scene, place (scene)}
          <li>
            <button aria-current={scene === at && "step"} onclick={() => onchoose(scene)}>
              {#if progress.done.includes(scene)}
                <span class="mark done" role="img" aria-label={t("lesson.done")}>
                  <Icon name="check" />
                </span>
              {:else}
                <span class="mark">{place + 1}</span>
              {/if}
              {t(`lesson.${scene}-title`)}
            </button>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    min-height: 44px;
    padding: 0 8px;
    border-radius: 8px;
    text-align: start;
  }

  button:hover,
  [aria-current="step"] {
    background: var(--paper-deep);
  }

  .mark {
    --icon: 16px;
    display: grid;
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
