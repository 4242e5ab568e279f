<!-- A page of this server as a link and a QR code, or why other devices cannot reach it. -->
<script lang="ts">
  import { getServer, qrAddress } from "../api/site";
  import { t } from "../words/words.svelte";
  import CopyLink from "./CopyLink.svelte";
  import Loaded from "./Loaded.svelte";

  let { path, label }: { path: string; label: string } = $props();
</script>

<Loaded load={getServer}>
  {#snippet children(server)}
    {const link = $derived((server.public_url ?? location.origin).replace(/\/$/, "") + path)}
    <div class="stack tight">
      {#if server.public_url}
        <img src={qrAddress(link)} alt={t("app.qr", { label })} width="176" height="176" />
      {:else}
        <p class="alert">{t("app.loopback")} <code>python3 run.py --lan</code></p>
        <p class="soft">{t("app.loopback-installed")} <code>hearts --lan</code></p>
      {/if}
      <CopyLink {link} {label} />
    </div>
  {/snippet}
</Loaded>

<style>
  img {
    align-self: center;
    border-radius: 6px;
    background: #fff;
  }

  @media (max-height: 460px) {
    img {
      width: 128px;
      height: 128px;
    }
  }

  code {
    font-weight: 700;
    /* It moves to the next line whole, and wraps only if it is wider than that. */
    display: inline-block;
  }
</style>
