<!-- Which kinds of error cost the player most, each leading to puzzles of that kind. -->
<script lang="ts">
  import { getErrors } from "../../api/progress";
  import { addressOf } from "../../app/addresses";
  import { percentText } from "../../coach/terms";
  import Loaded from "../../ui/Loaded.svelte";
  import { t } from "../../words/words.svelte";
</script>

<Loaded load={getErrors}>
  {#snippet children({ kinds, reviews })}
    {#if kinds.length}
      <section class="kinds paper panel stack tight">
        <h2>{t("progress.kinds")}</h2>
        <p class="soft">{t("progress.kinds-line", { count: reviews })}</p>
        {#each kinds as { theme, share, errors, due }, place (theme)}
          <div class="kind">
            <b id="kind-{theme}">{t(`progress.theme-${theme}`)}</b>
            <span class="track">
              <span class={{ worst: !place }} style:width="{100 * share}%"></span>
            </span>
            <span class="soft number">
              {percentText(share)} · {t("progress.kinds-errors", { count: errors })}
            </span>
            {#if due}
              <a
                class={["button small", { primary: !place }]}
                href={addressOf(`/puzzles/${theme}`)}
                aria-describedby="kind-{theme}"
              >
                {t("progress.kinds-practise", { count: due })}
              </a>
            {/if}
          </div>
        {/each}
      </section>
    {/if}
  {/snippet}
</Loaded>

<style>
  .kind {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.4em;
    gap: 2px 12px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
    line-height: 1.3;
  }

  .kind > * {
    grid-column: 1;
  }

  .kind > a {
    grid-area: 1 / 2 / span 3;
    align-self: center;
    padding-inline: 4px;
  }

  .track {
    border-radius: 3px;
    background: var(--paper-deep);
  }

  .track span {
    display: block;
    height: 10px;
    border-radius: inherit;
    background: var(--indigo);
  }

  .track .worst {
    background: var(--vermilion);
  }
</style>
