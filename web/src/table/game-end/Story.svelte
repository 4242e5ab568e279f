<!-- How a game went: everyone's place deal by deal, then its turning point and its moons in words. -->
<script lang="ts">
  import type { Schemas, Table } from "../../api/types";
  import { listed, t } from "../../words/words.svelte";
  import { seatName } from "../names";
  import { contestants } from "../sides";
  import PlacesChart from "./PlacesChart.svelte";
  import { storyOf } from "./story";

  let { table, deals }: { table: Table; deals: Schemas["DealScore"][] } = $props();

  const LEAST_COMEBACK = 5;

  const story = $derived(storyOf(deals, table.rules.sides));
  const turn = $derived.by(() => {
    if (!story.turn) return "";
    const { side, at } = story.turn;
    const key = at === 0 ? "led-throughout" : at === deals.length - 1 ? "won-at-last" : "turned";
    const name = contestants(table, table.rules.sides[side]);
    return t(`story.${key}`, { name, number: deals[at].deal + 1 });
  });
  const lead = $derived.by(() => {
    const [changes, behind] = [story.leadChanges, story.turn?.behind ?? 0];
    const parts = [
      changes && t("story.lead-changes", { count: changes }),
      behind >= LEAST_COMEBACK && t("story.comeback", { count: behind }),
    ];
    return parts.filter(Boolean);
  });
  const moons = $derived(
    [false, true].flatMap((sun) => {
      const shot = story.moons.filter((moon) => moon.sun === sun);
      const shooters = [...new Set(shot.map(({ shooter }) => shooter))].map((seat) => {
        const own = shot.filter(({ shooter }) => shooter === seat);
        const numbers = listed(own.map(({ at }) => String(deals[at].deal + 1)));
        return t("story.shooter", { name: seatName(table, seat), numbers, count: own.length });
      });
      const text = t(sun ? "story.suns" : "story.moons", { shooters: listed(shooters) });
      return shot.length ? [{ sun, text }] : [];
    }),
  );
</script>

<div class="story">
  <PlacesChart {table} {story} first={deals[0].deal + 1} />
  <ul class="lines">
    {#if turn}<li class={{ turn: story.turn?.at }}>{turn}</li>{/if}
    {#if lead.length}<li>
        {#each lead as part (part)}<span>{part}</span>{/each}
      </li>{/if}
    {#each moons as { sun, text } (sun)}<li class={["moon", { sun }]}>{text}</li>{/each}
  </ul>
</div>

<style>
  .story {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0 12px;
    padding: 8px 0 12px;
    border-top: 1px solid var(--line);
  }

  .lines {
    display: grid;
    gap: 3px;
    font-size: 0.875rem;
    line-height: 1.45;
  }

  li {
    position: relative;
    padding-left: 20px;
  }

  span:not(:last-child, :lang(ja))::after {
    content: " ";
  }

  /* Each mark is the one that the chart has for the same thing. */
  li::before {
    content: "";
    position: absolute;
    top: 0.725em;
    left: 6px;
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: var(--text-soft);
    translate: -50% -50%;
  }

  .turn::before {
    width: 9px;
    height: 9px;
    border-radius: 0;
    background: var(--gold);
    rotate: 45deg;
  }

  .moon::before {
    width: 10px;
    height: 10px;
    background: var(--paper);
  }

  .sun::before {
    background: var(--vermilion);
  }
</style>
