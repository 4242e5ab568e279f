<!-- Adding a pad that was kept outside the club, once its names are matched to people. -->
<script lang="ts">
  import { matchPad } from "../api/clubs";
  import { listPads } from "../api/pads";
  import { addressOf } from "../app/addresses";
  import { goAfter } from "../app/router.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import Switch from "../ui/Switch.svelte";
  import { isoDate } from "../words/terms";
  import { t } from "../words/words.svelte";
  import GameFields from "./GameFields.svelte";
  import type { OpenClub } from "./open-club.svelte";

  let { club, pad }: { club: OpenClub; pad: string } = $props();

  const attempt = new Attempt();
  let game = $state({ people: [] as (string | null)[], date: "", season: "" });

  let withEarlier = $state(true);

  async function load() {
    const [matches, { pads }] = await Promise.all([matchPad(club.view.id, pad), listPads()]);
    const updated = pads.find(({ id }) => id === pad)?.updated;
    const date = isoDate(updated ? new Date(updated * 1000) : new Date());
    game = { people: matches.people, date, season: club.view.season };
    return matches;
  }

  async function add(pads: string[]) {
    const earlier = withEarlier ? pads : [];
    await club.edit({ type: "add-pad", pad, earlier, ...game, date: game.date || undefined });
    return club.path("games", game.season);
  }
</script>

<Page
  title={t("club.add-pad")}
  line={club.view.name}
  back={{ label: t("evening.club"), href: club.path("games") }}
>
  <Loaded {load}>
    {#snippet children(matches)}
      <div class="paper panel stack">
        {#if matches.game}
          <p>{t("club.pad-is-here")}</p>
          <a class="button primary" href={addressOf(club.path("games"))}>{t("evening.to-club")}</a>
        {:else}
          <GameFields club={club.view} seats={matches.names} newcomers bind:game />
          {#if matches.earlier.length}
            <Switch
              label={t("club.with-earlier", { count: matches.earlier.length })}
              bind:checked={withEarlier}
            />
          {/if}
          <Alert message={attempt.error} />
          <button
            class="button primary large"
            onclick={() =>
              attempt.run(() => goAfter(() => add(matches.earlier), { replace: true }))}
          >
            {t("club.add-game")}
          </button>
        {/if}
      </div>
    {/snippet}
  </Loaded>
</Page>
