<!-- A thin line under the bar, which shows how far a lesson or a chapter has come. -->
<script lang="ts">
  let { count, at }: { count: number; at: number } = $props();
</script>

<div class="progress" aria-hidden="true">
  {#each { length: count }, step (step)}<i class={{ reached: step <= at }}></i>{/each}
</div>

<style>
  .progress {
    display: flex;
    gap: 2px;
    height: 3px;
    margin-top: -3px;
  }

  i {
    flex: 1;
    background: var(--cloth-light);
    transition: background 0.4s;
  }

  .reached {
    background: var(--ochre);
  }
</style>
