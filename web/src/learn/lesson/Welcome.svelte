<!-- The way into the lesson for a newcomer, right under the button that deals. -->
<script lang="ts" module>
  import { settings } from "../../app/settings.svelte";
  import { progress } from "./progress.svelte";

  /** Someone who has yet to learn the whole game, by the lesson or by playing one through. */
  export function isNewcomer(): boolean {
    if (progress.done.includes("black-lady")) return false;
    return progress.done.length > 0 || !settings.hasFinishedGame;
  }
</script>

<script lang="ts">
  import { addressOf } from "../../app/addresses";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../words/words.svelte";
</script>

<a class="paper" href={addressOf("/learn")}>
  <span class="leaf"><Icon name="sprout" /></span>
  {#if progress.done.length}
    <strong>{t("lesson.door-resume")}</strong>
  {:else}
    <span>
      <strong>{t("lesson.door")}</strong>
      <span class="soft">{t("lesson.door-line")}</span>
    </span>
  {/if}
</a>

<style>
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    min-height: 56px;
    padding: 6px 10px;
    border: 2px solid var(--ochre);
    border-radius: var(--radius);
    line-height: 1.3;
    text-decoration: none;
  }

  a:focus-visible {
    outline-color: var(--gold);
  }

  a:hover {
    background: var(--paper-deep);
  }

  strong {
    display: block;
    font-size: 1.0625rem;
  }

  .soft {
    font-size: 0.8125rem;
  }

  .leaf {
    --icon: 32px;
    display: grid;
    color: var(--green);
  }
</style>
