<!-- The viewer's cards. It tells which was chosen and how; what that means is the board's affair. -->
<script lang="ts" module>
  export type Means = "mouse" | "touch" | "keyboard" | "drag";
</script>

<script lang="ts">
  import CardFace from "../../cards/CardFace.svelte";
  import HandFace from "../../cards/HandFace.svelte";
  import { cardName } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import { draggable, type Sample } from "./drag";
  import { arrives, type Origin } from "./flight";
  import { focusMove } from "./focus";
  import { handPlaces, RAISE, type HandFrame } from "./hand-layout";

  interface Props {
    frame: HandFrame;
    cards: string[];
    /** Cards in the tray. Their places stay empty, so the others do not shift under the finger. */
    lifted: string[];
    legal: string[];
    raised: string;
    suggested: string[];
    received: string[];
    /** Where a new card flies in from. */
    origin: (card: string, place: number) => Origin;
    /** Returns whether the card was played. */
    onchoose: (card: string, means: Means) => boolean;
  }

  let { frame, cards, lifted, legal, raised, suggested, received, origin, onchoose }: Props =
    $props();

  let root: HTMLElement;
  let means = $state<Means>("mouse");
  let held = $state("");
  let cursor = $state("");
  let cursorPlace = 0;

  const places = $derived(handPlaces(frame, cards));
  const shown = $derived(cards.filter((card) => !lifted.includes(card)));
  const tabStop = $derived(
    shown.includes(cursor) ? cursor : (shown.find((card) => legal.includes(card)) ?? shown[0]),
  );

  function coverOf(place: number) {
    if (places[place].row < places[cards.length - 1].row) return "row";
    return shown.includes(cards[place + 1]) ? "card" : "nothing";
  }

  function focusOn(card: string | undefined) {
    root.querySelector<HTMLElement>(`[data-card="${card}"]`)?.focus();
  }

  function clicked(event: MouseEvent, card: string) {
    if (event.detail === 0) means = "keyboard";
    onchoose(card, means);
  }

  // The table is above the hand, or to its left on a phone's side.
  function isOutside({ x, y }: Sample): boolean {
    const { left, top } = root.getBoundingClientRect();
    return y < top - RAISE || x < left;
  }

  function dragging(card: string) {
    return draggable({
      way: -1,
      isOverGoal: isOutside,
      onlift: (isLifted) => (held = isLifted ? card : ""),
      ondrop: () => onchoose(card, "drag"),
    });
  }

  function pressed(event: KeyboardEvent) {
    const focused = document.activeElement;
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    means = "keyboard";
    // The arrows reach the hand from anywhere that has no use for them.
    if (focused?.closest("dialog, input, select, textarea")) return;
    const at = shown.indexOf(tabStop);
    const step = root.contains(focused) ? 1 : 0;
    const to = { ArrowLeft: at - step, ArrowRight: at + step, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    focusOn(shown.at(to % shown.length));
  }

  // The keyboard stays in the hand when its card leaves, and goes to one that can be played.
  const choices = $derived((legal.length ? shown.filter((c) => legal.includes(c)) : shown).join());
  $effect(() => {
    const wanted = choices.split(",");
    queueMicrotask(() => {
      const focused = document.activeElement;
      if (means !== "keyboard" || (focused !== document.body && !root?.contains(focused))) return;
      focusOn(wanted.find((card) => cards.indexOf(card) >= cursorPlace) ?? wanted.at(-1));
    });
  });
</script>

<svelte:window
  onkeydown={pressed}
  onpointerdown={(event) => (means = event.pointerType === "mouse" ? "mouse" : "touch")}
/>

<svelte:document onclosecapture={focusMove} />

<div
  class="hand"
  role="toolbar"
  aria-label={t("table.hand")}
  data-rows={frame.rows}
  style:height="{frame.height}px"
  style:--raise="-{RAISE}px"
  bind:this={root}
>
  {#each cards as card, place (card)}
    {#if !lifted.includes(card)}
      {const { x, y, degrees, strip, row } = $derived(places[place])}
      {const isNew = $derived(received.includes(card))}
      {const dimmed = $derived(legal.length > 0 && !legal.includes(card))}
      <button
        class={{
          legal: legal.includes(card),
          dimmed,
          front: row > 0,
          raised: card === raised,
          suggested: suggested.includes(card),
          new: isNew,
        }}
        data-card={card}
        aria-label={isNew ? t("table.received-card", { card: cardName(card) }) : cardName(card)}
        aria-describedby={dimmed ? "cannot-choose" : undefined}
        tabindex={card === tabStop ? 0 : -1}
        style:left="{x}px"
        style:top="{y}px"
        style:width="{frame.cardWidth}px"
        style:rotate="{degrees}deg"
        onfocus={() => ([cursor, cursorPlace] = [card, place])}
        onclick={(event) => clicked(event, card)}
        {@attach arrives(() => origin(card, place))}
        {@attach dragging(card)}
      >
        <span>
          {#if card === held}
            <CardFace {card} />
          {:else}
            <HandFace {card} {strip} under={coverOf(place)} />
          {/if}
        </span>
      </button>
    {/if}
  {/each}
  <span id="cannot-choose" hidden>{t("table.cannot-choose")}</span>
</div>

<style>
  .hand {
    position: relative;
  }

  button {
    position: absolute;
    cursor: default;
    outline: none;
    touch-action: none;
    transition:
      left 0.2s,
      top 0.2s,
      rotate 0.2s,
      translate 0.2s;
  }

  button:global([data-held]) {
    z-index: 6;
    cursor: grabbing;
    transition: none;
  }

  button:global([data-held]) span {
    box-shadow: 0 10px 18px #050b1499;
    scale: 1.08;
  }

  /* The face is swapped as a card is lifted, and a touch would end with the element it began on. */
  span :global(svg) {
    pointer-events: none;
  }

  /* The face rises and the button stays, so a raised card never slips from under the pointer. */
  button span {
    position: relative;
    display: block;
    border-radius: var(--card-corner);
    box-shadow: -1px 0 5px #050b1466;
    transition:
      translate 0.12s,
      scale 0.12s;
  }

  /* Any higher, and it would hide the suit of the card behind it. */
  .front {
    --raise: -5px;
  }

  .legal {
    cursor: pointer;
  }

  button span::before,
  .new span::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  button span::before {
    transition: background 0.15s;
  }

  .dimmed span::before {
    background: #1c335070;
  }

  .suggested span {
    translate: 0 var(--raise);
    outline: 4px solid #3fcf82;
  }

  .raised span,
  button:focus-visible span {
    translate: 0 var(--raise);
    outline: 3px solid var(--focus);
  }

  @media (hover: hover) {
    .legal:hover span {
      translate: 0 var(--raise);
    }
  }

  .new span::after {
    border: 2px solid #eeb02e;
    border-top-width: 4px;
  }

  .new:not(.dimmed) {
    --stock: #fff0c4;
  }
</style>
