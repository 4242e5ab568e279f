<!-- One's rating and its interval, on a scale with the levels. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { settings } from "../../app/settings.svelte";
  import { dealGame } from "../../home/deal";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import { t } from "../../words/words.svelte";

  let { view }: { view: Schemas["RatingView"] } = $props();

  const MARGIN = 100;

  const attempt = new Attempt();
  const marks = $derived([...Object.values(view.levels), view.rating?.value ?? view.levels.easy]);
  const [least, most] = $derived([Math.min(...marks) - MARGIN, Math.max(...marks) + MARGIN]);
  const share = (rating: number) => Math.min(1, Math.max(0, (rating - least) / (most - least)));
  const rows = $derived.by(() => {
    const levels = Object.entries(view.levels).map(([level, value]) => {
      return { name: t(`level.${level}`), value, uncertainty: 0 };
    });
    const own = view.rating ? [{ ...view.rating, name: t("common.you") }] : [];
    return [...own, ...levels].sort((a, b) => b.value - a.value);
  });

  function play(level: string) {
    settings.levels = [level];
    return attempt.run(() => dealGame(settings.rulesCode));
  }
</script>

<section class="paper panel stack tight">
  {#if view.rating}
    {const { value, uncertainty, next_opponents } = $derived(view.rating)}
    <h2>
      {t("rating.title")}
      <b data-rating={value}>{value}</b>
      <span class="soft">{t("rating.uncertainty", { amount: uncertainty })}</span>
    </h2>
    <ol>
      {#each rows as row (row.name)}
        <li class={{ own: row.uncertainty }}>
          <span>{row.name}</span>
          <span
            class="track"
            style:--low={share(row.value - row.uncertainty)}
            style:--at={share(row.value)}
            style:--high={share(row.value + row.uncertainty)}
          ></span>
          <span class="number">{row.value}</span>
        </li>
      {/each}
    </ol>
    <p class="soft">
      {t("rating.range", {
        count: view.deals,
        low: Math.max(0, value - uncertainty),
        high: value + uncertainty,
      })}
    </p>
    <button class="button" onclick={() => play(next_opponents)}>
      {t("rating.play", { level: t(`level.${next_opponents}`) })}
    </button>
    <Alert message={attempt.error} />
  {:else}
    <h2>{t("rating.title")}</h2>
    <p>{t("rating.not-yet", { count: view.deals_needed })}</p>
  {/if}
  <details>
    <summary>{t("rating.how")}</summary>
    <p>{t("rating.how-scale")}</p>
    <p>{t("rating.how-counted")}</p>
  </details>
</section>

<style>
  b {
    margin-left: 0.3em;
    font-size: 1.6em;
  }

  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 4.2em 1fr 3em;
    align-items: center;
    gap: 8px;
    padding: 2px 4px;
    font-size: 0.875rem;
  }

  .own {
    --dot: var(--indigo);
    border-radius: 4px;
    background: #d9a4412e;
    font-weight: 700;
  }

  .track {
    position: relative;
    height: 1px;
    background: var(--line);
    forced-color-adjust: none;
  }

  .track::before,
  .track::after {
    position: absolute;
    top: -5px;
    height: 11px;
    border-radius: 6px;
    background: var(--dot, #7c8190);
    content: "";
  }

  .track::before {
    left: calc(var(--low) * 100%);
    width: calc((var(--high) - var(--low)) * 100%);
    opacity: 0.3;
  }

  .track::after {
    left: calc(var(--at) * 100% - 5px);
    width: 11px;
  }

  .number {
    text-align: right;
  }

  details p + p {
    margin-top: 8px;
  }
</style>
