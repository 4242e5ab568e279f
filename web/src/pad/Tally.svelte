<!-- An evening's games won and points. -->
<script lang="ts">
  import type { Standing } from "../api/clubs";
  import type { RulesInfo } from "../api/types";
  import { pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";

  interface Props {
    title: string;
    rows: Standing[];
    rules: RulesInfo;
    nameOf?: (person: string) => string;
  }

  let { title, rows, rules, nameOf = String }: Props = $props();

  const id = $props.id();
  // The order goes by the figures that are shown, and not by a season's fair ones.
  const compare = (a: Standing, b: Standing) =>
    b.wins - a.wins || a.points / a.games - b.points / b.games;
  const ordered = $derived(rows.toSorted(compare));
</script>

<section class="paper panel stack tight tally">
  <h2 {id}>{title}</h2>
  <table class="scores" aria-labelledby={id}>
    <thead>
      <tr>
        <td></td>
        <th scope="col">{t("evening.games")}</th>
        <th scope="col">{t("evening.wins")}</th>
        <th scope="col">{t("evening.points")}</th>
      </tr>
    </thead>
    <tbody>
      {#each ordered as row (row.person)}
        <tr class={{ first: !compare(row, ordered[0]) }}>
          <th scope="row">{nameOf(row.person)}</th>
          <td class="number">{row.games}</td>
          <td class="number"><b>{row.wins}</b></td>
          <td class="number">{pointsText(rules, row.points)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">{t("evening.order")}</p>
</section>

<style>
  th {
    font-weight: 600;
    line-height: 1.25;
    word-break: normal;
  }

  thead th {
    width: 3.5rem;
    white-space: nowrap;
  }

  .first {
    background: #f8e9c2;
  }
</style>
