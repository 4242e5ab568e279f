<script lang="ts">
  import type { Schemas } from "../../api/types";
  import Page from "../../ui/Page.svelte";
  import { dateText } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import PlayNow from "../PlayNow.svelte";
  import ReviewLatest from "../ReviewLatest.svelte";

  interface Props {
    puzzles: Schemas["Puzzles"];
    /** It follows a puzzle or a search for more, so it is news that there is none. */
    justAsked: boolean;
    onreviewed: () => void;
  }

  let { puzzles, justAsked, onreviewed }: Props = $props();

  const { waiting, learned, next_due, unreviewed } = $derived(puzzles);
  const headline = $derived(
    waiting || learned ? "all-done" : justAsked ? "none-found" : "none-yet",
  );
</script>

<Page title={t("puzzle.title")}>
  <section class="paper panel stack">
    <h2>{t(`puzzle.${headline}`)}</h2>
    <p>{t("puzzle.how")}</p>
    {#if waiting || learned}
      <p>
        <strong>{t("puzzle.standing", { waiting, learned })}</strong>
        {#if next_due}<br />{t("puzzle.next-due", { date: dateText(next_due) })}{/if}
      </p>
    {/if}
    <ReviewLatest deals={unreviewed} ondone={onreviewed} />
    <PlayNow primary={!unreviewed.length} />
  </section>
</Page>
