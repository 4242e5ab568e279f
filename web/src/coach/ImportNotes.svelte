<!-- How an imported file was read: its rules, any doubts, and the way to a deal that stops early. -->
<script lang="ts">
  import { boardPath } from "../analysis/address";
  import type { PastGame } from "../api/coach";
  import { addressOf } from "../app/addresses";
  import { seatName } from "../table/names";
  import Text from "../ui/Text.svelte";
  import { rulesTitle } from "../words/terms";
  import { say, t } from "../words/words.svelte";
  import FileRules from "./FileRules.svelte";

  interface Props {
    game: PastGame;
    /** Reads the file again. Without it, the rules cannot be changed. */
    onrules?: (code: string) => Promise<unknown>;
  }

  let { game, onrules }: Props = $props();

  let choosing = $state(false);

  const { reading, rules } = $derived(game);
  const isAllThereIs = $derived(!game.deals.length);
</script>

{#if reading && (reading.rules_from !== "file" || reading.unfinished)}
  <div class="notes stack tight" role="status">
    {#if reading.rules_from !== "file"}
      <p><Text text={t(`files.${reading.rules_from}`, { rules: rulesTitle(rules) })} /></p>
      {#if onrules}
        <button class="button small" onclick={() => (choosing = true)}>
          {t("chooser.change")}
        </button>
      {/if}
    {/if}
    {#if reading.notes.length}
      <details open={isAllThereIs}>
        <summary>{t("files.how-read")}</summary>
        <div class="stack tight">
          {#each reading.notes as note (note)}<p><Text text={say(note)} /></p>{/each}
        </div>
      </details>
    {/if}
    {#if reading.unfinished}
      {const { deal, positions } = $derived(reading.unfinished)}
      <p>{t(positions.length ? "files.unfinished" : "files.no-hand", { number: deal + 1 })}</p>
      <div class="positions">
        {#each positions as { seat, code }, place (seat)}
          <a
            class={["button small", { primary: isAllThereIs && !place }]}
            href={addressOf(boardPath(code))}
          >
            {t("files.open-as", { name: seatName(game, seat) })}
          </a>
        {/each}
      </div>
    {/if}
  </div>
{/if}
{#if choosing && onrules}
  <FileRules code={rules.code} fixedPlayers onchoose={onrules} onclose={() => (choosing = false)} />
{/if}

<style>
  .notes {
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--paper-deep);
    font-size: 0.875rem;
  }

  .positions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
  }

  .positions a {
    flex: 1 1 auto;
    overflow-wrap: anywhere;
  }

  summary {
    min-height: 44px;
  }
</style>
