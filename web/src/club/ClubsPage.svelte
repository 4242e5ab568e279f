<!-- Choosing a club or starting one. Its address may name a pad that is to be added to it. -->
<script lang="ts">
  import { createClub, listClubs } from "../api/clubs";
  import { getPad } from "../api/pads";
  import { getRules } from "../api/rules";
  import { randomId } from "../api/transport";
  import type { RulesInfo } from "../api/types";
  import { goAfter } from "../app/router.svelte";
  import { RulesDraft } from "../rules/draft.svelte";
  import { lastRules } from "../rules/open-draft";
  import StartBar from "../rules/StartBar.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import { withoutBreaks } from "../words/phrases";
  import { t } from "../words/words.svelte";
  import { announce } from "./between-pages.svelte";
  import ClubRules from "./ClubRules.svelte";
  import Clubs from "./Clubs.svelte";
  import NamesField from "./NamesField.svelte";
  import { knownText, namesIn } from "./terms";

  let { arg: pad }: { arg: string } = $props();

  const id = randomId();
  let name = $state("");
  let names = $state("");
  /** Someone who has a club has most likely come to choose it. */
  let creating = $state(false);

  async function load() {
    creating = !(await listClubs()).clubs.length;
    const first = pad ? await getPad(pad) : undefined;
    names ||= first?.names.join("\n") ?? "";
    return new RulesDraft(await getRules(first?.rules.code ?? lastRules("pad")));
  }

  async function create({ code }: RulesInfo) {
    const people = namesIn(names);
    const called = name.trim() || withoutBreaks(t("club.usual-name"));
    const club = await createClub({ id, name: called, code, people });
    announce(knownText(people, club.people));
    return pad ? `/club/${club.id}/add/${pad}` : `/club/${club.id}`;
  }
</script>

<Page title={t(pad ? "evening.add-to-club" : "club.title")}>
  <Clubs {pad} whole />
  <Loaded {load}>
    {#snippet children(draft)}
      {#if !creating}<button class="button" onclick={() => (creating = true)}>
          {t("club.new")}
        </button>{:else}
        <div class="paper panel stack">
          <div>
            <h2>{t("club.new")}</h2>
            <p class="soft">{t("club.new-line")}</p>
          </div>
          <label class="field">
            <span class="label">{t("club.club-name")}</span>
            <input
              class="input"
              maxlength="40"
              autocomplete="off"
              placeholder={t("club.usual-name")}
              bind:value={name}
            />
          </label>
          <NamesField label={t("club.members")} bind:text={names} />
          <details>
            <summary>{t("chooser.change")}</summary>
            <ClubRules {draft} />
          </details>
        </div>
        <StartBar
          {draft}
          label={t("club.create")}
          sharesRules={false}
          start={(rules) => goAfter(() => create(rules), { replace: true })}
        />{/if}
    {/snippet}
  </Loaded>
</Page>
