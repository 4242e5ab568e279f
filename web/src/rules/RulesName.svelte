<script lang="ts">
  import type { RulesInfo } from "../api/types";
  import Text from "../ui/Text.svelte";
  import { rulesTitle } from "../words/terms";

  let { rules }: { rules: RulesInfo } = $props();
</script>

<Text text={rulesTitle(rules)} />
