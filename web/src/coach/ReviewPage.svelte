<!-- `/review/<game>[/<deal>[/<seat>]]`: by default the latest deal, from the viewer's own seat. -->
<script lang="ts">
  import { getPastGame, getSteps, type PastGame } from "../api/coach";
  import { Failure } from "../api/transport";
  import { settings } from "../app/settings.svelte";
  import Bar from "../ui/Bar.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Tool from "../ui/Tool.svelte";
  import { presetName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import DealReview from "./DealReview.svelte";
  import { stepsOf } from "./steps";

  let { arg }: { arg: string } = $props();

  let shown = $state.raw<PastGame>();

  async function load() {
    const [id, ...rest] = arg.split("/");
    const game = (shown = await getPastGame(id));
    const latest = game.deals.at(-1);
    if (!latest) throw new Failure(t("review.nothing-yet"), "no-such-deal", 404);
    const named = game.seats.findIndex(({ name }) => name && name === settings.name);
    const [deal = latest.deal, seat = game.seat ?? Math.max(0, named)] = rest.map(Number);
    const subject = { game: id, deal, seat };
    return { game, subject, steps: stepsOf(await getSteps(subject)) };
  }
</script>

{#snippet tools()}
  <Tool icon="cards" label={t("review.to-table")} href="/t/{shown?.id}" />
{/snippet}

<Bar
  title={t("review.title")}
  line={shown && presetName(shown.rules)}
  tools={shown && !shown.imported ? tools : undefined}
/>
<Loaded {load} wholePage>
  {#snippet children(loaded)}<DealReview {...loaded} />{/snippet}
</Loaded>
