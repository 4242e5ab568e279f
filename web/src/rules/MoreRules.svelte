<script lang="ts">
  import type { Options } from "../api/types";
  import Choice from "../ui/Choice.svelte";
  import Switch from "../ui/Switch.svelte";
  import Text from "../ui/Text.svelte";
  import { cardName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import CardSet from "./CardSet.svelte";
  import { toggled, without, type RulesDraft } from "./draft.svelte";
  import NumberField from "./NumberField.svelte";
  import NumberInput from "./NumberInput.svelte";
  import PassOrder from "./PassOrder.svelte";
  import Reprieves from "./Reprieves.svelte";
  import SidesAndWidow from "./SidesAndWidow.svelte";

  /** The options whose values are of this type. */
  type Holding<Value> = {
    [Key in keyof Options]: Options[Key] extends Value ? Key : never;
  }[keyof Options];

  let { draft }: { draft: RulesDraft } = $props();

  const options = $derived(draft.options);

  function togglePoints(card: string) {
    const added = { ...options.points, [card]: draft.rules.card_points[card] ?? 1 };
    draft.set("points", card in options.points ? without(options.points, card) : added);
  }
</script>

{#snippet menu(key: Holding<string>)}
  <div class="stack tight">
    <Choice
      label={t(`chooser.${key}`)}
      values={draft.limits[key].choices as Options[typeof key][]}
      name={(value) => t(`chooser.${key}-${value}`)}
      bind:value={() => options[key], (value) => draft.set(key, value)}
    />
    <p class="soft"><Text text={t(`chooser.${key}-${options[key]}-line`)} /></p>
  </div>
{/snippet}

{#snippet flag(key: Holding<boolean>)}
  <Switch
    label={t(`chooser.${key}`)}
    line={t(`chooser.${key}-line`)}
    bind:checked={() => options[key], (on) => draft.set(key, on)}
  />
{/snippet}

{#snippet amount(key: Holding<number>)}
  <NumberField
    {draft}
    option={key}
    label={t(`chooser.${key}`)}
    value={options[key]}
    onchange={(number) => draft.type(key, number)}
  />
{/snippet}

{#snippet cardSet(key: Holding<string[]>)}
  <CardSet
    label={t(`chooser.${key}`)}
    cards={options[key]}
    ontoggle={(card) => draft.set(key, toggled(options[key], card))}
  />
{/snippet}

<div class="stack">
  <h3>{t("chooser.group-deal")}</h3>
  <SidesAndWidow {draft} />
  {#if options.widow}
    {@render menu("widow_shown")}
    {@render menu("widow_to")}
  {/if}
  {@render cardSet("removed")}
  <PassOrder {draft} />
  {#if draft.passes}
    <Choice
      label={t("chooser.pass_count")}
      values={draft.range("pass_count")}
      bind:value={() => options.pass_count, (count) => draft.set("pass_count", count)}
    />
    <Choice
      label={t("chooser.second_pass")}
      values={draft.range("second_pass")}
      name={(count) => (count ? String(count) : t("chooser.none"))}
      bind:value={() => options.second_pass, (count) => draft.set("second_pass", count)}
    />
    {@render cardSet("unpassable")}
  {/if}

  <h3>{t("chooser.group-play")}</h3>
  {@render menu("opening")}
  {@render menu("break_hearts")}
  {#if options.break_hearts !== "off" && !options.removed.includes("QS")}{@render flag(
      "queen_escape",
    )}{/if}

  <h3>{t("chooser.group-points")}</h3>
  <div class="stack tight">
    <CardSet
      label={t("chooser.points")}
      cards={Object.keys(options.points)}
      ontoggle={togglePoints}
    >
      {#snippet beside(card)}
        <NumberInput
          {draft}
          label={t("chooser.points-of", { card: cardName(card) })}
          value={options.points[card]}
          option="points"
          onchange={(points) => draft.type("points", { ...options.points, [card]: points })}
        />
      {/snippet}
    </CardSet>
    <p class="soft"><Text text={t("chooser.points-line")} /></p>
  </div>
  {@render menu("moon")}
  {#if options.moon !== "off"}
    <NumberField
      {draft}
      option="moon_points"
      label={t("chooser.moon_points")}
      value={options.moon_points ?? draft.rules.pot}
      onchange={(worth) => draft.type("moon_points", worth === draft.rules.pot ? null : worth)}
    />
    {#if options.teams}{@render menu("team_moon")}{/if}
    {@render flag("sun")}
  {/if}
  {@render amount("no_trick_bonus")}
  {@render amount("clear_bonus")}
  {@render flag("show_minus")}

  <h3>{t("chooser.group-end")}</h3>
  {#if options.deals === null}
    {@render menu("ends")}
  {:else}
    <Switch
      label={t("chooser.deals-each")}
      bind:checked={
        () => options.deals === "each", (on) => draft.set("deals", on ? "each" : options.players)
      }
    />
  {/if}
  {@render menu("ties")}
  <Reprieves {draft} />
</div>

<style>
  h3 {
    margin-top: 8px;
    padding-left: 8px;
    border-left: 4px solid var(--ochre);
  }
</style>
