<!-- Cherry petals fall once across the screen, for a win. -->
<script lang="ts">
  const PETALS = 36;
</script>

<div aria-hidden="true">
  {#each { length: PETALS }, petal (petal)}
    <i style:--across={(petal * 0.618) % 1} style:--late={(petal * 0.37) % 1}></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 20;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -24px;
    left: calc(var(--across) * 110% - 15%);
    width: 15px;
    height: 15px;
    border-radius: 90% 10%;
    background: #f4b6bd;
    animation: fall calc(2.6s + var(--across) * 1.2s) calc(var(--late) * 1.2s) linear;
  }

  i:nth-child(3n) {
    background: var(--ochre);
  }

  @keyframes fall {
    to {
      transform: translate(18vw, 105vh) rotate3d(1, 0.6, 1, 900deg);
    }
  }
</style>
