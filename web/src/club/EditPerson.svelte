<script lang="ts">
  import type { Person } from "../api/clubs";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import FormDialog from "../ui/FormDialog.svelte";
  import { t } from "../words/words.svelte";
  import { announce } from "./between-pages.svelte";
  import NameDialog from "./NameDialog.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import { inNameOrder } from "./terms";

  let { club, person, onclose }: { club: OpenClub; person: Person; onclose: () => void } = $props();

  const attempt = new Attempt();
  const { id, name } = $derived(person);
  const others = $derived(inNameOrder(club.view.people.filter((other) => other.id !== id)));
  let step = $state<"rename" | "merge" | null>(null);
  let into = $state("");

  async function merge() {
    const done = t("club.merged", { name, other: club.nameOf(into) });
    await club.edit({ type: "merge", person: id, into });
    announce(done, "merge");
  }
</script>

{#snippet change(type: "retire" | "bring-back" | "remove-person" | "unmerge", who = { id, name })}
  <button
    class="button"
    onclick={() => attempt.run(() => club.edit({ type, person: who.id }).then(onclose))}
  >
    {t(`club.do-${type}`, { name: who.name })}
  </button>
{/snippet}

{#if step === "rename"}
  <NameDialog
    title={t("club.rename-person")}
    {name}
    save={(name) => club.edit({ type: "rename-person", person: id, name })}
    {onclose}
  />
{:else if step === "merge"}
  <FormDialog title={t("club.merge")} label={t("club.do-merge")} save={merge} {onclose}>
    <label class="field">
      <span class="label">{t("club.merge-into", { name })}</span>
      <select class="input" required bind:value={into}>
        <option value="" disabled>{t("club.choose-person")}</option>
        {#each others as other (other.id)}<option value={other.id}>{other.name}</option>{/each}
      </select>
    </label>
    <p class="soft">{t("club.merge-line", { name })}</p>
  </FormDialog>
{:else}
  <Dialog title={name} {onclose}>
    <div class="stack tight">
      <button class="button" onclick={() => (step = "rename")}>{t("club.rename-person")}</button>
      {#if others.length}
        <button class="button" onclick={() => (step = "merge")}>{t("club.merge")}</button>
      {/if}
      {#each person.merged as merged (merged.id)}{@render change("unmerge", merged)}{/each}
      {@render change(person.retired ? "bring-back" : "retire")}
      {#if !person.games}{@render change("remove-person")}{/if}
      <Alert message={attempt.error} />
    </div>
  </Dialog>
{/if}

<style>
  .button {
    overflow-wrap: anywhere;
  }
</style>
