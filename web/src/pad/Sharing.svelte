<script lang="ts">
  import { sharePad } from "../api/pads";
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
</div>
