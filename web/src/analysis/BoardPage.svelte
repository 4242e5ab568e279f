<!-- `/board[/<position>]`: by default an empty board, under the rules last used on one. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { addressOf, pathAt } from "../app/addresses";
  import { currentPath } from "../app/router.svelte";
  import { settings } from "../app/settings.svelte";
  import { forget, recall } from "../app/stored";
  import { takeOver } from "../app/takeover";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import { Entering } from "./entering.svelte";
  import OpenBoard from "./OpenBoard.svelte";

  let { arg }: { arg: string } = $props();

  const open = () => new Entering(arg || recall("board-rules", settings.rulesCode));
  const openedAt = currentPath();

  let entering = $state.raw(open());
  const refusal = $derived(entering.board || entering.failure?.retryable ? null : entering.failure);

  onMount(takeOver);

  // Remembered rules that cannot be read would block every new board.
  $effect(() => {
    if (refusal && !arg) forget("board-rules");
  });

  // The address has moved on unknown to the router, which would take Back to here for no change.
  function reopen() {
    if (pathAt(location.href) === openedAt) entering = open();
  }
</script>

<svelte:window onpopstate={reopen} />

{#if refusal}
  <Page title={t("home.board")}>
    <div class="paper panel stack">
      <p role="alert">{refusal.message}</p>
      <a class="button primary" href={addressOf("/board")}>{t("analysis.new")}</a>
    </div>
  </Page>
{:else}
  {#key entering}<OpenBoard {entering} />{/key}
{/if}
