<script lang="ts">
  import type { RulesInfo } from "../api/types";
  import Text from "../ui/Text.svelte";
  import { differencesText, presetName } from "../words/terms";
  import { t } from "../words/words.svelte";

  let { rules }: { rules: RulesInfo } = $props();

  const name = $derived(presetName(rules));
</script>

<Text
  text={rules.differences.length
    ? t("chooser.with", { name, differences: differencesText(rules) })
    : name}
/>
