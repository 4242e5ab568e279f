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
    align-content: start;
    gap: 0 12px;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--cloth-deep);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--ochre);
  }

  .icon {
    --icon: 28px;
    grid-row: span 2;
    padding-top: 4px;
    color: var(--ochre);
  }

  .soft {
    font-size: 0.8125rem;
    line-height: 1.4;
  }
</style>
