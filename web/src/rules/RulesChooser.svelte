<!-- Presets first, then the common switches; the rest are folded away. -->
<script lang="ts">
  import { getPresets } from "../api/rules";
  import { addressOf } from "../app/addresses";
  import Loaded from "../ui/Loaded.svelte";
  import { retryWhileUnreachable } from "../ui/loading.svelte";
  import Text from "../ui/Text.svelte";
  import { t } from "../words/words.svelte";
  import CommonRules from "./CommonRules.svelte";
  import type { RulesDraft } from "./draft.svelte";
  import MoreRules from "./MoreRules.svelte";
  import { presetOrder } from "./preset-order";

  /** `fixedPlayers`: the page is for a group, and counts the players itself. */
  let { draft, fixedPlayers = false }: { draft: RulesDraft; fixedPlayers?: boolean } = $props();

  retryWhileUnreachable(
    () => draft.failure,
    () => draft.retry(),
  );
</script>

<Loaded load={getPresets}>
  {#snippet children(presets)}
    <fieldset>
      <legend><h2>{t("chooser.game")}</h2></legend>
      <div class="presets">
        {#each presets.toSorted((a, b) => presetOrder(a.preset, b.preset)) as rules (rules.preset)}
          {const { preset } = $derived(rules)}
          <label>
            <input
              type="radio"
              name="preset"
              checked={preset === draft.preset}
              onchange={() => draft.choosePreset(rules)}
            />
            <strong>{t(`preset.${preset}`)}</strong>
            <span class="soft"><Text text={t(`preset.${preset}-line`)} /></span>
          </label>
        {/each}
      </div>
    </fieldset>
    {#if draft.playersSetAside}
      <p class="soft" role="status">
        {t("chooser.set-aside-players", { count: draft.playersSetAside })}
      </p>
    {/if}
    {#if !fixedPlayers}
      <a class="button small" href={addressOf(`/learn/${draft.preset}`)}>
        {t("chooser.lesson", { name: t(`preset.${draft.preset}`) })}
      </a>
    {/if}
    <h2>{t("chooser.house-rules")}</h2>
    <CommonRules {draft} {fixedPlayers} />
    <details>
      <summary>{t("chooser.more")}</summary>
      <MoreRules {draft} />
    </details>
  {/snippet}
</Loaded>

<style>
  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
    gap: 6px;
    margin-top: 8px;
  }

  label {
    display: grid;
    grid-template-columns: 20px 1fr;
    align-content: start;
    gap: 0 8px;
    padding: 8px 10px;
    border: 2px solid transparent;
    border-radius: 8px;
    background: var(--paper-deep);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--indigo);
    background: #fff;
  }

  input {
    align-self: center;
    width: 18px;
    height: 18px;
    accent-color: var(--indigo);
  }

  .soft {
    grid-column: 2;
    font-size: 0.8125rem;
    line-height: 1.45;
  }

  details {
    border-top: 1px solid var(--line);
  }
</style>
