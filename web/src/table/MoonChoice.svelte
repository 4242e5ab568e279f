<!-- The shooter chooses how a moon is scored. Everyone sees what each way does to the totals. -->
<script lang="ts">
  import { cardLabel } from "../cards/card";
  import MoonHint from "../coach/MoonHint.svelte";
  import Countdown from "../friends/Countdown.svelte";
  import { canSeatBot } from "../friends/seats";
  import StandInButton from "../friends/StandInButton.svelte";
  import TakeSeat from "../friends/TakeSeat.svelte";
  import Alert from "../ui/Alert.svelte";
  import Headline from "../ui/Headline.svelte";
  import Icon from "../ui/Icon.svelte";
  import Text from "../ui/Text.svelte";
  import { pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { promptFor, stalledSeat } from "./board/prompt";
  import EndPanel from "./EndPanel.svelte";
  import { isSunToChoose, wayText } from "./moon";
  import { about, seatName } from "./names";
  import SeatPortrait from "./SeatPortrait.svelte";
  import { hasTeams, isOwnSide, moonText, sideColour, sideName, winnersText } from "./sides";
  import type { Sitting } from "./sitting.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  const table = $derived(sitting.table);
  const shooter = $derived(table.turn ?? 0);
  const choosing = $derived(shooter === table.seat);
  const outcomes = $derived(table.moon_outcomes);
  const stalled = $derived(choosing ? undefined : stalledSeat(table, sitting.away));
  const points = (value: number) => pointsText(table.rules, value);

  // The key that played the last card must not make the choice, so no button takes the focus.
  const focused = (heading: HTMLElement) => heading.focus({ preventScroll: true });
</script>

<EndPanel sideways="2fr 3fr">
  <div class="stack tight">
    <Headline emblem="moon" compact>
      <h2 id="headline" tabindex="-1" aria-describedby="question" {@attach focused}>
        {moonText(table, shooter, isSunToChoose(table))}
      </h2>
    </Headline>
    <div class="question">
      <p id="question" role="status">
        {stalled === undefined
          ? about(table, shooter, "table.choosing")
          : promptFor(table, 0, stalled)}
      </p>
      {#if choosing && table.turn_seconds}<Countdown deadline={sitting.deadline} />{/if}
      {#if stalled !== undefined && canSeatBot(table, stalled, sitting.away)}
        <StandInButton {table} seat={stalled} />
      {:else if (table.seat ?? table.reserved_seat) === null && table.seats.some((seat) => seat.kind === "open")}
        <TakeSeat {table} />
      {/if}
      {#if table.can_undo}
        <button
          class="button small"
          data-once
          disabled={sitting.busy}
          onclick={() => sitting.move({ undo: true })}
        >
          <Icon name="undo" />{t("table.undo")}
        </button>
      {/if}
      <MoonHint {table} />
    </div>
    {#if table.widow_taker !== null}
      {const cards = $derived(table.widow.map(cardLabel).join(""))}
      <p class="soft">
        <Text text={about(table, table.widow_taker, "table.widow-went", { cards })} />
      </p>
    {/if}
    <Alert message={sitting.trouble} />
  </div>
  <table class="scores">
    <thead>
      <tr>
        <th scope="col">{t("table.totals-after")}</th>
        {#each outcomes as { moon } (moon)}
          <th scope="col">{wayText(table, shooter, moon)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rules.sides as [seat], side (side)}
        <tr class={{ me: isOwnSide(table, seat) }}>
          <th scope="row">
            <div class="who">
              {#if hasTeams(table.rules)}
                <span class="side" style:background={sideColour(side)}>{sideName(side)}</span>
              {:else}
                <span class="portrait"><SeatPortrait {table} {seat} /></span>
                <span class="clipped">{seatName(table, seat)}</span>
              {/if}
            </div>
          </th>
          {#each outcomes as { moon, totals } (moon)}
            {const moves = $derived(totals[seat] !== table.totals[seat])}
            <td class="number">
              {#if moves}
                <small>{points(table.totals[seat])} →</small> <b>{points(totals[seat])}</b>
              {:else}
                {points(totals[seat])}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <td></td>
        {#each outcomes as { moon, winners } (moon)}
          <td>
            {#if outcomes.some((each) => each.winners.length)}
              <p id="then-{moon}" class={{ ends: winners.length }}>
                {winners.length ? winnersText(table, winners) : t("table.goes-on")}
              </p>
            {/if}
            {#if choosing}
              <button
                class="button primary"
                aria-label={t("table.choose-way", { way: wayText(table, shooter, moon) })}
                aria-describedby="then-{moon}"
                disabled={sitting.busy}
                onclick={() => sitting.move({ moon })}
              >
                {t("table.choose")}
              </button>
            {/if}
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
</EndPanel>

<style>
  .question {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .question p {
    flex: 1 1 220px;
    font-weight: 700;
  }

  table {
    table-layout: fixed;
  }

  .scores :is(th, td) {
    padding-block: clamp(0px, 1vh - 3px, 6px);
  }

  .scores :is(th, td):not(:first-child) {
    width: 34%;
    border-left: 1px solid var(--line);
    text-align: center;
  }

  .scores thead th {
    line-height: 1.25;
    vertical-align: bottom;
  }

  .scores thead th:not(:first-child) {
    color: var(--text);
    font-weight: 700;
  }

  .scores tfoot td {
    padding-top: 4px;
    border-bottom: 0;
    vertical-align: bottom;
  }

  .me {
    background: #d9a4412e;
  }

  .who {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 0.875rem;
  }

  .side {
    padding: 0 6px;
    border-radius: 4px;
  }

  .portrait {
    flex: none;
    width: 22px;
  }

  small,
  tfoot p {
    color: var(--text-soft);
    font-size: 0.75rem;
  }

  tfoot p {
    margin-bottom: 3px;
    line-height: 1.25;
  }

  tfoot .ends {
    color: var(--vermilion);
    font-weight: 700;
  }

  .primary {
    width: 100%;
    padding-inline: 4px;
  }

  @media (max-height: 460px) and (min-width: 560px) {
    h2 {
      font-size: 1rem;
    }
  }
</style>
