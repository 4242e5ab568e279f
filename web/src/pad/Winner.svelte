<script lang="ts">
  import { playAgain } from "../api/pads";
  import { addressOf } from "../app/addresses";
  import { goAfter } from "../app/router.svelte";
  import { backTo } from "../club/between-pages.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Headline from "../ui/Headline.svelte";
  import { placeText, pointsText } from "../words/terms";
  import { t } from "../words/words.svelte";
  import type { Keeping } from "./keeping.svelte";
  import { winText } from "./names";
  import NextSeats from "./NextSeats.svelte";
  import { sideNames } from "./sides";

  let { keeping }: { keeping: Keeping } = $props();

  const attempt = new Attempt();
  const pad = $derived(keeping.pad);
  const counted = $derived(pad.rows.length - (pad.uncounted ?? 0));
  const names = $derived(sideNames(pad));
  const order = $derived([...names.keys()].sort((a, b) => pad.ranks[a] - pad.ranks[b]));

  const club = $derived(pad.clubs?.at(0));
  let reseating = $state(false);

  async function again(seated?: string[]) {
    await goAfter(async () => `/p/${pad.next_pad ?? (await playAgain(pad.id, seated)).id}`);
  }
</script>

<section class="paper panel stack tight">
  <Headline emblem="crown">
    <h2>{winText(pad, pad.winners)}</h2>
  </Headline>
  <ol class="places">
    {#each order as seat (seat)}
      <li class={{ won: pad.ranks[seat] === 1 }}>
        <span class="number">{placeText(pad.ranks[seat])}</span>
        <span class="clipped">{names[seat]}</span>
        <b class="number">{pointsText(pad.rules, pad.totals[seat])}</b>
      </li>
    {/each}
  </ol>
  <p class="soft">
    {pad.final
      ? t("pad.only-final")
      : t(pad.ended_early ? "pad.ended-after" : "pad.over-after", { count: counted })} ·
    {t("common.fewest-wins")}
  </p>
  <Alert message={attempt.error} />
  <div class="row">
    {#if club}
      <a class="button primary" href={addressOf(backTo(club.id))}>{t("evening.to-club")}</a>
    {/if}
    {#if pad.may_write || pad.next_pad}
      <button class={["button", { primary: !club }]} onclick={() => attempt.run(again)}>
        {t(pad.next_pad ? "pad.go-to-next" : "pad.again")}
      </button>
    {/if}
    {#if pad.ended_early && pad.may_write && !pad.final}
      <button class="button" onclick={() => keeping.edit({ type: "resume" })}>
        {t("pad.resume")}
      </button>
    {/if}
    {#if pad.may_write && !pad.next_pad}
      <button class="button" onclick={() => (reseating = true)}>{t("evening.change-seats")}</button>
    {/if}
  </div>
</section>

{#if reseating}<NextSeats {pad} start={again} onclose={() => (reseating = false)} />{/if}

<style>
  section {
    border-top: 4px solid var(--ochre);
  }

  h2 {
    font-size: 1.5rem;
  }

  li {
    display: grid;
    grid-template-columns: 2.75rem 1fr auto;
    gap: 8px;
    padding: 7px 8px;
    border-bottom: 1px solid var(--line);
  }

  .won {
    background: #f8e9c2;
    font-size: 1.0625rem;
    font-weight: 700;
  }

  .button {
    flex: 1 1 auto;
  }

  .primary {
    flex-basis: 100%;
    min-height: 48px;
  }

  @media (max-height: 460px) {
    section {
      gap: 4px;
      padding: 6px 10px;
    }

    li {
      padding-block: 1px;
    }

    .primary {
      flex-basis: auto;
    }
  }
</style>
