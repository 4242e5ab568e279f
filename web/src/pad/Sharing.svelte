<script lang="ts">
  import { sharePad } from "../api/pads";
  import { friendsServer } from "../app/addresses";
  import ToServer from "../friends/ToServer.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Share from "../ui/Share.svelte";
  import Switch from "../ui/Switch.svelte";
  import { t } from "../words/words.svelte";
  import type { Keeping } from "./keeping.svelte";

  let { keeping }: { keeping: Keeping } = $props();

  const attempt = new Attempt();
  const pad = $derived(keeping.pad);
  let open = $derived(pad.others_may_write);

  async function choose(wanted: boolean) {
    open = wanted;
    await attempt.run(async () => keeping.take(await sharePad(pad.id, wanted)));
    open = pad.others_may_write;
  }
</script>

<div class="stack tight" data-once>
  {#if import.meta.env.MODE === "site"}
    <p>{t("friends.pad-one-phone")}</p>
    <p>{t(friendsServer ? "friends.pad-on-server" : "friends.pad-needs-server")}</p>
    <ToServer path="/pad/{pad.rules.code}" label={t("friends.pad-open")} />
  {:else}
    <p>{t("pad.share-line")}</p>
    <Share path="/p/{pad.id}" label={t("pad.link")} />
    {#if pad.is_owner}
      <Switch
        label={t("pad.others-may-write")}
        line={t(open ? "pad.others-write-line" : "pad.others-watch-line")}
        bind:checked={() => open, choose}
      />
      <Alert message={attempt.error} />
    {/if}
  {/if}
</div>
