<!-- The top of a sheet as it stands in the file, with each column's role, which a tap changes. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import Switch from "../ui/Switch.svelte";
  import { t } from "../words/words.svelte";
  import type { Importing, Role } from "./importing.svelte";

  const ROLES: Role[] = ["player", "name", "points", "game", "deal", "date", "other"];
  const ROWS_AT_FIRST = 5;

  interface Props {
    table: Schemas["SheetTableView"];
    importing: Importing;
  }

  let { table, importing }: Props = $props();

  let unfolded = $state(false);
  const rows = $derived(table.rows.slice(1, unfolded ? undefined : 1 + ROWS_AT_FIRST));
  const hidden = $derived(table.rows.length - 1 - rows.length);
  const title = $derived(t("sheet.table-of", { number: table.number, count: table.count }));

  function bringIntoFrame(element: HTMLElement) {
    const frame = element.closest(".frame");
    const past =
      element.getBoundingClientRect().right - (frame?.getBoundingClientRect().right ?? 0);
    if (past > 0) frame?.scrollBy(past + 4, 0);
  }
</script>

<section class="paper panel stack tight" aria-label={t("sheet.columns")}>
  {#if table.count > 1}
    <div class="turning">
      {#each [-1, 1] as step (step)}
        {const number = $derived(((table.number - 1 + step + table.count) % table.count) + 1)}
        <button
          class="button"
          aria-label={t(step < 0 ? "sheet.previous-table" : "sheet.next-table")}
          onclick={() => importing.show(number)}
        >
          {step < 0 ? "‹" : "›"}
        </button>
        {#if step < 0}<b class="clipped">{title} {table.worksheet}</b>{/if}
      {/each}
    </div>
  {/if}
  <p class="soft">{t("sheet.tap-a-role")}</p>
  <div class={["frame", { skipped: table.skipped }]}>
    <table>
      <thead>
        <tr>
          <td></td>
          {#each table.columns as { letter, heading, role } (letter)}
            <td>
              {const asked = $derived(importing.asksAbout(letter))}
              <span class={["role", role, { asked }]} {@attach asked && bringIntoFrame}>
                <span aria-hidden="true"><small>{letter} ▾</small>{t(`sheet.role-${role}`)}</span>
                <select
                  aria-label={t("sheet.role-of", { column: letter, heading })}
                  bind:value={() => role, (chosen) => importing.setRole(letter, chosen)}
                >
                  {#each ROLES as each (each)}
                    <option value={each}>{t(`sheet.role-${each}-in-full`)}</option>
                  {/each}
                </select>
              </span>
            </td>
          {/each}
        </tr>
        <tr>
          <td class="place">{table.rows[0]}</td>
          {#each table.columns as { letter, heading, role } (letter)}
            <td class={role}><b class="clipped">{heading}</b></td>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, place (row)}
          <tr>
            <td class="place">{row}</td>
            {#each table.columns as { letter, cells, role } (letter)}
              <td class={role}><span class="clipped">{cells[place]}</span></td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if hidden}
    <button class="button small" onclick={() => (unfolded = true)}>{t("sheet.more-rows")}</button>
  {:else if table.more_rows}
    <p class="soft">{t("sheet.rows-below", { count: table.more_rows })}</p>
  {/if}
  {#if table.count > 1}
    {#if table.skipped && !importing.skips(table.number)}
      <p class="soft">{t("sheet.table-aside")}</p>
    {:else}
      <Switch
        label={t("sheet.skip-table")}
        bind:checked={() => table.skipped, (skips) => importing.skip(table.number, skips)}
      />
    {/if}
  {/if}
</section>

<style>
  .turning {
    display: grid;
    grid-template-columns: 48px minmax(0, 1fr) 48px;
    align-items: center;
    gap: 8px;
    text-align: center;
  }

  .frame {
    overflow-x: auto;
  }

  table {
    min-width: 100%;
    border-collapse: collapse;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  td {
    padding: 3px 2px;
    border-bottom: 1px solid var(--line);
  }

  td .clipped {
    display: block;
    max-width: 5em;
    margin-inline: auto;
  }

  .place {
    width: 1%;
    color: var(--text-soft);
    font-size: 0.6875rem;
    white-space: nowrap;
  }

  td:is(.player, .name, .points) {
    background: #fff;
  }

  td.other,
  .skipped td {
    color: var(--text-soft);
  }

  .skipped tbody {
    text-decoration: line-through;
  }

  .role {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 2px 4px;
    border: 1.5px solid var(--text-soft);
    border-radius: 8px;
    font-size: 0.6875rem;
    font-weight: 600;
    line-height: 1.3;
    white-space: nowrap;
  }

  small {
    display: block;
    font-size: inherit;
    font-weight: 400;
  }

  .role:is(.player, .name, .points) {
    border-color: var(--indigo);
    background: var(--indigo);
    color: var(--paper);
  }

  .role.other {
    border-style: dashed;
    color: var(--text-soft);
  }

  .role.asked {
    border: 3px solid var(--vermilion);
  }

  .role:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  select {
    position: absolute;
    inset: -1.5px;
    width: calc(100% + 3px);
    height: calc(100% + 3px);
    background: var(--paper);
    color: var(--ink);
    /* Below 16px, iOS zooms in on focus. */
    font-size: 1rem;
    opacity: 0;
    cursor: pointer;
  }
</style>
