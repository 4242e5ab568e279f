<script lang="ts">
  import { cardLabel } from "../cards/card";
  import Choice from "../ui/Choice.svelte";
  import Switch from "../ui/Switch.svelte";
  import { t } from "../words/words.svelte";
  import { toggled, without, type RulesDraft } from "./draft.svelte";
  import NumberField from "./NumberField.svelte";
  import PlayersChoice from "./PlayersChoice.svelte";

  let { draft, fixedPlayers }: { draft: RulesDraft; fixedPlayers: boolean } = $props();

  const PINK_LADY_POINTS = 13;

  const options = $derived(draft.options);
  const asChoice = (cards: string[]) => cards.toSorted().join(" ");
  const cardsOf = (choice: string) => choice.split(" ").filter(Boolean);
  const removals = $derived(
    [...draft.rules.offered_removals, options.removed]
      .map(asChoice)
      .filter((choice, place, all) => all.indexOf(choice) === place),
  );
  const holdable = $derived(
    [draft.rules.lowest_club, "QS"].filter(
      (card): card is string => !!card && !options.removed.includes(card),
    ),
  );
  const heartsByRank = $derived("KH" in options.points);
  /** The preset under which a number of deals was typed: the 1 of 12 must not close the field. */
  let typedUnder = $state("");
  const length = $derived(
    options.deals === null
      ? "target"
      : options.deals === 1 && typedUnder !== draft.preset
        ? "one"
        : "deals",
  );

  function setPinkLady(on: boolean) {
    const others = without(options.points, "QH");
    draft.set("points", on ? { ...others, QH: PINK_LADY_POINTS } : others);
  }

  function typeDeals(deals: number) {
    typedUnder = draft.preset;
    draft.type("deals", deals);
  }

  function setLength(kind: typeof length) {
    typedUnder = "";
    draft.set("deals", { target: null, one: 1, deals: options.players }[kind]);
  }
</script>

{#if !fixedPlayers}<PlayersChoice {draft} />{/if}
{#if removals.some(Boolean)}
  <Choice
    label={t("chooser.removed")}
    values={removals}
    name={(choice) => cardsOf(choice).map(cardLabel).join(" ") || t("chooser.none")}
    bind:value={() => asChoice(options.removed), (choice) => draft.set("removed", cardsOf(choice))}
  />
{/if}
<div>
  <Switch
    label={t("chooser.safe-first-trick")}
    bind:checked={() => !options.first_trick_points, (on) => draft.set("first_trick_points", !on)}
  />
  {#if draft.passes}
    {#each holdable as card (card)}
      <Switch
        label={t("chooser.cannot-pass", { card: cardLabel(card) })}
        bind:checked={
          () => options.unpassable.includes(card),
          (on) => draft.set("unpassable", toggled(options.unpassable, card, on))
        }
      />
    {/each}
  {/if}
  {#if !heartsByRank && !options.removed.includes("QH")}
    <Switch
      label={t("chooser.pink-lady", { points: PINK_LADY_POINTS })}
      bind:checked={() => options.points.QH === PINK_LADY_POINTS, setPinkLady}
    />
  {/if}
</div>
<div class="stack tight">
  <Choice
    label={t("chooser.length")}
    values={["target", "one", "deals"] as const}
    name={(kind) => t(`chooser.length-${kind}`)}
    bind:value={() => length, setLength}
  />
  {#if options.deals === null}
    <NumberField
      {draft}
      label={t(`chooser.target-${options.ends}`)}
      value={options.target}
      option="target"
      onchange={(target) => draft.type("target", target)}
    />
  {:else if length === "deals"}
    <NumberField
      {draft}
      label={t("chooser.deals")}
      value={options.deals === "each" ? options.players : options.deals}
      option="deals"
      onchange={typeDeals}
    />
  {/if}
</div>
