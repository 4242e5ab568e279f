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
    /** The kind that was asked for, if any. */
    theme: string;
    /** It follows a puzzle or a search for more, so it is news that there is none. */
    justAsked: boolean;
    onreviewed: () => void;
  }

  let { puzzles, theme, justAsked, onreviewed }: Props = $props();

  const { waiting, learned, next_due, unreviewed } = $derived(puzzles);
  const headline = $derived(
    theme
      ? "none-of-kind"
      : waiting || learned
        ? "all-done"
        : justAsked
          ? "none-found"
          : "none-yet",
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
    {#if theme}<a class="button" href={addressOf("/puzzles")}>{t("puzzle.every-kind")}</a>{/if}
    <ReviewLatest deals={unreviewed} ondone={onreviewed} />
    <PlayNow primary={!unreviewed.length} />
  </section>
</Page>
