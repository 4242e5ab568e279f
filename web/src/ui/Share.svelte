<!-- A page as a link and a QR code, or why other devices cannot reach it. -->
<script lang="ts">
  import { getServer } from "../api/site";
  import { linkTo } from "../app/addresses";
  import { t } from "../words/words.svelte";
  import CopyLink from "./CopyLink.svelte";
  import Loaded from "./Loaded.svelte";
  import QrCode from "./QrCode.svelte";
  import SendButton from "./SendButton.svelte";

  let { path, label }: { path: string; label: string } = $props();

  const LOOPBACK = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
</script>

{#snippet reachable(link: string)}
  {#key link}<QrCode {link} {label} />{/key}
  <SendButton shared={{ url: link }} label={t("friends.send-link")} />
  <CopyLink {link} {label} />
{/snippet}

{#if import.meta.env.MODE === "site"}
  <div class="stack tight">
    {#if LOOPBACK.test(location.hostname)}
      <p class="alert">{t("friends.site-unpublished")}</p>
      <CopyLink link={linkTo(path)} {label} />
    {:else}
      {@render reachable(linkTo(path))}
    {/if}
  </div>
{:else}
  <Loaded load={getServer}>
    {#snippet children(server)}
      <div class="stack tight">
        {#if server.public_url}
          {@render reachable(server.public_url.replace(/\/$/, "") + path)}
        {:else}
          <p class="alert">{t("app.loopback")} <code>python3 run.py --lan</code></p>
          <p class="soft">{t("app.loopback-installed")} <code>hearts --lan</code></p>
          <CopyLink link={linkTo(path)} {label} />
        {/if}
      </div>
    {/snippet}
  </Loaded>
{/if}

<style>
  code {
    font-weight: 700;
    /* It moves to the next line whole, and wraps only if it is wider than that. */
    display: inline-block;
  }
</style>
