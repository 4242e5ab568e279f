<!-- Who sits here, and their points in this deal and in all. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { settings } from "../../app/settings.svelte";
  import CardBack from "../../cards/CardBack.svelte";
  import CardChip from "../../ui/CardChip.svelte";
  import { pointsText } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import { isYou, seatName } from "../names";
  import SeatPortrait from "../SeatPortrait.svelte";
  import SideBadge from "../SideBadge.svelte";
  import { hasTeams, isOwnSide, sideColour, sideOf, sidePoints } from "../sides";
  import { boxStyle, type Box } from "./box";
  import { specialCards } from "./special-cards";

  interface Props {
    table: Table;
    seat: number;
    box: Box;
    roomy: boolean;
    /** How far the fan of backs shows above the plate, or if negative, below it. */
    fan: number;
    /** It lies wholly left of the table's centre. */
    onLeft: boolean;
    away: boolean;
  }

  let { table, seat, box, roomy, fan, onLeft, away }: Props = $props();

  const NARROW = 104;
  const SLIM = 40;
  const DEGREES_APART = 1.8;

  const side = $derived(hasTeams(table.rules) ? sideOf(table.rules, seat) : null);
  const isPartner = $derived(seat !== table.seat && isOwnSide(table, seat));
  const hidesPoints = $derived(
    table.widow_hidden > 0 &&
      table.rules.sides[sideOf(table.rules, seat)].includes(table.widow_taker ?? -1),
  );
  const ownName = $derived(isYou(table, seat) ? settings.name.trim() : "");
  const level = $derived(table.seats[seat].level);
  const standIn = $derived(level && table.seats[seat].kind === "person");
  const absence = $derived(standIn ? t("friends.stand-in") : away ? t("friends.away") : "");
  const trophies = $derived(specialCards(table).filter(({ taker }) => taker === seat));
  // Everyone passes at once, and four lit plates would not say which is one's own.
  const isLit = $derived(table.legal.length ? seat === table.seat : table.to_move.includes(seat));
  const points = $derived(pointsText(table.rules, sidePoints(table, seat)));
  const total = $derived(pointsText(table.rules, table.totals[seat]));
  const isFull = $derived((points + total).length > (box.width < 116 ? 4 : 5));
  const backs = $derived(fan && seat !== table.seat ? table.hand_sizes[seat] : 0);
  const spread = $derived(fan < 0 ? -DEGREES_APART : DEGREES_APART);
</script>

<div
  class={[
    "place",
    {
      roomy,
      hanging: fan < 0,
      slim: box.height < SLIM,
      narrow: box.width < NARROW,
      teamed: side !== null,
    },
  ]}
  data-seat={seat}
  role="group"
  aria-label={seatName(table, seat)}
  aria-current={table.to_move.includes(seat)}
  style={boxStyle(box)}
  style:--side={side === null ? undefined : sideColour(side)}
