<!-- The seconds left for the viewer's move. It keeps its room when there is no clock. -->
<script lang="ts">
  import { t } from "../words/words.svelte";

  let { deadline }: { deadline: number | null } = $props();

  const HURRY_SECONDS = 5;

  let seconds = $state(0);

  $effect(() => {
    if (deadline === null) return;
    const end = deadline;
    const tick = () => (seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000)));
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  });
</script>

<div>
  {#if deadline !== null}
    <b
      class={{ hurry: seconds <= HURRY_SECONDS }}
      role="timer"
      aria-label={t("friends.seconds", { seconds })}
    >
      {seconds}
    </b>
  {/if}
</div>

<style>
  div {
    flex: none;
    width: 44px;
  }

  b {
    display: grid;
    place-items: center;
    width: 38px;
    height: 38px;
    margin: auto;
    border: 2px solid var(--ochre);
    border-radius: 50%;
  }

  .hurry {
    border-color: var(--vermilion);
    background: var(--vermilion);
    color: var(--paper);
  }
</style>
