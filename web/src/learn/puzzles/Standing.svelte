<!-- How the player stands with the puzzles, and the ways into them. -->
<script lang="ts">
  import { DIFFICULTIES, getPuzzles } from "../../api/progress";
  import { addressOf } from "../../app/addresses";
  import { Loading } from "../../ui/loading.svelte";
  import Trouble from "../../ui/Trouble.svelte";
  import { t } from "../../words/words.svelte";
  import ReviewLatest from "../ReviewLatest.svelte";

  let { primary }: { primary: boolean } = $props();

  const THEMES = ["passing", "queen", "tricks", "planning", "blocking", "shooting", "standings"];

  const loading = new Loading(() => getPuzzles(""));
  const { value: puzzles, failure } = $derived(loading);
</script>

<p class="soft">{t("course.puzzles-about")}</p>
<p class="standing">
  {#if puzzles}
    {const level = $derived(t(`course.difficulty-${puzzles.bank.level}`))}
    {t("course.standing", { ...puzzles.bank, level })}
  {/if}
</p>
<a class={["button", { primary }]} href={addressOf("/puzzles")}>{t("course.solve")}</a>
<details>
  <summary>{t("course.by-theme")}</summary>
  <ul>
    {#each DIFFICULTIES as name, place (name)}
      <li>
        <a class="button small" href={addressOf(`/puzzles/${name}`)}>
          {t(`course.difficulty-${place + 1}`)}
        </a>
      </li>
    {/each}
  </ul>
  <ul>
    {#each THEMES as theme (theme)}
      <li>
        <a class="button small" href={addressOf(`/puzzles/${theme}`)}>
          {t(`progress.theme-${theme}`)}
        </a>
      </li>
    {/each}
  </ul>
</details>
{#if puzzles}
  {const { due, waiting, learned, unreviewed } = $derived(puzzles)}
  <h3>{t("course.own")}</h3>
  <p class="soft">{t("puzzle.how")}</p>
  {#if due || waiting || learned}
    <p>
      <strong>{t("course.due", { due })} · {t("puzzle.standing", { waiting, learned })}</strong>
    </p>
  {/if}
  <ReviewLatest deals={unreviewed} ondone={loading.reload} />
{:else if failure}
  <Trouble message={failure.message} retry={failure.retryable ? loading.reload : undefined} />
{/if}

<style>
  /* It keeps its room while it loads, so that the button under it holds still. */
  .standing {
    min-height: 1lh;
    font-weight: 700;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  ul + ul {
    margin-top: 14px;
  }

  li {
    display: grid;
    flex: auto;
  }
</style>
