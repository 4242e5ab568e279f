<!-- One's own portrait and name. Pressing the portrait opens the others to choose from. -->
<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import Portrait from "../cards/Portrait.svelte";
  import { PORTRAITS } from "../table/portraits";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import NameField from "./NameField.svelte";
  import { ownPortrait } from "./profile";

  let choosing = $state(false);
  const group = $props.id();
</script>

<div class="profile">
  <button
    type="button"
    aria-label={t("friends.choose-portrait")}
    aria-expanded={choosing}
    onclick={() => (choosing = !choosing)}
  >
    <Portrait index={ownPortrait() ?? 0} />
    <span><Icon name="pencil" /></span>
  </button>
  <NameField placeholder={t("common.you")} />
  {#if choosing}
    <div class="portraits" role="radiogroup" aria-label={t("friends.choose-portrait")}>
      {#each PORTRAITS as portrait (portrait)}
        <label>
          <Portrait index={portrait} />
          <input
            type="radio"
            name={group}
            value={portrait}
            aria-label={t("friends.portrait", { number: portrait + 1 })}
            bind:group={settings.portrait}
          />
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  .profile {
    display: grid;
    grid-template-columns: 60px minmax(0, 1fr);
    align-items: end;
    gap: 12px;
  }

  button,
  label {
    position: relative;
    border-radius: 50%;
  }

  button span {
    --icon: 14px;
    position: absolute;
    right: -3px;
    bottom: -1px;
    display: grid;
    padding: 3px;
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--indigo);
    color: var(--paper);
  }

  .portraits {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(6, minmax(0, 60px));
    justify-content: space-between;
    gap: 8px 6px;
  }

  input {
    position: absolute;
    inset: -3px;
    width: calc(100% + 6px);
    height: calc(100% + 6px);
    border-radius: 50%;
    appearance: none;
    background: none;
    cursor: pointer;
  }

  input:checked {
    border: 3px solid var(--indigo);
    box-shadow: inset 0 0 0 2px var(--paper);
  }
</style>
