<!-- This browser's pads, for the first screen. -->
<script lang="ts">
  import { hidePad, listPads } from "../api/pads";
  import { asFailure } from "../api/transport";
  import type { Schemas } from "../api/types";
  import Resume from "../home/Resume.svelte";
  import { dateText } from "../words/terms";
  import { listed, t } from "../words/words.svelte";
  import { winText } from "./names";
  import { readOutbox } from "./outbox";

  type Summary = Schemas["PadSummary"];

  let pads = $state.raw<Summary[]>([]);
  listPads().then((list) => (pads = list.pads), asFailure);

  function standing(pad: Summary): string {
    const count = readOutbox(pad.id).edits.length;
    if (count) return t("pad.waiting", { count });
    if (pad.over) return winText(pad.names, pad.leaders);
    return t("table.deal", { number: pad.deals + 1 });
  }
</script>

<Resume
  title={t("pad.list")}
  items={pads}
  href={(pad) => `/p/${pad.id}`}
  hide={(pad) => hidePad(pad.id)}
>
  {#snippet children(pad)}
    <strong class="clipped">{listed(pad.names)}</strong>
    <span class="soft clipped">{standing(pad)} · {dateText(pad.updated)}</span>
  {/snippet}
</Resume>
