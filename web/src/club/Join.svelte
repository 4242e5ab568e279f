<!-- Where an invitation to keep score lands. Its key is in the fragment, which no log records. -->
<script lang="ts">
  import { joinClub } from "../api/clubs";
  import { addressOf } from "../app/addresses";
  import { go, goAfter } from "../app/router.svelte";
  import { settings } from "../app/settings.svelte";
  import NameField from "../friends/NameField.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../words/words.svelte";
  import type { OpenClub } from "./open-club.svelte";

  let { club }: { club: OpenClub } = $props();

  const attempt = new Attempt();

  async function join() {
    await joinClub(club.view.id, location.hash.slice(1), settings.name);
    return club.path();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void attempt.run(() => goAfter(join, { replace: true }));
  }

  $effect(() => {
    if (club.view.may_write) go(club.path(), { replace: true });
  });
</script>

<Page title={t("club.invitation")}>
  <form class="paper panel stack" onsubmit={submit}>
    <h2>{club.view.name}</h2>
    <p>{t("club.join-line")}</p>
    <NameField />
    <Alert message={attempt.error} />
    <button class="button primary large">{t("club.join")}</button>
    <a class="button" href={addressOf(club.path("standings"))}>{t("club.just-watch")}</a>
  </form>
</Page>
