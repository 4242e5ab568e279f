<!-- The number of a step in a list, or a tick once it is done. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";

  let { done, label = "" }: { done: boolean; label?: string | number } = $props();
</script>

{#if done}
  <span class="done" role="img" aria-label={t("lesson.done")}><Icon name="check" /></span>
{:else}
  <span>{label}</span>
{/if}

<style>
  span {
    --icon: 16px;
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 1px solid var(--line);
    border-radius: 50%;
    font-size: 0.8125rem;
  }

  .done {
    background: var(--green);
    color: #fff;
  }
</style>
