<!-- Every deal so far, and how the game ends. -->
<script lang="ts">
  import { downloadRecord, getScores } from "../api/tables";
  import { addressOf } from "../app/addresses";
  import SeatList from "../friends/SeatList.svelte";
  import SendDeal from "../learn/challenge/SendDeal.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Share from "../ui/Share.svelte";
  import { placeText, pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { endingText } from "./ending";
  import { isShared } from "./names";
  import SeatPortrait from "./SeatPortrait.svelte";
  import SideBadge from "./SideBadge.svelte";
  import { hasTeams, sideNames } from "./sides";
  import type { Sitting } from "./sitting.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  const attempt = new Attempt();

  const table = $derived(sitting.table);
  const sides = $derived(table.rules.sides);
  const saveRecord = () => downloadRecord(table.id);

  // The server may be ahead of what the player has been shown.
  const finished = $derived(table.deal + (table.result ? 1 : 0));
</script>

<div class="stack tight">
  {#key finished}
    <Loaded load={() => getScores(table.id)}>
      {#snippet children({ deals })}
        <table class={["scores number", { crowded: sides.length > 5 }]}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">{t("table.deal-column")}</span></th>
              {#each sides as seats, side (side)}
                <th scope="col">
                  <span class="faces">
                    {#if hasTeams(table.rules)}<SideBadge {side} />{/if}
                    {#each seats as seat (seat)}<span><SeatPortrait {table} {seat} /></span>{/each}
                  </span>
                  <div class="clipped">{sideNames(table, seats[0])}</div>
                </th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each deals.filter(({ deal }) => deal < finished) as { deal, points, shooter, sun } (deal)}
              <tr>
                <th scope="row">
                  <a
                    href={addressOf(`/review/${table.id}/${deal}`)}
                    aria-label={t("review.review-deal", { number: deal + 1 })}
                  >
                    {deal + 1}
                  </a>
                </th>
                {#each sides as seats, side (side)}
                  <td>
                    {#if seats.includes(shooter ?? -1)}<span
                        role="img"
                        aria-label={t(sun ? "table.sun" : "table.moon")}
                        class={["moon", { sun }]}
                      ></span>{/if}{pointsText(table.rules, points[seats[0]])}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("table.total")}</th>
              {#each sides as [seat] (seat)}<td>
                  <b>{pointsText(table.rules, table.totals[seat])}</b>
                </td>{/each}
            </tr>
            {#if finished}
              <tr>
                <th scope="row">{t("table.place")}</th>
                {#each sides as [seat] (seat)}<td>{placeText(table.ranks[seat])}</td>{/each}
              </tr>
            {/if}
          </tfoot>
        </table>
      {/snippet}
    </Loaded>
  {/key}
  <p class="soft">{t("common.fewest-wins")}<br />{endingText(table)}</p>
  {#if finished}
    <a class="button" href={addressOf(`/review/${table.id}`)}>
      <Icon name="lens" />{t("review.title")}
    </a>
    {#if table.rules.deals !== 1}
      <a class="button" href={addressOf(`/review/${table.id}/game`)}>
        <Icon name="chart" />{t("review.overview")}
      </a>
    {/if}
    <SendDeal {table} deal={finished - 1} />
    <button class="button" onclick={() => attempt.run(saveRecord)}>
      <Icon name="download" />{t("table.record")}
    </button>
    <Alert message={attempt.error} />
  {/if}
  {#if isShared(table)}
    <h3>{t("friends.seats")}</h3>
    <SeatList {sitting} />
    {#if import.meta.env.MODE !== "site"}
      <details>
        <summary>{t("friends.invite-onlookers")}</summary>
        <Share path="/t/{table.id}" label={t("friends.invitation")} />
      </details>
    {/if}
  {/if}
</div>

<style>
  h3 {
    margin-top: 12px;
  }

  table {
    table-layout: fixed;
  }

  th[scope="row"] {
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 500;
  }

  thead th:first-child {
    width: 2.75rem;
  }

  .faces {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 2px;
  }

  .faces > span {
    width: 24px;
  }

  @media (max-width: 460px) {
    .crowded {
      width: calc(100% + 20px);
      margin-inline: -10px;
      font-size: 0.875rem;
    }

    .crowded :is(th, td) {
      padding-inline: 1px;
    }

    .crowded thead th {
      font-size: 0.75rem;
    }

    .crowded thead th:first-child {
      width: 2.25rem;
    }
  }

  tfoot {
    background: var(--paper-deep);
  }

  .moon {
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 2px;
    border-radius: 50%;
    background: var(--ochre);
  }

  .sun {
    background: var(--vermilion);
  }
</style>
