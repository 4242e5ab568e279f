<script lang="ts">
  import type { Pad } from "../../api/pads";
  import { pointsText } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import { withoutShares } from "../lines";
  import Name from "../Name.svelte";
  import { sideNames } from "../sides";
  import type { Typed } from "./typed";

  let { pad, fields = $bindable(), typed }: { pad: Pad; fields: string[]; typed: Typed } = $props();

  const id = $props.id();
  const started = $derived(fields.some(Boolean));
  const taken = $derived(withoutShares(pad, typed.points.map(Number)));
  const sum = $derived(taken.reduce((all, points) => all + points, 0));
  const { clear_bonus, teams } = $derived(pad.rules.options);

  // A phone's number pad may have no minus key.
  function flip(seat: number) {
    fields[seat] = fields[seat].startsWith("-")
      ? fields[seat].slice(1)
      : `-${fields[seat].replace("+", "")}`;
  }
</script>

<div class="ask">
  <p>{t(clear_bonus ? "pad.type-clear" : teams ? "pad.type-side-points" : "pad.type-points")}</p>
  <div class={["fields", { seven: fields.length > 6 }]}>
    {#each sideNames(pad) as name, seat (seat)}
      {const points = $derived(typed.points[seat])}
      <div>
        <label for="{id}-{seat}"><Name {name} /></label>
        <input
          id="{id}-{seat}"
          class="input number"
          inputmode="numeric"
          autocomplete="off"
          maxlength="6"
          placeholder={started ? String(typed.blank) : ""}
          aria-invalid={points === null}
          bind:value={fields[seat]}
          onfocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          tabindex="-1"
          data-once
          aria-label={t("pad.flip", { name })}
          onclick={() => flip(seat)}
        >
          +/−
        </button>
        {#if pad.rules.options.show_minus}
          <b class="number">{started && points !== null ? pointsText(pad.rules, points) : ""}</b>
        {/if}
      </div>
    {/each}
  </div>
  <span class="soft" aria-live="polite">
    {#if typed.points.includes(null)}
      {t("pad.whole-numbers")}
    {:else if !pad.final}
      {t(sum === pad.form.sum ? "pad.sum-right" : "pad.sum-so-far", { sum, due: pad.form.sum })}
    {/if}
  </span>
</div>

<style>
  .fields {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
    text-align: center;
  }

  .seven {
    gap: 2px;
  }

  .fields div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 1fr;
    align-items: center;
    gap: 2px;
  }

  label,
  button {
    font-size: 0.75rem;
  }

  input {
    padding: 4px 0;
    font-size: 1.25rem;
    text-align: center;
    outline-offset: -2px;
  }

  [aria-invalid="true"] {
    border-color: var(--vermilion);
  }

  button {
    min-height: 44px;
    border-radius: 8px;
    background: var(--paper-deep);
  }

  b {
    min-height: 1.55em;
  }
</style>
