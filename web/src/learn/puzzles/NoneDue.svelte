<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { addressOf } from "../../app/addresses";
  import Page from "../../ui/Page.svelte";
  import { dateText } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import PlayNow from "../PlayNow.svelte";
  import ReviewLatest from "../ReviewLatest.svelte";

  interface Props {
    puzzles: Schemas["Puzzles"];
    /** The theme or difficulty that was asked for, if any. */
    kind: string;
    onreviewed: () => void;
  }

  let { puzzles, kind, onreviewed }: Props = $props();

  const { waiting, learned, next_due, unreviewed } = $derived(puzzles);
</script>

<Page title={t("puzzle.title")}>
  <section class="paper panel stack">
    <h2>{t(kind ? "puzzle.none-of-kind" : "puzzle.all-done")}</h2>
    <p>{t("puzzle.how")}</p>
    {#if waiting || learned}
      <p>
        <strong>{t("puzzle.standing", { waiting, learned })}</strong>
        {#if next_due}<br />{t("puzzle.next-due", { date: dateText(next_due) })}{/if}
      </p>
    {/if}
    {#if kind}<a class="button" href={addressOf("/puzzles")}>{t("puzzle.every-kind")}</a>{/if}
    <ReviewLatest deals={unreviewed} ondone={onreviewed} />
    <PlayNow primary={!unreviewed.length} />
  </section>
</Page>
