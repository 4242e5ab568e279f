<!-- The head of a result. A moon or a win stands in gold on the cloth. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Moon from "../cards/Moon.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    emblem?: "moon" | "crown";
    rising?: boolean;
    compact?: boolean;
    children: Snippet;
  }

  let { emblem, rising = false, compact = false, children }: Props = $props();
</script>

<header class={{ festive: emblem, compact }}>
  {#if emblem === "moon"}
    <div class={["moon", { rising }]}><Moon /></div>
  {:else if emblem}
    <Icon name={emblem} />
  {/if}
  <div>{@render children()}</div>
</header>

<style>
  header {
    --icon: 44px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    text-align: center;
  }

  .festive {
    padding: 10px 12px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--cloth-deep);
    color: var(--gold);
  }

  .moon {
    flex: none;
    width: clamp(64px, 18vmin, 130px);
  }

  .compact {
    padding-block: 6px;
  }

  .compact .moon {
    width: clamp(48px, 14vmin, 90px);
  }

  .rising {
    animation: rise 1.4s ease-out;
  }

  @media (max-height: 460px) and (min-width: 560px) {
    .festive {
      --icon: 28px;
      padding-block: 2px;
    }

    .moon {
      width: 52px;
    }
  }

  @keyframes rise {
    from {
      translate: 0 110%;
    }
  }
</style>
