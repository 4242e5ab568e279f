<!-- One deal: tapped in from the piles, as a moon, or typed. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Entry, Pad } from "../../api/pads";
  import { cardLabel, suitOf } from "../../cards/card";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../words/words.svelte";
  import MoonMark from "../MoonMark.svelte";
  import HeartCounts from "./HeartCounts.svelte";
  import PickedCards from "./PickedCards.svelte";
  import { Piles } from "./piles.svelte";
  import Seats from "./Seats.svelte";
  import Takers from "./Takers.svelte";
  import { readTyped } from "./typed";
  import TypedPoints from "./TypedPoints.svelte";

  interface Props {
    pad: Pad;
    /** The entry being corrected. */
    initial?: Entry;
    mode: Entry["kind"];
    label: string;
    onsave: (entry: Entry) => void;
  }

  let { pad, initial, mode = $bindable(), label, onsave }: Props = $props();

  const [{ form, names: seats }, was] = untrack(() => [pad, initial] as const);
  const piles = new Piles(form, seats.length, was);
  const wasMoon = was?.kind === "moon" ? was : undefined;
  const ownHearts = [...form.singles, ...form.picked].filter((card) => suitOf(card) === "H");

  let element: HTMLFormElement;
  let shooter = $state(wasMoon?.shooter);
  let bonusTakers = $state({ ...wasMoon?.cards });
  let sun = $state(wasMoon?.answers.sun);
  let fields = $state(
    seats.map((_, seat) => (was?.kind === "numbers" ? `${was.points[seat]}` : "")),
  );

  const names = $derived(pad.names);
  const typed = $derived(
    readTyped(fields, form.sum, form.sum - pad.rules.pot, pad.rules.options.show_minus),
  );
  const asksSun = $derived(
    form.asks_sun &&
      shooter !== undefined &&
      form.bonus_cards.every((card) => bonusTakers[card] === shooter),
  );
  const entry = $derived.by((): Entry | null => {
    if (mode === "taken") return piles.entry;
    if (mode === "numbers") {
      const points = typed.points.filter((number) => number !== null);
      const whole = fields.some(Boolean) && points.length === seats.length;
      return whole ? { kind: "numbers", points, answers: {}, as_written: false } : null;
    }
    const placed = form.bonus_cards.every((card) => card in bonusTakers);
    if (shooter === undefined || !placed || (asksSun && sun === undefined)) return null;
    return { kind: "moon", shooter, cards: bonusTakers, answers: asksSun ? { sun: !!sun } : {} };
  });

  function save(event?: Event) {
    event?.preventDefault();
    if (entry) onsave($state.snapshot(entry));
  }

  async function startTyping() {
    mode = "numbers";
    await tick();
    element.querySelector("input")?.focus();
  }

  function shoot(seat: number) {
    shooter = seat;
    save();
  }
</script>

<form onsubmit={save} bind:this={element}>
  {#if mode === "taken"}
    <Takers
      {names}
      cards={form.singles}
      takers={piles.takers}
      ontake={(card, seat) => (piles.takers[card] = seat)}
    />
    {#if form.hearts}<HeartCounts {piles} {names} except={ownHearts.map(cardLabel)} />{/if}
    {#if form.picked.length}<PickedCards {piles} {pad} />{/if}
    {#if piles.emptyHanded.length}
      <div class="ask" {@attach (asked) => asked.scrollIntoView({ block: "nearest" })}>
        <p>{t("pad.who-no-trick")}</p>
        <Seats
          {names}
          label={t("pad.who-no-trick")}
          pressed={(seat) => piles.trickless[seat] && piles.emptyHanded.includes(seat)}
          disabled={(seat) => !piles.emptyHanded.includes(seat)}
          onpress={(seat) => (piles.trickless[seat] = !piles.trickless[seat])}
        />
      </div>
    {/if}
  {:else if mode === "moon"}
    <div class="ask">
      <p><MoonMark /> {t("pad.who-shot")}</p>
      <Seats
        {names}
        label={t("pad.who-shot")}
        pressed={(seat) => seat === shooter}
        onpress={shoot}
      />
    </div>
    <Takers
      {names}
      cards={form.bonus_cards}
      takers={bonusTakers}
      ontake={(card, seat) => (bonusTakers[card] = seat)}
    />
    {#if asksSun}
      <div class="ask">
        <p>{t("pad.every-trick")}</p>
        <Seats
          names={[t("pad.yes"), t("pad.no")]}
          label={t("pad.every-trick")}
          pressed={(answer) => sun === !answer}
          onpress={(answer) => (sun = !answer)}
        />
      </div>
    {/if}
  {:else}
    <TypedPoints {pad} {typed} bind:fields />
  {/if}

  <div class="actions">
    {#if mode !== "taken"}
      <button type="button" class="button" onclick={() => (mode = "taken")}>
        {t(mode === "moon" ? "pad.no-moon" : "pad.tap-instead")}
      </button>
    {/if}
    {#if mode !== "moon" && form.moon}
      <button type="button" class="button" onclick={() => (mode = "moon")}>
        <MoonMark />{t("pad.moon")}
      </button>
    {/if}
    {#if mode === "taken"}
      <button type="button" class="button" onclick={startTyping}>
        {t("pad.type-instead")}
      </button>
    {/if}
    {#if mode !== "moon" || form.bonus_cards.length || form.asks_sun}
      <button class="button primary" disabled={!entry}><Icon name="check" />{label}</button>
    {/if}
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  form :global(.ask) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    scroll-margin-bottom: 64px;
  }

  form :global(.ask > p) {
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.35;
  }

  form :global(.keys) {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 4px 2px;
    margin-top: 2px;
  }

  form :global(:where(.key)) {
    min-height: 46px;
    border: 1px solid #1d243340;
    border-radius: 8px;
    background: #fff;
    box-shadow: 0 1px #1d243340;
  }

  form :global(.key:active) {
    background: var(--paper-deep);
  }

  .actions {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 6px;
    margin-bottom: -4px;
    padding: 4px 0;
    background: var(--paper);
  }

  .button {
    min-height: 48px;
    padding: 4px 10px;
    font-size: 0.875rem;
    white-space: nowrap;
  }

  .primary {
    flex: 1;
    font-size: 1.0625rem;
  }
</style>
