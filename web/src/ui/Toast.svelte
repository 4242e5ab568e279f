<!-- A line at the foot of the screen that says what has just happened. -->
<script lang="ts">
  interface Props {
    /** Nothing is shown while it is empty. */
    text: string;
    action?: { label: string; run: () => void };
    ondismiss: () => void;
  }

  let { text, action, ondismiss }: Props = $props();

  let button = $state<HTMLElement>();
</script>

<!-- It may lie over a button, so it leaves as soon as anything else is touched. -->
<svelte:document onpointerdown={({ target }) => target === button || ondismiss()} />

<div role="status" data-once>
  {#if text}
    <p>
      <span>{text}</span>
      {#if action}<button bind:this={button} onclick={action.run}>{action.label}</button>{/if}
    </p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    inset: auto 0 var(--toast-bottom, 8px);
    z-index: 10;
    display: grid;
    justify-content: center;
    padding: 0 8px;
    pointer-events: none;
  }

  p {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding: 0 16px;
    color: var(--paper);
    border: 1px solid var(--text-soft);
    border-radius: 22px;
    background: var(--ink);
    font-size: 0.875rem;
  }

  span {
    padding-block: 8px;
    line-height: 1.35;
  }

  button {
    flex: none;
    align-self: stretch;
    min-width: 44px;
    min-height: 44px;
    padding-left: 8px;
    color: var(--gold);
    font-weight: 700;
    pointer-events: auto;
  }

  @media print {
    div {
      display: none;
    }
  }
</style>
