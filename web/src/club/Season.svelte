<!-- A season's standings, and the ways to take them elsewhere. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { downloadSeason, getStandings, type Measure } from "../api/clubs";
  import { recall, store } from "../app/stored";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Choice from "../ui/Choice.svelte";
  import Icon from "../ui/Icon.svelte";
  import { withoutBreaks } from "../words/phrases";
  import { isoDate } from "../words/terms";
  import { language, t } from "../words/words.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import Pending from "./Pending.svelte";
  import Picture from "./Picture.svelte";
  import StandingsTable from "./StandingsTable.svelte";
  import { dayText, measureLine, MEASURES, seasonName } from "./terms";

  let { club, season }: { club: OpenClub; season: string } = $props();

  const attempt = new Attempt();
  const view = $derived(club.view);
  let by = $state(recall<Measure>("club-order", "wins"));
  let showsPicture = $state(false);

  const loading = untrack(() => club).live(
    () => by,
    (by) => getStandings(view.id, season, by),
  );
  const standings = $derived(loading.value);

  function save(format: string) {
    const name = withoutBreaks(`${view.name} ${seasonName(view, season)} ${isoDate()}`);
    return downloadSeason(view.id, season, format, language(), name);
  }

  function orderBy(measure: Measure) {
    by = measure;
    store("club-order", measure);
  }
</script>

<Pending {loading} />
{#if standings}
  <section class="paper panel stack tight">
    <h2 class="printed">{view.name} <span class="soft">{dayText(isoDate())}</span></h2>
    <h2>
      {seasonName(view, season)}
      <span class="soft">{t("club.game-count", { count: standings.games })}</span>
    </h2>
    {#if standings.rows.length}
      <div class="unprinted">
        <Choice
          label={t("club.order")}
          values={MEASURES}
          name={(measure) => t(`club.order-${measure}`)}
          bind:value={() => by, orderBy}
        />
      </div>
      <StandingsTable {club} {standings} />
      {#each MEASURES as measure (measure)}
        <p class={["soft", { other: measure !== standings.by }]}>
          {measureLine(view.rules, measure)}
        </p>
      {/each}
      <p class="soft">{t("club.ties-line")}</p>
      {#if standings.rows.some((row) => row.provisional)}
        <p class="soft">{t("club.provisional-line", { count: standings.games_needed })}</p>
      {/if}
    {:else}
      <p>{t("club.no-standings")}</p>
    {/if}
    {#if standings.unfinished}
      <p class="soft">{t("club.unfinished", { count: standings.unfinished })}</p>
    {/if}
  </section>

  {#if standings.games}
    <div class="unprinted stack tight" data-once>
      <button class="button primary" onclick={() => (showsPicture = true)}>
        <Icon name="picture" />{t("club.picture")}
      </button>
      <div class="row">
        <button class="button small" onclick={() => print()}>
          <Icon name="print" />{t("club.print")}
        </button>
        {#each ["xlsx", "csv"] as format (format)}
          <button
            class="button small"
            aria-label={t(`pad.export-${format}`)}
            onclick={() => attempt.run(() => save(format))}
          >
            <Icon name="download" />{t(`club.as-${format}`)}
          </button>
        {/each}
      </div>
      <Alert message={attempt.error} />
    </div>
  {/if}
  {#if showsPicture}<Picture club={view} {standings} onclose={() => (showsPicture = false)} />{/if}
{/if}

<style>
  h2 span {
    margin-left: 0.5em;
    font-family: system-ui, sans-serif;
    font-weight: 400;
    white-space: nowrap;
  }

  .row .button {
    flex: 1;
  }

  .primary {
    min-height: 48px;
  }

  @media screen {
    .printed {
      display: none;
    }
  }

  /* There the table has room only for the figure that orders it. */
  @media screen and (max-width: 599px) {
    .other {
      display: none;
    }
  }

  @media print {
    .unprinted {
      display: none;
    }
  }
</style>
