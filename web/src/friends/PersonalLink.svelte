<!-- A one-use link that carries this player's seats and history to another browser. -->
<script lang="ts">
  import { makePersonalLink } from "../api/site";
  import { currentPath } from "../app/router.svelte";
  import { settings } from "../app/settings.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Share from "../ui/Share.svelte";
  import { t } from "../words/words.svelte";

  let open = $state(false);

  // It opens at the foot of a dialog, and grows as the link loads.
  function keepInView(element: HTMLElement) {
    const observer = new ResizeObserver(() => element.scrollIntoView({ block: "nearest" }));
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

{#if import.meta.env.MODE !== "site"}
  <details bind:open>
    <summary>{t("friends.personal-link")}</summary>
    {#if open}
      <div class="stack tight" {@attach keepInView}>
        <p class="soft">{t("friends.personal-link-line")}</p>
        <Loaded load={() => makePersonalLink(settings.name)}>
          {#snippet children({ token })}
            <!-- After the #, the token stays out of every server's log. -->
            <Share path="/me#{token}{currentPath()}" label={t("friends.personal-link")} />
          {/snippet}
        </Loaded>
      </div>
    {/if}
  </details>
{/if}

<style>
  div {
    scroll-margin-bottom: 12px;
  }

  details {
    border-top: 1px solid var(--line);
  }
</style>
