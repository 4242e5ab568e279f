<!-- The other browsers that share this player's seats and games. Any of them can be unlinked. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { listBrowsers, unlinkBrowser } from "../api/site";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";
  import { browserLine, ownerName, type Browser } from "./browsers";

  const attempt = new Attempt();
  let browsers = $state.raw<Browser[]>([]);
  let unlinked = $state(false);

  const load = async () => ({ browsers } = await listBrowsers());

  async function unlink(id: string) {
    await unlinkBrowser(id);
    unlinked = true;
    await load();
  }

  if (import.meta.env.MODE !== "site") onMount(() => void attempt.run(load));
</script>

{#if browsers.length || unlinked || attempt.error}
  <section class="stack tight">
    <h3>{t("friends.linked")}</h3>
    {#if browsers.length}<p class="soft">{t("friends.linked-line")}</p>{/if}
    <ul data-once>
      {#each browsers as browser (browser.id)}
        <li>
          <span>
            <strong class="clipped">{ownerName(browser)}</strong>
            <span class="soft">{browserLine(browser)}</span>
          </span>
          <button class="button small" onclick={() => attempt.run(() => unlink(browser.id))}>
            {t("friends.unlink")}
          </button>
        </li>
      {/each}
    </ul>
    {#if unlinked}<p role="status">{t("friends.unlinked")}</p>{/if}
    <Alert message={attempt.error} />
  </section>
{/if}

<style>
  section {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 0;
  }

  li > span {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.35;
  }
</style>
