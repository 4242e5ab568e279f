<!-- Says what an import, a merge or an undo has done, since the page may not show it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { asFailure } from "../api/transport";
  import Toast from "../ui/Toast.svelte";
  import { t } from "../words/words.svelte";
  import { announce, news } from "./between-pages.svelte";
  import type { OpenClub } from "./open-club.svelte";

  let { club }: { club: OpenClub } = $props();

  const last = $derived(club.view.undo);

  function undo() {
    announce("");
    if (last) club.undo(last.change).catch((error) => announce(asFailure(error).message));
  }

  onDestroy(() => announce(""));
</script>

<Toast
  text={news.text}
  action={last?.action === news.undoes ? { label: t("pad.undo"), run: undo } : undefined}
  ondismiss={() => announce("")}
/>
