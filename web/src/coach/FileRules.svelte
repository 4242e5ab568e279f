<!-- Chooses the rules under which a file is read. It stays open if the file does not fit them. -->
<script lang="ts">
  import { getRules } from "../api/rules";
  import { RulesDraft } from "../rules/draft.svelte";
  import RulesChooser from "../rules/RulesChooser.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    code: string;
    /** The file has already shown how many play. */
    fixedPlayers?: boolean;
    onchoose: (code: string) => Promise<unknown>;
    onclose: () => void;
  }

  let { code, fixedPlayers = false, onchoose, onclose }: Props = $props();

  const attempt = new Attempt();

  const load = async () => new RulesDraft(await getRules(code));

  async function choose(draft: RulesDraft) {
    const rules = await draft.settled();
    if (!rules) return;
    await onchoose(rules.code);
    onclose();
  }
</script>

<Dialog title={t("files.which-rules")} wide {onclose}>
  <Loaded {load}>
    {#snippet children(draft)}
      <div class="stack sheet">
        <RulesChooser {draft} {fixedPlayers} />
        <div class="foot stack tight">
          <Alert message={draft.error || attempt.error} />
          <button
            class="button primary"
            aria-busy={attempt.busy}
            onclick={() => attempt.run(() => choose(draft))}
          >
            {t("files.read-so")}
          </button>
        </div>
      </div>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  .sheet {
    background: var(--paper);
  }

  .foot {
    bottom: -16px;
    z-index: 2;
  }
</style>
