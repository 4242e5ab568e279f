<!-- A row for each deal of one seat's game, which leads to its review. -->
<script lang="ts">
  import type { RulesInfo, Schemas } from "../api/types";
  import { sideOf } from "../table/sides";
  import { pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { percentText } from "./terms";

  interface Props {
    deals: Schemas["DealOverview"][];
    rules: RulesInfo;
    seat: number;
    reviewOf: (deal: number) => string;
  }

  let { deals, rules, seat, reviewOf }: Props = $props();

  const HEADS = ["review.points", "table.total", "review.win-short", "review.play", "review.luck"];

  const signed = (lost: number) => (lost > 0 ? "−" : lost ? "+" : "") + Math.abs(lost).toFixed(1);
</script>

<table class="scores number" aria-label={t("review.every-deal")}>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t("review.deal")}</span></th>
      {#each HEADS as key (key)}<th scope="col">{t(key)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each deals as { deal, points, totals, after, review } (deal)}
      <tr>
        <th scope="row">
          <a href={reviewOf(deal)} aria-label={t("review.review-deal", { number: deal + 1 })}>
            {deal + 1}
          </a>
        </th>
        <td>{pointsText(rules, points[seat])}</td>
        <td>{pointsText(rules, totals[seat])}</td>
        <td>{percentText(after[sideOf(rules, seat)])}</td>
        {#each [review?.cost, review?.luck] as lost, part (part)}
          <td class={{ lost: lost && lost > 0, gained: lost && lost < 0 }}>
            {lost === undefined ? "–" : signed(lost)}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<p class="soft">{t("review.swing-key")}</p>

<style>
  table {
    font-size: 0.875rem;
  }

  .scores tbody th {
    width: 44px;
    padding: 0;
  }

  a {
    display: grid;
    place-items: center;
    height: 44px;
    color: var(--indigo);
  }

  .lost {
    color: var(--vermilion);
  }

  .gained {
    color: var(--green);
  }
</style>
