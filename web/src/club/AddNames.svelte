<script lang="ts">
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { t } from "../words/words.svelte";
  import NamesField from "./NamesField.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import { knownText, namesIn } from "./terms";

  let { club, onadded }: { club: OpenClub; onadded?: (people: string[]) => void } = $props();

  const attempt = new Attempt();
  let text = $state("");
  let outcome = $state<{ count: number; known: string }>();
  const names = $derived(namesIn(text));

  const shown = () => club.view.people.filter((person) => !person.retired);

  /** Adds whatever names have been typed. */
  export async function add(): Promise<void> {
    if (!names.length) return;
    const [before, typed] = [shown().map(({ id }) => id), names];
    await club.edit({ type: "add-people", names: typed });
    const added = shown().filter(({ id }) => !before.includes(id));
    [text, outcome] = ["", { count: added.length, known: knownText(typed, added) }];
    const meant = shown().filter(({ id, name }) => !before.includes(id) || typed.includes(name));
    onadded?.(meant.map(({ id }) => id));
  }
</script>

<div class="stack tight">
  <NamesField label={t("club.add-names")} bind:text />
  <Alert message={attempt.error} />
  <button class="button" disabled={!names.length} onclick={() => attempt.run(add)}>
    {t("club.add")}
  </button>
  <p class="soft" role="status">
    {#if outcome && !text}
      {#if outcome.count > 0}{t("club.added", { count: outcome.count })}{/if}
      {outcome.known}
    {/if}
  </p>
</div>
