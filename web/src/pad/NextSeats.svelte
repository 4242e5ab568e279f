<!-- Who sits where in the next game. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Pad } from "../api/pads";
  import FormDialog from "../ui/FormDialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import { filledIn, usualName } from "./names";
  import { sideNames } from "./sides";

  interface Props {
    pad: Pad;
    start: (names: string[]) => Promise<unknown>;
    onclose: () => void;
  }

  let { pad, start, onclose }: Props = $props();

  let seats = $state(untrack(() => pad.names.map((name) => ({ name }))));
  let list: HTMLElement;

  const sizes = $derived(pad.rules.offered_players);
  // A club's people come and go on the club's own page.
  const sameNames = $derived(!!pad.clubs?.length);
  const names = $derived(
    filledIn(
      seats.map(({ name }) => name),
      seats.length,
    ),
  );

  /** The first seat's neighbour above is the last, as at a round table. */
  function moveUp(seat: number) {
    const above = (seat + seats.length - 1) % seats.length;
    [seats[above], seats[seat]] = [seats[seat], seats[above]];
  }

  function shuffle() {
    for (let seat = seats.length - 1; seat > 0; seat--) {
      const other = Math.floor(Math.random() * (seat + 1));
      [seats[other], seats[seat]] = [seats[seat], seats[other]];
    }
  }

  async function add() {
    seats.push({ name: "" });
    await tick();
    list.querySelector<HTMLElement>("li:last-child input")?.focus();
  }
</script>

<FormDialog
  title={t("evening.seats")}
  label={t("evening.start")}
  save={() => start(names)}
  {onclose}
>
  <div class="stack tight">
    <p class="label">{t("pad.names")}</p>
    <ol class="stack tight" bind:this={list}>
      {#each seats as each, seat (each)}
        <li>
          <input
            class="input"
            aria-label={usualName(seat)}
            placeholder={usualName(seat)}
            maxlength="40"
            autocomplete="off"
            autocapitalize="words"
            readonly={sameNames}
            bind:value={each.name}
          />
          <button
            type="button"
            aria-label={t("evening.move-up", { name: names[seat] })}
            onclick={() => moveUp(seat)}
          >
            <Icon name="up" />
          </button>
          {#if !sameNames}
            <button
              type="button"
              aria-label={t("evening.leaves", { name: names[seat] })}
              disabled={seats.length <= Math.min(...sizes)}
              onclick={() => seats.splice(seat, 1)}
            >
              <Icon name="close" />
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    {#if pad.rules.options.teams && sizes.includes(seats.length)}
      {const sides = $derived(sideNames({ names, rules: pad.rules }))}
      <p class="soft">{t("pad.sides", { sides: sides.join(t("pad.versus")) })}</p>
    {/if}
    <div class="row">
      <button type="button" class="button small" onclick={shuffle}>{t("evening.shuffle")}</button>
      {#if !sameNames && seats.length < Math.max(...sizes)}
        <button type="button" class="button small" onclick={add}>{t("evening.joins")}</button>
      {/if}
    </div>
  </div>
</FormDialog>

<style>
  li {
    display: flex;
    gap: 4px;
  }

  input,
  .button {
    flex: 1;
  }

  input {
    width: 0;
  }

  li button {
    display: grid;
    place-items: center;
    width: 44px;
    border-radius: 8px;
    background: var(--paper-deep);
  }
</style>
