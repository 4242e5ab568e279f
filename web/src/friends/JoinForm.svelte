<script lang="ts">
  import { joinTable } from "../api/tables";
  import type { Table } from "../api/types";
  import { settings } from "../app/settings.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";
  import NameField from "./NameField.svelte";

  let { table, sitAgain }: { table: Table; sitAgain: () => void } = $props();

  const attempt = new Attempt();

  function join(event: SubmitEvent) {
    event.preventDefault();
    // Taking the last seat starts the game, and this form may be gone before the answer comes.
    const seated = sitAgain;
    void attempt.run(() => joinTable(table.id, settings.name).then(seated));
  }
</script>

<form class="stack tight" onsubmit={join}>
  <NameField />
  <button class="button primary large">{t("friends.join")}</button>
  <Alert message={attempt.error} />
</form>
