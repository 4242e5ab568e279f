<!-- One person's page: their figures, how they have done against each other person, their games. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { getPerson } from "../api/clubs";
  import { showAddress } from "../app/router.svelte";
  import Offline from "../ui/Offline.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import { backTo } from "./between-pages.svelte";
  import GameList from "./GameList.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import Pending from "./Pending.svelte";
  import PersonLink from "./PersonLink.svelte";
  import SeasonChoice from "./SeasonChoice.svelte";
  import { figureText, measureLine, MEASURES, seasonName, shownSeason } from "./terms";

  interface Props {
    club: OpenClub;
    person: string;
    firstSeason?: string;
  }

  let { club, person, firstSeason }: Props = $props();

  const view = $derived(club.view);
  let chosen = $state(untrack(() => firstSeason));
  let skip = $state(0);
  const season = $derived(shownSeason(view, chosen));

  const loading = untrack(() => club).live(
    () => ({ season, skip }),
    ({ season, skip }) => getPerson(view.id, person, season, skip),
  );
  const page = $derived(loading.value);
  const partnered = $derived(page?.head_to_head.some((row) => row.partners));

  function choose(id: string) {
    [chosen, skip] = [id, 0];
    showAddress(club.path("person", person, id));
  }

  untrack(() => club.follow());
</script>

<Page
  title={page?.name ?? club.nameOf(person)}
  line={view.name}
  back={{ label: t("evening.club"), href: backTo(view.id) }}
>
  <Offline inFlow connected={club.connected} />
  <SeasonChoice club={view} bind:season={() => season, choose} />
  <Pending {loading} />
  {#if page}
    {const standing = $derived(page.standing)}
    <section class="paper panel stack tight">
      <h2>{page.name}</h2>
      <p class="soft">{seasonName(view, page.season)}</p>
      {#if standing}
        <dl class="counts">
          <div>
            <dt>{t("evening.games")}</dt>
            <dd>{standing.games}</dd>
          </div>
          <div>
            <dt>{t("evening.wins")}</dt>
            <dd>{standing.wins}</dd>
          </div>
          <div>
            <dt>{t("club.moons")}</dt>
            <dd>{standing.moons}</dd>
          </div>
        </dl>
        <dl>
          {#each MEASURES as measure (measure)}
            <div>
              <dt>{t(`club.by-${measure}`)}</dt>
              <dd>{figureText(view.rules, standing, measure)}</dd>
            </div>
          {/each}
        </dl>
        <details>
          <summary>{t("club.figures")}</summary>
          <div class="stack tight soft">
            {#each MEASURES as measure (measure)}<p>{measureLine(view.rules, measure)}</p>{/each}
          </div>
        </details>
      {:else}
        <p>{t("club.no-results")}</p>
      {/if}
    </section>

    {#if page.head_to_head.length}
      <section class="paper panel stack tight">
        <h2 id="head-to-head">{t("club.head-to-head")}</h2>
        <p class="soft">{t("club.head-to-head-line", { name: page.name })}</p>
        <table class="scores" aria-labelledby="head-to-head">
          <thead>
            <tr>
              <th scope="col"><span class="unseen">{t("club.name")}</span></th>
              <th scope="col">{t("club.ahead")}</th>
              <th scope="col">{t("club.level")}</th>
              <th scope="col">{t("club.behind")}</th>
              {#if partnered}<th scope="col">{t("club.partners")}</th>{/if}
            </tr>
          </thead>
          <tbody>
            {#each page.head_to_head as row (row.person)}
              <tr>
                <th scope="row">
                  <PersonLink {club} person={row.person} {season} />
                </th>
                <td class={["number", { more: row.ahead > row.behind }]}>{row.ahead}</td>
                <td class="number">{row.level}</td>
                <td class={["number", { more: row.ahead < row.behind }]}>{row.behind}</td>
                {#if partnered}<td class="number">{row.partners}</td>{/if}
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
    {/if}

    {#if page.count}
      <h2>{t("club.results")}</h2>
      <GameList {club} {page} of={page.id} bind:skip />
    {/if}
  {/if}
</Page>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(45%, 8rem), 1fr));
    gap: 6px;
  }

  .counts {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  dl div {
    padding: 6px 4px;
    border-radius: 8px;
    background: var(--paper-deep);
    line-height: 1.3;
    text-align: center;
  }

  dt {
    color: var(--text-soft);
    font-size: 0.8125rem;
  }

  dd {
    font-size: 1.375rem;
    font-weight: 700;
  }

  thead th {
    white-space: nowrap;
  }

  .scores tbody :is(th, td) {
    padding-block: 0;
  }

  .more {
    font-weight: 700;
  }
</style>
