<!-- Who probably holds each card that has not been seen at this step. -->
<script lang="ts">
  import { locateUnseen, type Board } from "../api/analysis";
  import Holders from "../coach/Holders.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { Loading } from "../ui/loading.svelte";
  import Trouble from "../ui/Trouble.svelte";
  import { t } from "../words/words.svelte";
  import { seatName } from "./terms";

  let { board, onclose }: { board: Board; onclose: () => void } = $props();

  const unseen = new Loading(() => locateUnseen(board.position));
  const { value, failure } = $derived(unseen);
</script>

<Dialog title={t("analysis.holders")} {onclose}>
  {#if value}
    <Holders holders={value.holders} seat={board.seat} name={(seat) => seatName(board, seat)} />
  {:else if failure}
    <Trouble message={failure.message} retry={failure.retryable ? unseen.reload : undefined} />
  {:else}
    <p role="status">{t("analysis.weighing")}</p>
  {/if}
</Dialog>
