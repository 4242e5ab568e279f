<!-- Who did best with the same cards, and one's own play beside another's, trick by trick. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Challenge } from "../../api/challenges";
  import CardChip from "../../ui/CardChip.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { placeText, pointsText } from "../../words/terms";
  import { listed, t } from "../../words/words.svelte";

  interface Props {
    challenge: Pick<Challenge, "rules" | "seat" | "partners" | "results">;
    afterPlaces: Snippet;
  }

  let { challenge, afterPlaces }: Props = $props();

  const results = $derived(challenge.results);
  const own = $derived(results.findIndex(({ you }) => you));
  const others = $derived([...results.keys()].filter((entry) => entry !== own));
  let chosen = $state<number>();
  const rival = $derived(chosen !== undefined && others.includes(chosen) ? chosen : others[0]);
  const pair = $derived([results[own], results[rival]]);

  const placeOf = (entry: number) =>
    1 + results.filter(({ points }) => points < results[entry].points).length;
  const ranked = $derived([...results.keys()].sort((a, b) => placeOf(a) - placeOf(b)));
  const headline = $derived.by(() => {
    const best = ranked.filter((entry) => placeOf(entry) === 1);
    if (best.includes(own)) return t(best.length > 1 ? "challenge.tied" : "table.wins-you");
    if (best.length > 1) return t("challenge.others-tied", { names: listed(best.map(nameOf)) });
    return t("challenge.beaten", { name: nameOf(best[0]) });
  });
  const points = (value: number) => pointsText(challenge.rules, value);
  const worth = (cards: string[]) =>
    cards.reduce((sum, card) => sum + (challenge.rules.card_points[card] ?? 0), 0);
  const ownSide = $derived([challenge.seat, ...challenge.partners]);

  function nameOf(entry: number): string {
    if (entry === own) return t("common.you");
    const unnamed = entry ? t("common.seat", { number: entry + 1 }) : t("challenge.sender");
    return results[entry].name || unnamed;
  }
</script>

{#snippet cardsRow(
  label: string,
  field: "passed" | "second_passed" | "widow" | "partners_pile",
  scored: boolean,
)}
  {#if pair.some((result) => result[field].length)}
    <tr>
      <th scope="row">{t(label)}</th>
      {#each pair as result, side (side)}
        {const taken = $derived(scored ? worth(result[field]) : 0)}
        <td>
          {#each result[field] as card (card)}<CardChip {card} />{/each}
          {#if taken}<b class="taken">{points(taken)}</b>{/if}
        </td>
      {/each}
    </tr>
  {/if}
{/snippet}

<section class="paper panel stack tight">
  <h2>{headline}</h2>
  <table class="scores">
    <tbody>
      {#each ranked as entry (entry)}
        {const result = $derived(results[entry])}
        <tr class={{ me: result.you }}>
          <td class="number place">{placeText(placeOf(entry))}</td>
          <th scope="row" class="who">
            {nameOf(entry)}
            {#if result.shooter !== null}
              <small>
                {ownSide.includes(result.shooter)
                  ? t(result.sun ? "table.sun" : "table.moon")
                  : t(result.sun ? "challenge.sunned" : "challenge.mooned")}
              </small>
            {/if}
            {#if result.had_help}<small>{t("challenge.had-help")}</small>{/if}
          </th>
          <td class="number"><b>{points(result.points)}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">{t("common.fewest-wins")}</p>
  {#if results.some(({ had_help }) => had_help)}<p class="soft">{t("challenge.help-means")}</p>{/if}
</section>

{@render afterPlaces()}

<section class="paper panel stack tight">
  <h2>{t("challenge.side-by-side")}</h2>
  {#if others.length > 1}
    <Choice
      label={t("challenge.compare-with")}
      values={others}
      name={nameOf}
      bind:value={() => rival, (entry) => (chosen = entry)}
    />
  {/if}
  <table class="scores tricks">
    <thead>
      <tr>
        <th scope="col">{t("challenge.trick")}</th>
        {#each [own, rival] as entry (entry)}<th scope="col" class="clipped">
            {nameOf(entry)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {@render cardsRow("challenge.pass", "passed", false)}
      {@render cardsRow("challenge.second-pass", "second_passed", false)}
      {#each pair[0].tricks.keys() as number (number)}
        <tr>
          <th scope="row">{number + 1}</th>
          {#each pair as { tricks, claimable_after }, side (side)}
            <td class={{ decided: number >= (claimable_after ?? Infinity) }}>
              <CardChip card={tricks[number].card} />
              {#if tricks[number].points}<b class="taken">{points(tricks[number].points)}</b>{/if}
            </td>
          {/each}
        </tr>
      {/each}
      {@render cardsRow("challenge.widow", "widow", true)}
      {@render cardsRow("challenge.partner", "partners_pile", true)}
      {#if pair.some(({ clear_share }) => clear_share)}
        <tr>
          <th scope="row">{t("challenge.clear")}</th>
          {#each pair as { clear_share }, side (side)}
            <td>
              {#if clear_share}<b>{points(-clear_share)}</b>{/if}
            </td>
          {/each}
        </tr>
      {/if}
    </tbody>
  </table>
  {#if pair.some(({ claimable_after }) => claimable_after !== null)}
    <p class="soft">{t("challenge.decided")}</p>
  {/if}
</section>

<style>
  .me {
    background: #d9a4412e;
  }

  .place {
    width: 3em;
  }

  .scores .who,
  .tricks :is(th, td) {
    text-align: left;
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 400;
  }

  .tricks {
    table-layout: fixed;
  }

  .tricks :is(th, td) {
    padding: 4px 2px;
  }

  .tricks th:first-child {
    width: 4.5em;
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 500;
  }

  .decided {
    background: #1d24330f;
  }

  .taken {
    color: var(--vermilion);
  }
</style>