>
  {#if backs}
    <!-- The fan turns as a whole when a card leaves. Moving each back would delay the next tap. -->
    <div class="fan" style:rotate="{(-spread * (backs - 1)) / 2}deg">
      {#each { length: backs }, place (place)}
        <div class="back" style:rotate="{spread * place}deg"><CardBack /></div>
      {/each}
    </div>
  {/if}
  <div class={["plate", { lit: isLit, absent: absence, full: isFull }]}>
    <div class="portrait"><SeatPortrait {table} {seat} /></div>
    <div class="name what-fits">
      {#if side !== null}<SideBadge {side} />{/if}
      <strong class="clipped">{ownName || seatName(table, seat)}</strong>
      {#if ownName && box.width >= NARROW}<span>{t("common.you")}</span>{/if}
      {#if level && !standIn && box.width >= NARROW}<span>{t(`level.${level}`)}</span>{/if}
    </div>
    {#if isPartner}<span class="partner">{t("table.partner")}</span>{/if}
    {#if absence}<span class="absence">{absence}</span>{/if}
    <p>
      <span>{t("table.this-deal")}</span>
      <b>
        {points}{#if hidesPoints}<sup role="img" aria-label={t("table.and-hidden")}> ? </sup>{/if}
      </b>
    </p>
    <p><span>{t("table.total")}</span> <b>{total}</b></p>
    <div class={["trophies", { left: onLeft }]}>
      {#each trophies as { card } (card)}<CardChip {card} />{/each}
    </div>
  </div>
</div>

<style>
  /* A plate has a fixed box on the felt, so its text does not follow the browser's size. */
  .plate {
    position: relative;
    display: grid;
    grid-template: auto auto / auto 1fr 1fr;
    align-content: center;
    column-gap: 2px;
    height: 100%;
    padding: 0 4px 0 3px;
    border: 1px solid #e9c77b40;
    border-radius: 14px;
    background: linear-gradient(#1d314d, #111f33);
    box-shadow: var(--card-shadow);
    line-height: 1.05;
  }

  .lit {
    background: var(--paper);
    box-shadow:
      0 0 0 2px var(--ochre),
      0 0 14px 2px #ffd98059;
  }

  /* Only the words change colour, or every shape in the portrait would be restyled at each turn. */
  .lit :is(.name, p) {
    --text-soft: var(--ink-soft);
    color: var(--ink);
  }

  .portrait {
    grid-row: span 2;
    align-self: center;
    width: 29px;
  }

  .absent .portrait {
    filter: grayscale(1) opacity(0.5);
  }

  .name {
    grid-column: span 2;
    justify-content: center;
    column-gap: 3px;
    height: 1.25em;
    font-size: 12px;
    line-height: 1.25;
  }

  .name span,
  p span {
    color: var(--text-soft);
    font-size: 12px;
  }

  /* It must show however long the name is, so it sits on the plate's edge. */
  .absence,
  .partner {
    position: absolute;
    top: -12px;
    z-index: 3;
    padding: 1px 5px;
    border-radius: 6px;
    font-size: 12px;
    font-weight: 700;
  }

  .absence {
    left: -1px;
    background: var(--vermilion);
    color: var(--paper);
  }

  .partner {
    top: -14px;
    right: 6px;
    padding-block: 0;
    border-radius: 6px 6px 0 0;
    background: var(--side);
    color: var(--ink);
  }

  .teamed .plate {
    border-color: var(--side);
    border-bottom-width: 3px;
  }

  .teamed .name strong {
    max-width: calc(100% - 1.3em - 6px);
  }

  p {
    display: grid;
    font-size: 15px;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }

  sup {
    margin-left: 1px;
    font-size: 12px;
    line-height: 0;
    vertical-align: 2px;
  }

  .trophies {
    position: absolute;
    bottom: 1px;
    left: 1px;
    display: grid;
    font-size: 12px;
  }

  .fan {
    --back: 24px;
    --shows: 12px;
    position: absolute;
    top: calc(-1 * var(--shows));
    left: calc(50% - var(--back) / 2);
    width: var(--back);
    height: calc(1.4 * var(--back));
    /* So far off that the backs lie in a shallow arc. */
    transform-origin: 50% 490%;
  }

  .hanging .fan {
    top: auto;
    bottom: calc(-1 * var(--shows));
    transform-origin: 50% -390%;
  }

  .back {
    position: absolute;
    inset: 0;
    transform-origin: inherit;
  }

  /* Four plates in a row leave no column for the portrait, so it joins the name. */
  .narrow .plate {
    grid-template-columns: 20px minmax(0, 1fr) 50%;
    column-gap: 0;
    padding: 0 3px;
  }

  .narrow .portrait {
    grid-row: auto;
    width: 17px;
  }

  .narrow .name {
    align-self: center;
  }

  .narrow p {
    font-size: 14px;
  }

  .narrow p:first-of-type {
    grid-column: span 2;
  }

  .narrow .trophies {
    inset: -12px -3px auto auto;
    z-index: 3;
    grid-auto-flow: column;
  }

  /* One line, which leaves its height to the trick. */
  .slim .plate {
    grid-template: 100% / auto minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: 6px;
    padding: 0 10px 0 1px;
    border-radius: 16px;
  }

  .slim .portrait {
    grid-row: auto;
    width: 28px;
  }

  .slim .name {
    grid-column: auto;
    justify-content: start;
    font-size: 13px;
  }

  .slim p {
    display: flex;
    align-items: baseline;
    gap: 3px;
  }

  .slim .partner {
    right: 14px;
  }

  .slim .trophies {
    inset: 50% auto auto calc(100% + 2px);
    translate: 0 -50%;
  }

  .slim .trophies.left {
    inset-inline: auto calc(100% + 2px);
  }

  /* Two long figures would run together. */
  .place:not(.roomy, .slim) .full p {
    font-size: 12px;
    line-height: 1.2;
  }

  .roomy .fan {
    --back: 42px;
    --shows: 24px;
  }

  .roomy .plate {
    padding: 0 12px 0 3px;
    border-radius: 28px;
  }

  .roomy .partner {
    right: 22px;
  }

  .roomy .absence {
    left: 14px;
  }

  .roomy .portrait {
    width: 48px;
  }

  .roomy .name {
    column-gap: 6px;
    font-size: 15px;
  }

  .roomy p {
    font-size: 17px;
    line-height: 1;
  }

  .roomy :is(.name span, p span) {
    font-size: 12px;
    line-height: 1.2;
  }

  .roomy .trophies {
    font-size: 13px;
  }
</style>
