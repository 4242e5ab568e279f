<script lang="ts">
  import { createTable } from "../api/tables";
  import type { RulesInfo } from "../api/types";
  import { goAfter } from "../app/router.svelte";
  import { draftLoader, rememberRules } from "../rules/open-draft";
  import PlayersChoice from "../rules/PlayersChoice.svelte";
  import RulesChooser from "../rules/RulesChooser.svelte";
  import StartBar from "../rules/StartBar.svelte";
  import { hasTeams } from "../table/sides";
  import Choice from "../ui/Choice.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import Switch from "../ui/Switch.svelte";
  import { t } from "../words/words.svelte";
  import { ownProfile } from "./profile";
  import Profile from "./Profile.svelte";

  let { arg }: { arg: string } = $props();

  const load = draftLoader("friends", () => arg);
  let turnSeconds = $state<number | null>(null);
  let hints = $state(false);

  const open = (rules: RulesInfo) => goAfter(() => create(rules), { replace: true });

  async function create(rules: RulesInfo) {
    const seats = ["me", ...Array(rules.options.players - 1).fill("open")];
    const table = await createTable({
      code: rules.code,
      seats,
      ...ownProfile(),
      hints,
      turn_seconds: turnSeconds,
      // Otherwise the last friend to come would start the deal before partners are chosen.
      host_starts: hasTeams(rules),
    });
    // Until other rules are chosen or linked, friends play those of the first screen.
    if (arg) rememberRules("friends", rules.code);
    return `/t/${table.id}`;
  }
</script>

<Page title={t("home.friends")}>
  <Loaded {load}>
    {#snippet children(draft)}
      <div class="paper panel stack">
        <Profile />
        <div class="stack tight">
          <PlayersChoice {draft} forGroup />
          <p class="soft">{t("friends.bots-fill")}</p>
        </div>
        <div class="stack tight">
          <Choice
            label={t("friends.timer")}
            values={[null, 15, 30, 60]}
            name={(seconds) => (seconds ? t("friends.seconds", { seconds }) : t("chooser.none"))}
            bind:value={turnSeconds}
          />
          {#if turnSeconds}<p class="soft">{t("friends.timer-line")}</p>{/if}
        </div>
        <Switch
          label={t("review.hints-switch")}
          line={t("review.hints-switch-line")}
          bind:checked={hints}
        />
        <details>
          <summary>{t("chooser.change")}</summary>
          <div class="stack"><RulesChooser {draft} fixedPlayers /></div>
        </details>
      </div>
      <StartBar {draft} label={t("friends.open")} start={open} sharesRules={false} />
    {/snippet}
  </Loaded>
</Page>
