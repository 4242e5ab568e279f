<!-- One tap for each player's hearts. The keypad moves on by itself. -->
<script lang="ts">
  import SuitMark from "../../cards/SuitMark.svelte";
  import { t } from "../../words/words.svelte";
  import type { Piles } from "./piles.svelte";
  import Seats from "./Seats.svelte";

  interface Props {
    piles: Piles;
    names: string[];
    except: string[];
    widow: boolean;
  }

  let { piles, names, except, widow }: Props = $props();

  const hearts = $derived(piles.hearts);
  const seat = $derived(piles.counting);
  const counted = $derived(hearts.reduce<number>((sum, count) => sum + (count ?? 0), 0));
  const done = $derived(!hearts.includes(null));
  const wrong = $derived(counted > piles.form.hearts || (done && counted < piles.form.hearts));
  const room = $derived(piles.heartsLeft + (seat === null ? 0 : (piles.tapped[seat] ?? 0)));
  const prompt = $derived.by(() => {
    if (wrong) return t("pad.hearts-wrong", { count: counted, due: piles.form.hearts });
    if (seat === null || (done && piles.tapped[seat] === null))
      return t("pad.hearts-done", { count: counted });
    // The names of a side would push the question itself out of its one line.
    if (names[seat].includes(" & ")) return t("pad.how-many-side");
    return t("pad.how-many", { name: names[seat] });
  });

  let element: HTMLElement;

  export function reveal(): void {
    element.scrollIntoView({ block: "nearest" });
  }
</script>

<div class="ask" bind:this={element}>
  <p class={{ wrong }} aria-live="polite">
    <span class="clipped">{prompt}</span>
    {#if except.length}<span class="soft">{t("pad.not-counting", { cards: except })}</span>{/if}
    {#if widow}<span class="soft">{t("pad.count-widow")}</span>{/if}
  </p>
  <Seats
    turn
    {names}
    label={t("pad.hearts-taken")}
    pressed={(each) => each === seat}
    onpress={(each) => (piles.counting = each)}
  >
    {#snippet beneath(each)}
      <span class={["pile", { filled: piles.tapped[each] === null }]}>
        <i><SuitMark suit="H" /></i>{hearts[each] ?? ""}
      </span>
    {/snippet}
  </Seats>
  <div class="keys" role="group" aria-label={t("pad.keypad")}>
    {#if seat === null}<span class="idle">{t("pad.tap-to-change")}</span>{/if}
    {#each { length: piles.form.hearts + 1 }, count (count)}
      <button
        type="button"
        class={["key", { unlikely: count > room }]}
        disabled={seat === null}
        onclick={() => piles.count(count)}
      >
        {count}
      </button>
    {/each}
  </div>
</div>

<style>
  p {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  .soft {
    flex: none;
    font-size: 0.75rem;
    font-weight: 400;
  }

  .wrong,
  .key {
    color: var(--vermilion);
  }

  .pile {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1px;
    height: 1.15em;
  }

  i {
    flex: none;
    width: 12px;
    color: var(--vermilion);
  }

  .filled {
    color: var(--text-soft);
    font-weight: 500;
  }

  .key {
    font-size: 1.25rem;
    font-weight: 700;
  }

  .keys {
    position: relative;
  }

  /* The keys keep their room, so that Save stays where it was. */
  .key:disabled {
    visibility: hidden;
  }

  .idle {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 0 8px;
    border: 1px dashed var(--text-soft);
    border-radius: 8px;
    font-size: 0.875rem;
    text-align: center;
  }

  .keys .unlikely {
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: var(--text-soft);
    font-weight: 400;
  }
</style>
