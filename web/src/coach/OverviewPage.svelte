<!-- `/review/<game>/game[/<seat>]`: the whole game, by default from the viewer's own seat. -->
<script lang="ts">
  import { getOverview, getPastGame, type PastGame } from "../api/coach";
  import { Failure } from "../api/transport";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import Tool from "../ui/Tool.svelte";
  import { t } from "../words/words.svelte";
  import Overview from "./Overview.svelte";
  import { likeliestSeat, rulesLine } from "./terms";

  let { arg }: { arg: string } = $props();

  let shown = $state.raw<PastGame>();

  async function load() {
    const [id, , asked] = arg.split("/");
    const game = (shown = await getPastGame(id));
    const seat = asked ? Number(asked) : likeliestSeat(game, [...game.seats.keys()]);
    const lack = !game.deals.length ? "nothing-yet" : game.seats[seat] ? "" : "no-such-seat";
    if (lack) throw new Failure({ key: `review.${lack}`, args: {} }, "no-such-deal", 404);
    return { game, seat, overview: await getOverview(id, seat) };
  }
</script>

{#snippet tools()}
  <Tool icon="cards" label={t("review.to-table")} href="/t/{shown?.id}" />
{/snippet}

<Page
  title={t("review.overview")}
  line={shown && rulesLine(shown)}
  tools={shown && !shown.imported ? tools : undefined}
  wide
>
  <Loaded {load}>
    {#snippet children(loaded)}<Overview {...loaded} />{/snippet}
  </Loaded>
</Page>
