<!-- Lets a bot play for someone who is away until they return, or take a seat that was freed. -->
<script lang="ts">
  import { setSeat, standIn } from "../api/tables";
  import type { Table } from "../api/types";
  import { usualLevel } from "../home/deal";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";

  let { table, seat }: { table: Table; seat: number } = $props();

  const attempt = new Attempt();

  async function ask() {
    const seatBot = table.seats[seat].kind === "open" ? setSeat : standIn;
    await seatBot(table.id, seat, usualLevel());
  }
</script>

<button class="button small offer" title={attempt.error} onclick={() => attempt.run(ask)}>
  {attempt.error ? t("app.retry") : t("friends.ask-stand-in")}
</button>
