<!-- A hand that is yet to be seen. -->
<script lang="ts">
  import CardBack from "../../cards/CardBack.svelte";
</script>

<div class="backs" aria-hidden="true">
  {#each [-2, -1, 0, 1, 2] as turn (turn)}<div style:--turn={turn}><CardBack /></div>{/each}
</div>

<style>
  .backs {
    display: flex;
    justify-content: center;
    padding-bottom: 8px;
  }

  .backs div {
    width: 52px;
    margin: 0 -16px;
    rotate: calc(var(--turn) * 10deg);
    transform-origin: 50% 130%;
  }

  @media (max-height: 460px) {
    .backs {
      display: none;
    }
  }
</style>
