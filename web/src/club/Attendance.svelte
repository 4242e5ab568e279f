<!-- Ticking who came, and drawing their tables. Those who came last time are ticked already. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { getLayouts } from "../api/clubs";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Choice from "../ui/Choice.svelte";
  import { isoDate } from "../words/terms";
  import { t } from "../words/words.svelte";
  import AddNames from "./AddNames.svelte";
  import type { OpenClub } from "./open-club.svelte";
  import { inNameOrder } from "./terms";

  interface Props {
    club: OpenClub;
    /** The new tables take the place of the last round's. */
    redraw: boolean;
    oncancel?: () => void;
    ondrawn: () => void;
  }

  let { club, redraw, oncancel, ondrawn }: Props = $props();

  const attempt = new Attempt();
  const people = $derived(inNameOrder(club.view.people.filter((person) => !person.retired)));
  const everyone = $derived(people.map(({ id }) => id));
  let ticked = $state(untrack(() => [...(club.view.evening?.present ?? everyone)]));
  const present = $derived(everyone.filter((id) => ticked.includes(id)));
  const all = $derived(present.length === people.length);

  const offered = untrack(() => club).live(
    () => present.length,
    async (count) => ({ count, layouts: await getLayouts(club.view.id, count) }),
  );
  // Fewer tables that leave more people out are not worth a place on the screen.
  const layouts = $derived(
    offered.value?.layouts.filter((each, _, [best]) => seats(each) >= seats(best)).slice(0, 3) ??
      [],
  );
  let wanted = $state<{ count: number; tables: number }>();
  const tables = $derived(wanted?.count === present.length ? wanted.tables : undefined);
  const resting = $derived(
    offered.value && layouts.length && offered.value.count - seats(layouts[0]),
  );

  let newNames: AddNames;
  /** A refusal is about the people who were ticked then. */
  let tried = $state(0);

  function seats(layout: number[]): number {
    return layout.reduce((sum, size) => sum + size, 0);
  }

  function layoutName(count: number): string {
    const sizes = layouts.find((layout) => layout.length === count) ?? [];
    return count > 4 ? t("club.table-count", { count }) : sizes.join(" + ");
  }

  async function draw() {
    // A name that was typed, but not yet added, is meant to play.
    await newNames.add().finally(() => (tried = present.length));
    const after = club.view.evening?.draw ?? null;
    await club.edit({ type: "draw", people: present, date: isoDate(), after, tables, redraw });
    ondrawn();
    scrollTo(0, 0);
  }
</script>

<section class="paper panel stack tight">
  <div class="head">
    <h2 id="who-came">{t("club.who-came")}</h2>
    {#if people.length}
      <button class="button small" data-once onclick={() => (ticked = all ? [] : [...everyone])}>
        {t(all ? "club.tick-none" : "club.tick-all")}
      </button>
    {/if}
  </div>
  <div class="people" role="group" aria-labelledby="who-came">
    {#each people as { id, name } (id)}
      <label><input type="checkbox" value={id} bind:group={ticked} /><span>{name}</span></label>
    {/each}
  </div>
  {#if layouts.length > 1}
    <Choice
      label={t("club.table-sizes")}
      values={layouts.map((layout) => layout.length)}
      name={layoutName}
      bind:value={
        () => tables ?? layouts[0].length,
        (count) => (wanted = { count: present.length, tables: count })
      }
    />
  {/if}
  {#if resting}<p class="soft">{t("club.will-rest", { count: resting })}</p>{/if}
  <details open={untrack(() => !people.length)}>
    <summary>{t("club.someone-new")}</summary>
    <AddNames bind:this={newNames} {club} onadded={(ids) => ticked.push(...ids)} />
  </details>
  {#if people.length}<div class="foot stack tight">
      <Alert message={tried === present.length ? attempt.error : ""} />
      <div class="row">
        {#if oncancel}<button class="button" onclick={oncancel}>{t("app.cancel")}</button>{/if}
        <button class="button primary" data-once onclick={() => attempt.run(draw)}>
          {t("club.draw", { count: present.length })}
        </button>
      </div>
    </div>{/if}
</section>

<style>
  section {
    padding-bottom: 6px;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .people {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9rem), 1fr));
    gap: 6px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    padding: 4px 4px 4px 8px;
    border: 2px solid transparent;
    border-radius: 8px;
    background: var(--paper-deep);
    line-height: 1.2;
    word-break: normal;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--indigo);
    background: #fff;
  }

  input {
    flex: none;
    width: 22px;
    height: 22px;
    accent-color: var(--indigo);
  }

  .foot {
    z-index: 2;
  }

  /* Keyboard focus must not come to rest beneath the button, nor a toast on top of it. */
  :global(html):has(.people) {
    --toast-bottom: 80px;
    scroll-padding-bottom: 80px;
  }

  .primary {
    flex: 1;
    min-height: 52px;
    font-size: 1.0625rem;
  }
</style>
