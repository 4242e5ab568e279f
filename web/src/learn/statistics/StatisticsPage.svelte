<script lang="ts">
  import { getRating, getStatistics } from "../../api/progress";
  import Alert from "../../ui/Alert.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import Page from "../../ui/Page.svelte";
  import { t } from "../../words/words.svelte";
  import PlayNow from "../PlayNow.svelte";
  import Rating from "./Rating.svelte";
  import Statistics from "./Statistics.svelte";

  const load = async () => ({ ...(await getStatistics()), rating: await getRating() });
</script>

<Page title={t("progress.title")}>
  <Loaded {load}>
    {#snippet children({ sets, rating, unreadable: { games, reviews } })}
      <Alert message={games ? t("progress.games-unreadable", { count: games }) : ""} />
      <Alert message={reviews ? t("progress.reviews-unreadable", { count: reviews }) : ""} />
      {#if sets.length}
        <Rating view={rating} />
        <Statistics {sets} />
      {:else if !games}
        <div class="paper panel stack">
          <p>{t("progress.empty")}</p>
          <PlayNow primary />
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Page>
