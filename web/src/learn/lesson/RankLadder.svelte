<script lang="ts">
  import { t } from "../../words/words.svelte";

  const RUNGS = ["2", "3", "…", "10", "J", "Q", "K", "A"];
</script>

<span class="ladder">
  {t("lesson.low")}
  {#each RUNGS as rung (rung)}<b class={{ gap: rung === "…" }}>{rung}</b>{/each}
  {t("lesson.high")}
</span>

<style>
  .ladder {
    display: flex;
    align-items: center;
    gap: 2px;
    color: var(--ink);
    font-size: max(0.75rem, 0.8em);
  }

  b:not(.gap) {
    min-width: 1.35em;
    padding: 1px;
    border: 1px solid #1d243340;
    border-radius: 3px;
    background: #fffdf7;
    text-align: center;
  }
</style>
