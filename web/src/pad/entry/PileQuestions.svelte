<!-- What lies in each player's pile. -->
<script lang="ts">
  import type { Pad } from "../../api/pads";
  import { cardLabel, suitOf } from "../../cards/card";
  import { t } from "../../words/words.svelte";
  import { sideNames } from "../sides";
  import HeartCounts from "./HeartCounts.svelte";
  import PickedCards from "./PickedCards.svelte";
  import type { Piles } from "./piles.svelte";
  import Seats from "./Seats.svelte";
  import Takers from "./Takers.svelte";

  let { pad, piles }: { pad: Pad; piles: Piles } = $props();

  const form = $derived(pad.form);
  const names = $derived(sideNames(pad));
  // In a short window the keys lie below the fold, so they come up once it is their turn.
  function take(card: string, seat: number) {
    piles.takers[card] = seat;
    if (form.singles.every((each) => each in piles.takers)) counts?.reveal();
  }

  let counts = $state<HeartCounts>();
  const uncounted = $derived(
    [...form.singles, ...form.picked].filter((card) => suitOf(card) === "H"),
  );
</script>

<Takers {names} cards={form.singles} takers={piles.takers} ontake={take} />
{#if form.hearts}<HeartCounts
    bind:this={counts}
    {piles}
    {names}
    except={uncounted.map(cardLabel)}
    widow={pad.rules.widow_size > 0}
  />{/if}
{#if form.picked.length}<PickedCards {piles} {pad} />{/if}
{#if piles.emptyHanded.length}
  <div class="ask" data-once {@attach (asked) => asked.scrollIntoView({ block: "nearest" })}>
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
