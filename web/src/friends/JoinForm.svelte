<script lang="ts">
  import { joinTable } from "../api/tables";
  import type { Table } from "../api/types";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";
  import { ownProfile } from "./profile";
  import Profile from "./Profile.svelte";

  let { table }: { table: Table } = $props();

  const attempt = new Attempt();

  function join(event: SubmitEvent) {
    event.preventDefault();
    void attempt.run(() => joinTable(table.id, ownProfile()));
  }
</script>

<form class="stack tight" onsubmit={join}>
  <Profile />
  <button class="button primary large">{t("friends.join")}</button>
  <Alert message={attempt.error} />
</form>
