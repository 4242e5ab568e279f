<!-- What friends have just said: over each one's plate, or under the bar when there are no plates. -->
<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { followPlate } from "../table/board/flight";
  import { seatName } from "../table/names";
  import SeatPortrait from "../table/SeatPortrait.svelte";
  import type { Sitting } from "../table/sitting.svelte";
  import { t } from "../words/words.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  const [MARGIN, ABOVE] = [4, 3];

  const table = $derived(sitting.table);
  const hasPlates = $derived(table.phase === "pass" || table.phase === "play");
  const shown = $derived(
    sitting.reactions.filter(({ seat }) => seat === table.seat || !settings.muteReactions),
  );

  function standOver(bubble: HTMLElement, plate: DOMRect) {
    const [width, middle] = [bubble.offsetWidth, plate.left + plate.width / 2];
    const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
    bubble.style.left = `${left}px`;
    bubble.style.top = `${plate.top - bubble.offsetHeight - ABOVE}px`;
    bubble.style.setProperty("--tail", `${middle - left}px`);
  }

  function overPlate(bubble: HTMLElement, seat: number) {
    if (hasPlates) return followPlate(seat, (plate) => standOver(bubble, plate));
  }
</script>

<div class={["bubbles", { placed: hasPlates }]} aria-live="polite">
  {#each shown as said (said)}
    <p class="bubble paper" {@attach (bubble) => overPlate(bubble, said.seat)}>
      {#if !hasPlates}<span class="portrait"><SeatPortrait {table} seat={said.seat} /></span>{/if}
      <span class={hasPlates ? "unseen" : "name clipped"}>{seatName(table, said.seat)}</span>
      <b>{t(`reaction.${said.reaction}`)}</b>
    </p>
  {/each}
</div>

<style>
  .bubbles {
    position: fixed;
    inset: 56px 8px auto;
    z-index: 15;
    display: grid;
    justify-items: end;
    gap: 4px;
    pointer-events: none;
  }

  .bubble {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 4px 12px;
    border-radius: 18px;
    box-shadow: 0 2px 10px #0a1422a0;
    font-size: 0.9375rem;
    white-space: nowrap;
    animation: speak 0.2s ease-out;
  }

  .placed .bubble {
    position: fixed;
  }

  .placed .bubble::after {
    content: "";
    position: absolute;
    top: calc(100% - 1px);
    left: calc(var(--tail) - 7px);
    border: 7px solid transparent;
    border-top-color: var(--paper);
  }

  .portrait {
    width: 28px;
    margin-left: -8px;
  }

  .name {
    max-width: 7em;
    color: var(--text-soft);
    font-size: 0.8125rem;
  }

  @keyframes speak {
    from {
      opacity: 0;
      translate: 0 6px;
    }
  }
</style>
