<script lang="ts">
  import type { Standings } from "../api/clubs";
  import { t } from "../words/words.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import PersonLink from "./PersonLink.svelte";
  import { figureText, MEASURES, rankText } from "./terms";

  let { club, standings }: { club: OpenClub; standings: Standings } = $props();

  const roleOf = (measure: string) => (measure === standings.by ? "order" : "other");
</script>

<table class="scores" aria-label={t("club.tab-standings")}>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t("club.rank")}</span></th>
      <th scope="col" class="name"><span class="unseen">{t("club.name")}</span></th>
      <th scope="col">{t("evening.games")}</th>
      <th scope="col">{t("evening.wins")}</th>
      {#each MEASURES as measure (measure)}
        <th scope="col" class={roleOf(measure)}>{t(`club.by-${measure}`)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each standings.rows as row (row.person)}
      <tr class={{ first: row.rank === 1 }}>
        <td class="rank number">{rankText(row)}</td>
        <th scope="row" class="name">
          <PersonLink {club} person={row.person} season={standings.season} />
        </th>
        <td class="number">{row.games}</td>
        <td class="number">{row.wins}</td>
        {#each MEASURES as measure (measure)}
          <td class={["number", roleOf(measure)]}>{figureText(club.view.rules, row, measure)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead th {
    line-height: 1.2;
    overflow-wrap: normal;
    word-break: keep-all;
    vertical-align: bottom;
  }

  .scores tbody :is(th, td) {
    padding-block: 0;
  }

  .scores :is(th, td):not(.name, :first-child) {
    padding-left: clamp(6px, 2vw, 16px);
  }

  .scores .name {
    width: 100%;
    text-align: left;
  }

  .rank {
    color: var(--text-soft);
  }

  td.order {
    font-weight: 700;
  }

  .first {
    background: #f8e9c2;
  }

  @media screen and (max-width: 599px) {
    .other {
      display: none;
    }
  }

  @media print {
    tr {
      break-inside: avoid;
    }
  }
</style>
