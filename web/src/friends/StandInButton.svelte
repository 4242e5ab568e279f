<script lang="ts">
  import { getServer } from "../api/site";
  import { standIn } from "../api/tables";
  import type { Table } from "../api/types";
  import { usualLevel } from "../home/deal";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";

  let { table, seat }: { table: Table; seat: number } = $props();

  const attempt = new Attempt();

  async function ask() {
    await standIn(table.id, seat, usualLevel((await getServer()).levels));
  }
</script>

<button class="button small" onclick={() => attempt.run(ask)}>
  {attempt.error ? t("app.retry") : t("friends.ask-stand-in")}
</button>

<style>
  button {
    flex: none;
    min-height: 44px;
    padding: 4px 8px;
    border-color: var(--ochre);
    white-space: pre-line;
  }
</style>
