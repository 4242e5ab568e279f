<!-- How many people on this server ended on each score. -->
<script lang="ts">
  import type { Daily } from "../../api/daily";
  import { pointsText } from "../../words/terms";
  import { listed, t } from "../../words/words.svelte";

  let { daily }: { daily: Daily } = $props();

  const everyone = $derived(daily.spread.reduce((sum, { people }) => sum + people, 0));
  const most = $derived(Math.max(...daily.spread.map(({ people }) => people)));

  function namesAt(points: number): string {
    const own = points === daily.points && !daily.own?.had_help ? [t("common.you")] : [];
    return listed([...own, ...(points === daily.masters_points ? [t("level.master")] : [])]);
  }
</script>

{#if everyone > 1}
  <section class="paper panel stack tight">
    <h2>{t("daily.spread")}</h2>
    <table>
      <thead>
        <tr class="soft">
          <th scope="col">{t("daily.spread-points")}</th>
          <th scope="col" class="people">{t("daily.spread-people")}</th>
        </tr>
      </thead>
      <tbody>
        {#each daily.spread as { points, people } (points)}
          <tr>
            <th scope="row" class="number">{pointsText(daily.rules, points)}</th>
            <td>
              <i class={{ own: points === daily.points }} style:--share={people / most}></i>
              {people}
              <b>{namesAt(points)}</b>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">{t("daily.spread-line", { count: everyone })}</p>
  </section>
{/if}

<style>
  table {
    font-size: 0.875rem;
  }

  th {
    width: 3.5em;
    padding-right: 8px;
    font-weight: 500;
    text-align: right;
  }

  .people {
    width: auto;
    text-align: left;
  }

  i {
    display: inline-block;
    width: max(2px, var(--share) * (100% - 10em));
    height: 12px;
    border-radius: 0 3px 3px 0;
    background: #a9adb8;
    forced-color-adjust: none;
  }

  .own {
    background: var(--indigo);
  }
</style>
