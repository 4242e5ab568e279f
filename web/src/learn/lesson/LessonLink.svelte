<!-- The way into the lesson for a newcomer, or into a preset's own. -->
<script lang="ts">
  import { addressOf } from "../../app/addresses";
  import { DEFAULT_RULES } from "../../app/settings.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../words/words.svelte";
  import { isNewcomer, progress } from "./progress.svelte";

  interface Props {
    /** It offers to carry on, if the lesson has been begun. */
    resumes?: boolean;
    preset?: string;
  }

  let { resumes = false, preset }: Props = $props();

  const door = $derived(preset ? "lesson.game-door" : "lesson.door");
  const href = $derived(preset || !isNewcomer() ? `/learn/${preset ?? DEFAULT_RULES}` : "/learn");
</script>

<a class="paper" href={addressOf(href)}>
  <span class="leaf"><Icon name="sprout" /></span>
  {#if resumes && progress.done.length}
    <strong>{t("lesson.door-resume")}</strong>
  {:else}
    <span>
      <strong>{t(door)}</strong>
      <span class="soft">{t(`${door}-line`)}</span>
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
