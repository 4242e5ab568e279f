<!-- Things to carry on with, latest first: a few, and the rest on request. -->
<script lang="ts" generics="Item extends { id: string }">
  import type { Snippet } from "svelte";
  import { addressOf } from "../app/addresses";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    title: string;
    items: Item[];
    href: (item: Item) => string;
    /** Takes it off the list for good. */
    hide?: (item: Item) => Promise<unknown>;
    /** It must say so where `hide` does more than that. */
    hideLabel?: string;
    atFirst?: number;
    children: Snippet<[Item]>;
  }

  let { title, items, href, hide, hideLabel, atFirst = 3, children }: Props = $props();

  const attempt = new Attempt();
  let all = $state(false);
  let asked = $state("");
  let hidden = $state<string[]>([]);

  const label = $derived(hideLabel ?? t("home.hide"));
  const kept = $derived(items.filter((item) => !hidden.includes(item.id)));
  const shown = $derived(all ? kept : kept.slice(0, atFirst));
</script>

{#if kept.length}
  <section class="stack tight">
    {#if shown.length}
      <h2>{title}</h2>
      <ul class="list">
        {#each shown as item (item.id)}
          <li class="paper">
            <a href={addressOf(href(item))}>{@render children(item)}</a>
            {#if hide && asked === item.id}
              <button
                class="button small primary"
                onclick={() => attempt.run(() => hide(item).then(() => hidden.push(item.id)))}
              >
                {label}
              </button>
            {/if}
            {#if hide}<button
                class="hide"
                aria-label={asked === item.id ? t("app.cancel") : label}
                onclick={() => (asked = asked === item.id ? "" : item.id)}
              >
                <Icon name={asked === item.id ? "undo" : "close"} />
              </button>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    <Alert message={attempt.error} />
    {#if shown.length < kept.length}
      <button class="more soft" onclick={() => (all = true)}>
        {t("home.show-all", { title, count: kept.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  h2 {
    font-size: 1.05rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    gap: 8px;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    border-radius: var(--radius);
  }

  a {
    display: grid;
    flex: 1 1 9rem;
    min-width: 0;
    padding: 8px 0 8px 14px;
    border-radius: var(--radius);
    line-height: 1.45;
    text-decoration: none;
    outline-offset: -3px;
  }

  .button {
    margin-block: 4px;
  }

  .hide {
    --icon: 16px;
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    color: var(--text-soft);
  }

  .more {
    align-self: start;
    min-height: 44px;
    text-align: start;
    text-decoration: underline;
  }
</style>
