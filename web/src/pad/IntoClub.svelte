<!-- Adds all the games of a sheet to a club, new or old, and goes to its standings. -->
<script lang="ts">
  import { createClub, listClubs } from "../api/clubs";
  import { importSeason } from "../api/pads";
  import { randomId } from "../api/transport";
  import type { Schemas } from "../api/types";
  import { goAfter } from "../app/router.svelte";
  import { announce } from "../club/between-pages.svelte";
  import { importText } from "../club/terms";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { withoutBreaks } from "../words/phrases";
  import { t } from "../words/words.svelte";
  import type { Importing } from "./importing.svelte";

  interface Props {
    importing: Importing;
    /** Waits for the rules being chosen, and says whether they can be used. */
    settled: () => Promise<boolean>;
  }

  let { importing, settled }: Props = $props();

  const attempt = new Attempt();
  // Pressing again after a failure must not make a second club.
  const requestId = randomId();

  let clubs = $state.raw<Schemas["ClubSummary"][]>([]);
  let chosen = $state("");
  let name = $state("");

  void listClubs().then(
    (list) => {
      clubs = list.clubs;
      chosen = (clubs.find(({ id }) => `#${id}` === location.hash) ?? clubs.at(0))?.id ?? "";
    },
    // Without the list, the games can still go into a new club.
    () => (clubs = []),
  );

  async function add() {
    if (!(await settled())) return;
    await goAfter(
      async () => {
        const club = { id: requestId, name: name.trim() || withoutBreaks(t("sheet.club-named")) };
        const id = chosen || (await createClub({ ...club, code: importing.sheet?.rules.code })).id;
        const report = await importSeason(id, importing.file, importing.settings);
        announce(importText(report, !chosen), report.added ? "import" : "");
        return `/club/${id}/standings/${report.season}`;
      },
      { replace: true },
    );
  }
</script>

<form
  class="stack tight"
  onsubmit={(event) => {
    event.preventDefault();
    void attempt.run(add);
  }}
>
  <p class="soft">{t("sheet.club-line")}</p>
  {#if clubs.length}
    <label class="field">
      <span class="label">{t("sheet.which-club")}</span>
      <select class="input" bind:value={chosen}>
        {#each clubs as club (club.id)}<option value={club.id}>{club.name}</option>{/each}
        <option value="">{t("sheet.new-club")}</option>
      </select>
    </label>
  {/if}
  {#if !chosen}
    <label class="field">
      <span class="label">{t("sheet.club-name")}</span>
      <input class="input" maxlength="40" placeholder={t("sheet.club-named")} bind:value={name} />
    </label>
  {/if}
  <Alert message={attempt.error} />
  <button class="button primary" aria-busy={attempt.busy}>
    {t("sheet.add-games", { count: importing.games.length })}
  </button>
</form>
