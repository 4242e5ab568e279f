<!-- Lets a bot play for someone who is away until they return, even if their seat was freed. -->
<script lang="ts">
  import { standIn } from "../api/tables";
  import type { Table } from "../api/types";
  import { usualLevel } from "../home/deal";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";

  let { table, seat }: { table: Table; seat: number } = $props();

  const attempt = new Attempt();

  const ask = () => standIn(table.id, seat, usualLevel());
</script>

<button class="button small offer" title={attempt.error} onclick={() => attempt.run(ask)}>
  {attempt.error ? t("app.retry") : t("friends.ask-stand-in")}
</button>
