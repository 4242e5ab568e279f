<!-- Stays at the foot of a page that chooses rules: what is chosen, and the button that starts. -->
<script lang="ts">
  import type { RulesInfo } from "../api/types";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Share from "../ui/Share.svelte";
  import Tool from "../ui/Tool.svelte";
  import { presetName } from "../words/terms";
  import { t } from "../words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";
  import Rulebook from "./Rulebook.svelte";
  import RulesName from "./RulesName.svelte";

  interface Props {
    draft: RulesDraft;
    label: string;
    start: (rules: RulesInfo) => Promise<unknown>;
    /** Off where a link to the rules would be taken for an invitation. */
    sharesRules?: boolean;
  }

  let { draft, label, start, sharesRules = true }: Props = $props();

  const attempt = new Attempt();
  let open = $state.raw<{ dialog: "book" | "link"; rules: RulesInfo }>();

  /** Act on the rules on the screen, or lead to the field that keeps them from being any. */
  function withRules(action: (rules: RulesInfo) => unknown) {
    return attempt.run(async () => {
      const rules = await draft.settled();
      if (rules) return action(rules);
      const [field] = draft.badFields.keys();
      for (const fold of document.querySelectorAll("details"))
        fold.open ||= fold.contains(field ?? null);
      field?.focus();
    });
  }
</script>

<div class="paper bar">
  <Alert message={draft.error || attempt.error} />
  {#if !draft.error}<p class="soft chosen"><RulesName rules={draft.rules} /></p>{/if}
  <div class="actions">
    <Tool
      icon="book"
      label={t("app.rules")}
      disabled={draft.refused}
      onclick={() => withRules((rules) => (open = { dialog: "book", rules }))}
    />
    {#if sharesRules}<Tool
        icon="link"
        label={t("chooser.share")}
        disabled={draft.refused}
        onclick={() => withRules((rules) => (open = { dialog: "link", rules }))}
      />{/if}
    <button class="button primary" disabled={draft.refused} onclick={() => withRules(start)}>
      {label}
    </button>
  </div>
</div>

{#if open?.dialog === "book"}
  <Dialog wide title={presetName(open.rules)} onclose={() => (open = undefined)}>
    <Rulebook code={open.rules.code} variants={false} />
  </Dialog>
{:else if open}
  <Dialog title={t("chooser.link")} onclose={() => (open = undefined)}>
    <div class="stack">
      <p>{t("chooser.link-line")}</p>
      <Share path="/r/{open.rules.code}" label={t("chooser.link")} />
    </div>
  </Dialog>
{/if}

<style>
  /* A dialog's padding would leave a strip beneath it, with the list showing through. */
  :global(dialog) .bar {
    bottom: -16px;
  }

  .bar {
    position: sticky;
    bottom: 4px;
    z-index: 2;
    display: grid;
    gap: 4px;
    padding: 8px 12px;
    border-top: 3px solid var(--ochre);
    border-radius: var(--radius);
    box-shadow: 0 -4px 16px #0a142240;
  }

  /* Keyboard focus must not come to rest beneath the bar. */
  :global(html):has(.bar) {
    scroll-padding-bottom: 150px;
  }

  .chosen {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .actions {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .primary {
    flex: 1;
    min-height: 48px;
    font-size: 1.0625rem;
  }

  @media (min-width: 600px) and (max-height: 460px) {
    .bar {
      grid-template-columns: 2fr 3fr;
      align-items: center;
      padding-block: 4px;
    }
  }
</style>
