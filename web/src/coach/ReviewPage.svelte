<!-- `/review/<game>[/<deal>[/<seat>]]`: by default the latest deal, from the viewer's own seat. -->
<script lang="ts">
  import { getPastGame, getSteps, type PastGame, type Subject } from "../api/coach";
  import { changeRecordRules } from "../api/records";
  import { Failure } from "../api/transport";
  import { go, goAfter } from "../app/router.svelte";
  import Bar from "../ui/Bar.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Tool from "../ui/Tool.svelte";
  import { t } from "../words/words.svelte";
  import DealReview from "./DealReview.svelte";
  import { linkTo } from "./steps";
  import { likeliestSeat, rulesLine } from "./terms";

  let { arg }: { arg: string } = $props();

  let shown = $state.raw<PastGame>();
  let readings = $state(0);

  const missing = (key: string, args = {}) => new Failure({ key, args }, "no-such-deal", 404);

  /** The way back from a replay names only the replay, which knows its moment. */
  async function returnFrom(replay: string) {
    const { origin } = await getPastGame(replay);
    if (!origin) return;
    const { game, deal, seat, plays, pass_number } = origin;
    const moment = plays === null ? linkTo({ trick: null, pass_number }) : `after-${plays}`;
    go(`/review/${game}/${deal}/${seat}#${moment}`, { replace: true });
  }

  async function load() {
    const replay = new URLSearchParams(location.search).get("replay");
    const [id, ...rest] = arg.split("/");
    if (replay) await returnFrom(replay);
    const game = (shown = await getPastGame(id));
    const latest = game.deals.at(-1);
    if (!latest) throw missing("review.nothing-yet");
    const [deal = latest.deal, seat = likeliestSeat(game, [...game.seats.keys()])] =
      rest.map(Number);
    if (!game.deals.some((each) => each.deal === deal))
      throw missing("review.no-such-deal", { number: deal + 1 });
    if (seat >= game.seats.length) throw missing("review.no-such-seat");
    const subject = { game: id, deal, seat };
    return { game, subject, played: await getSteps(subject) };
  }

  async function readUnder(code: string, { game, deal, seat }: Subject) {
    await goAfter(
      async () => {
        const { deals } = await changeRecordRules(game, code);
        // Rules under which the first lead goes round give the deals other numbers.
        if (!deals.some((each) => each.deal === deal))
          return `/review/${game}/${deals[0].deal}/${seat}`;
        readings++;
      },
      { replace: true },
    );
  }
</script>

{#snippet tools()}
  <Tool icon="cards" label={t("review.to-table")} href="/t/{shown?.id}" />
{/snippet}

<Bar
  title={t("review.title")}
  line={shown && rulesLine(shown)}
  tools={shown && !shown.imported ? tools : undefined}
/>
{#key readings}
  <Loaded {load} wholePage>
    {#snippet children(loaded)}
      <DealReview {...loaded} onrules={(code) => readUnder(code, loaded.subject)} />
    {/snippet}
  </Loaded>
{/key}
