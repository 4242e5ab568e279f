<!-- A way from the first screen into another part of the product. -->
<script lang="ts">
  import { addressOf } from "../app/addresses";
  import Icon, { type IconName } from "../ui/Icon.svelte";

  let { href, icon, title, line }: { href: string; icon: IconName; title: string; line: string } =
    $props();
</script>

<a href={addressOf(href)}>
  <span class="icon"><Icon name={icon} /></span>
  <strong>{title}</strong>
  <span class="soft">{line}</span>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    gap: 0 12px;
    padding: 9px 10px 10px 12px;
    background: var(--cloth-deep);
    text-decoration: none;
    outline-offset: -3px;
  }

  a:hover {
    background: var(--cloth);
  }

  .icon {
    --icon: 28px;
    display: grid;
    grid-row: span 2;
    align-self: center;
    color: var(--ochre);
  }

  .soft {
    font-size: 0.8125rem;
    line-height: 1.4;
  }
</style>
