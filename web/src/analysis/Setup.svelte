<!-- What the cards do not tell: the totals, the deal and its pass, and the rules. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Action, Board } from "../api/analysis";
  import { getRules } from "../api/rules";
  import { store } from "../app/stored";
  import { RulesDraft } from "../rules/draft.svelte";
  import RulesChooser from "../rules/RulesChooser.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import Alert from "../ui/Alert.svelte";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import { pointsText } from "../words/terms";
  import { say, t } from "../words/words.svelte";
  import NumberBox from "./NumberBox.svelte";
  import { placeName } from "./terms";
  import { readTotal } from "./totals";

  interface Props {
    board: Board;
    error: string;
    act: (action: Action) => void;
    onclose: () => void;
  }

  let { board, error, act, onclose }: Props = $props();

  let choosing = $state(false);
  let form: HTMLFormElement;

  const { rules } = $derived(board);
  const showsMinus = $derived(rules.options.show_minus);
  const offsets = $derived(board.directions.map(({ offset }) => offset));

  function setOffset(chosen: number) {
    for (const { offset, number } of board.directions)
      if (offset === chosen) act({ type: "deal", number });
  }

  function readCount(text: string, least: number): number | null {
    const count = readTotal(text, false);
    return count === null || count < 0 ? null : Math.max(least, count);
  }

  async function loadDraft() {
    return new RulesDraft(await getRules(untrack(() => rules.code)), ({ code }) => {
      store("board-rules", code);
      act({ type: "rules", code });
    });
  }

  function done(event: SubmitEvent) {
    event.preventDefault();
    const bad = form.querySelector<HTMLElement>("[aria-invalid=true]");
    if (bad) bad.focus();
    else onclose();
  }

  /** A phone's Enter key goes from one total to the next. */
  function nextTotal(event: KeyboardEvent) {
    const fields = [...form.querySelectorAll<HTMLElement>(".totals input")];
    const next = fields[fields.indexOf(event.target as HTMLElement) + 1];
    if (event.key !== "Enter" || event.isComposing || !next) return;
    event.preventDefault();
    next.focus();
  }
</script>

<Dialog title={t("analysis.setup")} wide={choosing} {onclose}>
  <div class="stack sheet">
    <form id="board-setup" class="stack" bind:this={form} onsubmit={done}>
      <fieldset>
        <legend class="label">{t("analysis.totals")}</legend>
        <div class="totals">
          {#each rules.sides as side (side[0])}
            {const total = $derived(board.totals[side[0]])}
            <NumberBox
              label={side.map((place) => placeName(board, place)).join(t("common.comma"))}
              value={total}
              text={total ? pointsText(rules, total) : ""}
              read={(text) => readTotal(text, showsMinus)}
              signed
              onchange={(total) => act({ type: "total", place: side[0], total })}
              onkeydown={nextTotal}
            />
          {/each}
        </div>
      </fieldset>
      {#if offsets.length > 1}
        <Choice
          label={t("analysis.direction")}
          values={offsets}
          name={(offset) => say(rules.pass_directions[offset])}
          bind:value={() => board.pass_offset, setOffset}
        />
      {/if}
      {#if board.pass_offset}
        <Choice
          label={t("analysis.which-hand")}
          values={[false, true]}
          name={(after) => t(after ? "analysis.hand-after" : "analysis.hand-before")}
          bind:value={() => board.after_pass, (after) => act({ type: "hand", after })}
        />
      {/if}
      <div class="counts">
        <NumberBox
          label={t("analysis.deal-number")}
          value={board.number + 1}
          read={(text) => readCount(text, 1)}
          onchange={(number) => act({ type: "deal", number: number - 1 })}
        />
        {#if rules.options.clear_bonus}
          <NumberBox
            label={t("analysis.carry")}
            value={board.carry}
            read={(text) => readCount(text, 0)}
            onchange={(carry) => act({ type: "carry", carry })}
          />
        {/if}
      </div>
    </form>
    <details bind:open={choosing}>
      <summary>{t("app.rules")}: <RulesName {rules} /></summary>
      {#if choosing}
        <Loaded load={loadDraft}>
          {#snippet children(draft)}
            <div class="stack"><RulesChooser {draft} /><Alert message={draft.error} /></div>
          {/snippet}
        </Loaded>
      {/if}
    </details>
    <div class="foot stack tight">
      <Alert message={error} />
      <button class="button primary" form="board-setup">{t("analysis.done")}</button>
    </div>
  </div>
</Dialog>

<style>
  .sheet {
    gap: 10px;
    background: var(--paper);
  }

  .totals,
  .counts {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-items: end;
    gap: 6px;
  }

  .counts {
    grid-template-columns: 1fr 1fr;
  }

  details {
    border-top: 1px solid var(--line);
  }

  .foot {
    bottom: -16px;
    z-index: 2;
  }
</style>
