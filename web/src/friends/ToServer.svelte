<!-- On the static site: the way to a page of the friends' server, or what it takes to have one. -->
<script lang="ts">
  import { friendsServer } from "../app/addresses";
  import { language, t } from "../words/words.svelte";

  let { path, label }: { path: string; label: string } = $props();
</script>

{#if friendsServer}
  <a class="button primary" href="{friendsServer}{path}?lang={language()}">{label}</a>
  <p class="soft">{t("friends.on-server", { host: new URL(friendsServer).host })}</p>
{:else}
  <details>
    <summary>{t("friends.with-computer")}</summary>
    <p class="soft">{t("friends.own-server")} <code>python3 run.py --lan</code></p>
  </details>
{/if}

<style>
  code {
    display: inline-block;
    font-weight: 700;
  }
</style>
