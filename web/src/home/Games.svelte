<script lang="ts">
  import { dayOf } from "../api/daily";
  import { hideTable, listTables } from "../api/tables";
  import type { Schemas } from "../api/types";
  import { seatName } from "../table/names";
  import { Loading } from "../ui/loading.svelte";
  import { dateText, placeText, pointsText, presetName } from "../words/terms";
  import { listed, t } from "../words/words.svelte";
  import Resume from "./Resume.svelte";

  type Game = Schemas["TableSummary"];

  /** `ondaily` is called once the list shows that this person plays the daily deal. */
  let { ondaily }: { ondaily: () => void } = $props();

  const tables = new Loading(listTables);
  const games = $derived(tables.value?.tables ?? []);

  const isReplay = ({ parent }: Game) => /^(tables|reviews|analysis)\//.test(parent ?? "");
  const own = $derived(games.filter((game) => !isReplay(game)));

  $effect(() => {
    if (games.some(dayOf)) ondaily();
  });

  function standing(game: Game): string {
    if (game.phase === "waiting") return t("home.waiting");
    const score = {
      place: placeText(game.ranks[game.seat]),
      points: pointsText(game.rules, game.totals[game.seat]),
    };
    if (game.phase === "game-over") return t("home.finished-line", score);
    if (game.deal === 0 && game.phase !== "deal-over") return t("table.deal", { number: 1 });
    return t("home.standing", { ...score, deal: game.deal + 1 });
  }

  function company(game: Game): string {
    const others = [...game.seats.keys()].filter(
      (seat) => seat !== game.seat && game.seats[seat].kind === "person",
    );
    if (!others.length) return t("chooser.players-line", { count: game.seats.length });
    return listed(others.map((seat) => seatName(game, seat)));
  }
</script>

{#snippet list(title: string, items: Game[], atFirst: number)}
  <Resume
    {title}
    {items}
    {atFirst}
    href={(game) => `/t/${game.id}`}
    hide={(game) => hideTable(game.id)}
  >
    {#snippet children(game)}
      <strong>{dayOf(game) ? t("home.daily") : presetName(game.rules)} · {company(game)}</strong>
      <span class="soft">{standing(game)} · {dateText(game.updated)}</span>
    {/snippet}
  </Resume>
{/snippet}

{@render list(
  t("home.unfinished"),
  own.filter((game) => game.phase !== "game-over"),
  3,
)}
{@render list(
  t("home.finished"),
  own.filter((game) => game.phase === "game-over" && !dayOf(game)),
  0,
)}
{@render list(t("review.replays"), games.filter(isReplay), 0)}

<style>
  /* Six friends' names can run long. */
  strong {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
