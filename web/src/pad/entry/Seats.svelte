<!-- A button for each player, always in the same columns. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Name from "../Name.svelte";

  interface Props {
    names: string[];
    label: string;
    pressed: (seat: number) => boolean;
    disabled?: (seat: number) => boolean;
    onpress: (seat: number) => void;
    /** Marks the seat whose turn it is, rather than an answer. */
    turn?: boolean;
    beneath?: Snippet<[number]>;
  }

  let { names, label, pressed, disabled, onpress, turn = false, beneath }: Props = $props();
</script>

<div
  role="group"
  aria-label={label}
  class={{ turn, crowded: names.length > 4, seven: names.length > 6 }}
>
  {#each names as name, seat (seat)}
    <button
      type="button"
      aria-pressed={pressed(seat)}
      disabled={disabled?.(seat)}
      onclick={() => onpress(seat)}
    >
      <Name {name} />
      {#if beneath}<b class="number">{@render beneath(seat)}</b>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
    min-width: 0;
  }

  .seven {
    gap: 2px;
  }

  button {
    display: grid;
    align-items: center;
    min-height: 44px;
    padding: 1px 0;
    border: 2px solid transparent;
    border-radius: 8px;
    background: var(--paper-deep);
    font-size: 0.875rem;
    line-height: 1.2;
  }

  .crowded button,
  .turn button {
    font-size: 0.75rem;
  }

  b {
    align-self: end;
    min-height: 1.15em;
    font-size: 1.375rem;
    line-height: 1.15;
  }

  [aria-pressed="true"] {
    background: var(--indigo);
    color: var(--paper);
  }

  .turn [aria-pressed="true"] {
    border-color: var(--vermilion);
    background: #fff;
    color: var(--ink);
  }

  @media (forced-colors: active) {
    [aria-pressed="true"] {
      border-width: 4px;
    }
  }
</style>
