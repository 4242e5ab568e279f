<!-- The sheet itself: a row for each deal, with the totals so far in small print. -->
<script lang="ts">
  import type { Pad, PadRow } from "../api/pads";
  import Icon from "../ui/Icon.svelte";
  import { placeText, pointsText } from "../words/terms";
  import { say, t } from "../words/words.svelte";
  import type { Line } from "./lines";
  import MoonMark from "./MoonMark.svelte";
  import { WAITING } from "./waiting-words";
  import Name from "./Name.svelte";
  import { ofSides, sideNames } from "./sides";

  interface Props {
    sheet: Pick<Pad, "rules" | "names" | "totals" | "ranks"> & {
      uncounted?: number;
      rows: PadRow[];
    };
    lines: Line[];
    /** What to show for a line that has not been scored yet. */
    unscored?: (line: Line) => number[];
    onchoose?: (line: Line) => void;
  }

  let { sheet, lines, unscored, onchoose }: Props = $props();

  const names = $derived(sideNames(sheet));
  const uncounted = $derived(sheet.uncounted ? sheet.rows.slice(-sheet.uncounted) : []);
  const shown = (points: number) => pointsText(sheet.rules, points);

  function notesOn({ flags, question }: PadRow): string[] {
    return [...flags.map((flag) => say(flag.message)), ...(question ? [say(question.text)] : [])];
  }
</script>

<table class={["scores", { crowded: names.length > 4, seven: names.length > 6 }]}>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t("table.deal-column")}</span></th>
      {#each names as name, seat (seat)}<th scope="col"><Name {name} /></th>{/each}
    </tr>
  </thead>
  {#each lines as line, index (line.id)}
    {const { row, entry } = $derived(line)}
    {const shooter = $derived(row ? row.shooter : entry.kind === "moon" ? entry.shooter : null)}
    {const notes = $derived(row ? notesOn(row) : [t(WAITING.row)])}
    {const known = $derived(!!row || shooter === null)}
    <tbody class={{ waiting: !row, flagged: row && notes.length, open: onchoose }}>
      <tr>
        <th scope="row" class="number">
          {#if onchoose}
            <button
              aria-label={t("pad.correct", { deal: index + 1 })}
              onclick={() => onchoose(line)}
            >
              {index + 1}<Icon name="pencil" />
            </button>
          {:else}
            {index + 1}
          {/if}
        </th>
        {#each ofSides(sheet, row?.points ?? unscored?.(line) ?? []) as points, seat (seat)}
          <td
            class={["number", { clear: row?.clear?.includes(seat) }]}
            onclick={() => onchoose?.(line)}
          >
            {#if row?.clear?.includes(seat)}<span class="unseen">{t("pad.clear")}</span>{/if}
            {#if shooter !== null && seat === shooter % names.length}<MoonMark
                label={t(row?.sun ? "table.sun" : "table.moon")}
                sun={row?.sun}
              />{/if}{known ? shown(points) : ""}
            {#if row && !uncounted.includes(row)}
              <small>
                <span class="unseen">{t("table.total")}</span>
                {#if row.reprieved.includes(seat)}
                  <span role="img" aria-label={t("table.reprieved")}>↩</span>
                {/if}{shown(row.totals[seat])}
              </small>
            {/if}
          </td>
        {/each}
      </tr>
      {#if row?.carry}
        <tr>
          <td class="carry" colspan={names.length + 1}>{t("pad.carry", { carry: row.carry })}</td>
        </tr>
      {/if}
      {#each notes as note (note)}
        <tr><td class="note" colspan={names.length + 1}>{note}</td></tr>
      {/each}
    </tbody>
  {/each}
  <tfoot class="number">
    <tr>
      <th scope="row">{t("table.total")}</th>
      {#each ofSides(sheet, sheet.totals) as total, seat (seat)}<td>
          <b>{shown(total)}</b>
        </td>{/each}
    </tr>
    <tr>
      <th scope="row">{t("table.place")}</th>
      {#each ofSides(sheet, sheet.ranks) as rank, seat (seat)}<td>{placeText(rank)}</td>{/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    table-layout: fixed;
  }

  .crowded {
    font-size: 0.875rem;
  }

  .crowded thead th {
    font-size: 0.75rem;
  }

  .crowded :is(th, td):not(:first-child) {
    padding-left: 0;
  }

  .seven :is(th, td):not(:first-child) {
    padding-right: 2px;
  }

  thead th:first-child {
    width: 2.75rem;
  }

  th[scope="row"] {
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 500;
  }

  tbody {
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
    line-height: 1.2;
  }

  table tbody :is(th, td) {
    position: relative;
    padding-block: 4px;
    border: 0;
  }

  .open td {
    cursor: pointer;
  }

  button {
    --icon: 13px;
    display: flex;
    align-items: center;
    gap: 3px;
    min-width: 44px;
    min-height: 44px;
    margin: -4px;
    padding: 4px;
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.75rem;
  }

  .clear {
    color: #17663a;
    font-weight: 700;
  }

  .clear small {
    font-weight: 400;
  }

  table tbody tr td.carry {
    padding-top: 0;
    color: #17663a;
    font-size: 0.75rem;
    text-align: right;
  }

  .flagged {
    background: #fbe4df;
  }

  .waiting {
    background: #f8e9c2;
    font-style: italic;
  }

  table tbody .note {
    padding-top: 0;
    font-size: 0.75rem;
    font-style: normal;
    line-height: 1.35;
  }

  .flagged .note {
    color: #7d1c17;
  }

  tfoot {
    background: var(--paper-deep);
  }

  @media print {
    button :global(svg) {
      display: none;
    }

    button {
      min-height: 0;
    }

    tfoot {
      display: table-row-group;
    }
  }
</style>
