<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { dealGame } from "../home/deal";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";

  let { primary = false }: { primary?: boolean } = $props();

  const attempt = new Attempt();
</script>

<button
  class={["button", { primary }]}
  onclick={() => attempt.run(() => dealGame(settings.rulesCode))}
>
  {t("home.deal")}
</button>
<Alert message={attempt.error} />
