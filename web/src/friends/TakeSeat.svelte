<!-- Offers an onlooker a seat that was freed in mid-game. -->
<script lang="ts">
  import type { Table } from "../api/types";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import JoinForm from "./JoinForm.svelte";

  let { table }: { table: Table } = $props();

  let open = $state(false);
</script>

<button class="button primary small offer" onclick={() => (open = true)}>
  {t("friends.join")}
</button>
{#if open}
  <Dialog title={t("friends.join")} onclose={() => (open = false)}>
    <JoinForm {table} />
  </Dialog>
{/if}
