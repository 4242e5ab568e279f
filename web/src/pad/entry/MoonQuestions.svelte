<script lang="ts">
  import { t } from "../../words/words.svelte";
  import MoonMark from "../MoonMark.svelte";
  import type { Moonshot } from "./moonshot.svelte";
  import Seats from "./Seats.svelte";
  import Takers from "./Takers.svelte";

  interface Props {
    names: string[];
    moonshot: Moonshot;
    onshot: () => void;
  }

  let { names, moonshot, onshot }: Props = $props();

  function shoot(seat: number) {
    moonshot.shooter = seat;
    onshot();
  }
</script>

<div class="ask">
  <p><MoonMark /> {t("pad.who-shot")}</p>
  <Seats
    {names}
    label={t("pad.who-shot")}
    pressed={(seat) => seat === moonshot.shooter}
    onpress={shoot}
  />
</div>
<Takers
  {names}
  cards={moonshot.form.bonus_cards}
  takers={moonshot.bonusTakers}
  ontake={(card, seat) => (moonshot.bonusTakers[card] = seat)}
/>
{#if moonshot.mayBeSun}
  <div class="ask">
    <p>{t("pad.every-trick")}</p>
    <Seats
      names={[t("pad.yes"), t("pad.no")]}
      label={t("pad.every-trick")}
      pressed={(answer) => moonshot.sun === !answer}
      onpress={(answer) => (moonshot.sun = !answer)}
    />
  </div>
{/if}
