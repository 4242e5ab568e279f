<!-- This browser's pads, for the first screen. Entries that wait in a closed pad are sent from here. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { hidePad, listPads } from "../api/pads";
  import { retryDelay } from "../api/transport";
  import Resume from "../home/Resume.svelte";
  import { Loading } from "../ui/loading.svelte";
  import { dateText } from "../words/terms";
  import { listed, t } from "../words/words.svelte";
  import { winText } from "./names";
  import { readOutbox, sendOutbox, waitingPads } from "./outbox";
  import { WAITING } from "./waiting-words";

  const list = new Loading(listPads);
  const pads = $derived(list.value?.pads ?? []);
  let waiting = $state.raw(readWaiting());
  let open = true;

  // The server lists a pad only for those whose edits have reached it.
  const items = $derived([
    ...waiting.filter(({ id }) => !pads.some((pad) => pad.id === id)),
    ...pads,
  ]);

  function readWaiting() {
    return waitingPads().map((id) => {
      const { edits, pad } = readOutbox(id);
      return { id, names: pad?.names ?? [t("pad.title")], count: edits.length };
    });
  }

  async function send(failures = 0) {
    const failed = await Promise.all(waitingPads().map(sendOutbox));
    if (!open) return;
    if (failed.includes(null)) await list.reload();
    waiting = readWaiting();
    if (failed.some((failure) => failure?.retryable))
      setTimeout(() => open && send(failures + 1), retryDelay(failures));
  }

  function standing(id: string): string {
    const count = waiting.find((each) => each.id === id)?.count;
    const pad = pads.find((each) => each.id === id);
    if (count || !pad) return t(WAITING.count, { count: count ?? 0 });
    const deal = t("table.deal", { number: pad.deals + 1 });
    return `${pad.over ? winText(pad, pad.leaders) : deal} · ${dateText(pad.updated)}`;
  }

  onMount(() => {
    void send();
    return () => (open = false);
  });
</script>

<Resume
  title={t("pad.list")}
  {items}
  href={(pad) => `/p/${pad.id}`}
  hide={(pad) => hidePad(pad.id)}
>
  {#snippet children(pad)}
    <strong class="clipped">{listed(pad.names)}</strong>
    <span class="soft clipped">{standing(pad.id)}</span>
  {/snippet}
</Resume>
