<!-- Sets a finished deal as a challenge for friends. -->
<script lang="ts" module>
  import type { Table } from "../../api/types";

  /** The id of the challenge that this table is an answer to. */
  export function challengeOf(table: Pick<Table, "parent">): string | undefined {
    return table.parent?.match(/^challenges\/(.+)/)?.[1];
  }
</script>

<script lang="ts">
  import { createChallenge } from "../../api/challenges";
  import { dayOf } from "../../api/daily";
  import { goAfter } from "../../app/router.svelte";
  import { settings } from "../../app/settings.svelte";
  import Alert from "../../ui/Alert.svelte";
  import { Attempt } from "../../ui/attempt.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../words/words.svelte";

  interface Props {
    table: Pick<Table, "id" | "seat" | "deal" | "parent">;
    /** By default it is the deal on the table. */
    deal?: number;
  }

  let { table, deal }: Props = $props();

  const attempt = new Attempt();

  async function send() {
    await goAfter(
      async () => `/c/${(await createChallenge(table.id, deal ?? table.deal, settings.name)).id}`,
    );
  }
</script>

{#if table.seat !== null && !challengeOf(table) && !dayOf(table)}
  <button class="button" onclick={() => attempt.run(send)}>
    <Icon name="link" />
    {deal === undefined ? t("challenge.send") : t("challenge.send-deal", { number: deal + 1 })}
  </button>
  <Alert message={attempt.error} />
{/if}
