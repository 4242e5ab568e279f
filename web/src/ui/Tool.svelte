<!-- An icon with its name beneath: a link with `href`, otherwise a button. -->
<script lang="ts">
  import { addressOf } from "../app/addresses";
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props {
    icon: IconName;
    label: string;
    href?: string;
    disabled?: boolean;
    onclick?: () => void;
  }

  let { icon, label, href, disabled = false, onclick }: Props = $props();
</script>

{#if href}
  <a class="tool" href={addressOf(href)}><Icon name={icon} />{label}</a>
{:else}
  <button class="tool" {disabled} {onclick}><Icon name={icon} />{label}</button>
{/if}

<style>
  .tool {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: 44px;
    height: 44px;
    padding: 0 3px;
    border-radius: 8px;
    /* Five tools must leave room for a title on a phone, however big the text is set. */
    font-size: 12px;
    line-height: 1;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -2px;
  }

  @media (hover: hover) {
    .tool:hover:not(:disabled) {
      background: var(--line);
    }
  }

  @media (min-width: 700px) {
    .tool {
      min-width: 60px;
      font-size: 0.75rem;
    }
  }
</style>
