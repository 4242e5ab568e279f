<!-- Where the shooter chooses how the moon is scored. -->
<script lang="ts">
  import type { RulesInfo } from "../../api/types";
  import { pointsText } from "../../words/terms";
  import { t } from "../../words/words.svelte";
  import Seats from "./Seats.svelte";

  interface Props {
    rules: RulesInfo;
    name: string;
    sun: boolean;
    takenOff?: boolean;
    onchoose: (takenOff: boolean) => void;
  }

  let { rules, name, sun, takenOff, onchoose }: Props = $props();

  const worth = $derived(rules.moon_points * (sun ? 2 : 1));
</script>

<Seats
  names={[
    t("pad.choose-own", { points: pointsText(rules, -worth) }),
    t("pad.choose-others", { points: pointsText(rules, worth) }),
  ]}
  label={t("pad.how-scored", { name })}
  pressed={(way) => takenOff === !way}
  onpress={(way) => onchoose(!way)}
/>
