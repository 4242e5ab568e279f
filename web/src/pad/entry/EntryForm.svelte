<!-- One deal: tapped in from the piles, as a moon, or typed. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Entry, Pad } from "../../api/pads";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../words/words.svelte";
  import MoonMark from "../MoonMark.svelte";
  import { bySide, sideCount } from "../sides";
  import MoonQuestions from "./MoonQuestions.svelte";
  import { Moonshot } from "./moonshot.svelte";
  import PileQuestions from "./PileQuestions.svelte";
  import { Piles } from "./piles.svelte";
  import { readTyped, typedAgain } from "./typed";
  import TypedPoints from "./TypedPoints.svelte";

  interface Props {
    pad: Pad;
    /** The entry being corrected. */
    initial?: Entry;
    mode: Entry["kind"];
    onsave: (entry: Entry) => void;
  }

  let { pad, initial, mode = $bindable(), onsave }: Props = $props();

  const [{ form, rules }, sides, was] = untrack(() => [pad, sideCount(pad), initial] as const);
  const piles = new Piles(form, sides, was);
  const moonshot = new Moonshot(form, sides, rules.options.moon === "choose", was);
  const saved = was?.kind === "numbers" ? bySide(sides, was.points) : [];
  const savedFields = typedAgain(saved, rules.options);

  let element: HTMLFormElement;
  let fields = $state(Array.from({ length: sides }, (_, side) => savedFields[side] ?? ""));

  // Saved numbers are not read a second time, which could change their signs.
  const untouched = $derived(
    was?.kind === "numbers" && savedFields.every((text, side) => fields[side] === text)
      ? was
      : null,
  );
  const typed = $derived(
    untouched
      ? { points: saved, blank: 0 }
      : readTyped(fields, form.sum, pad.rules.pot, pad.rules.options),
  );
  const entry = $derived.by((): Entry | null => {
    if (mode === "taken") return piles.entry;
    if (mode === "moon") return moonshot.entry;
    if (untouched) return untouched;
    const points = typed.points.filter((number) => number !== null);
    const whole = fields.some(Boolean) && points.length === sides;
    return whole ? { kind: "numbers", points, answers: {}, as_written: !!pad.final } : null;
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
</script>

<form onsubmit={save} bind:this={element}>
  {#if mode === "taken"}
    <PileQuestions {pad} {piles} />
  {:else if mode === "moon"}
    <MoonQuestions {pad} {moonshot} onshot={save} />
  {:else}
    <TypedPoints {pad} {typed} bind:fields />
  {/if}

  <div class="actions">
    {#if mode !== "taken" && !pad.final}
      <button type="button" class="button" onclick={() => (mode = "taken")}>
        {t(mode === "moon" ? "pad.no-moon" : "pad.tap-instead")}
      </button>
    {/if}
    {#if mode !== "moon" && form.moon && !pad.final}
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
      <button class="button primary" disabled={!entry}><Icon name="check" />{t("pad.save")}</button>
    {/if}
  </div>
</form>

<style>
  form {
    container-type: inline-size;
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
    flex-wrap: wrap;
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

  @media (max-height: 680px) {
    form {
      gap: 4px;
    }

    form :global(:is(.ask, .keys)) {
      gap: 2px;
      scroll-margin-bottom: 50px;
    }

    .actions {
      padding-top: 2px;
    }

    form :global(:where(.key)),
    .button {
      min-height: 44px;
    }
  }

  @media (max-height: 460px) {
    form {
      gap: 2px;
    }

    @container (min-width: 560px) {
      form :global(.keys) {
        grid-template-columns: repeat(14, minmax(0, 1fr));
      }
    }
  }
</style>
