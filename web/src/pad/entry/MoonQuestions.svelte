<script lang="ts">
  import type { Pad } from "../../api/pads";
  import { t } from "../../words/words.svelte";
  import MoonMark from "../MoonMark.svelte";
  import { sideNames } from "../sides";
  import type { Moonshot } from "./moonshot.svelte";
  import MoonWays from "./MoonWays.svelte";
  import Seats from "./Seats.svelte";
  import Takers from "./Takers.svelte";

  interface Props {
    pad: Pad;
    moonshot: Moonshot;
    onshot: () => void;
  }

  let { pad, moonshot, onshot }: Props = $props();

  const names = $derived(sideNames(pad));
  const { teams, team_moon } = $derived(pad.rules.options);

  function shoot(seat: number) {
    moonshot.shooter = seat;
    onshot();
  }

  function choose(takenOff: boolean) {
    moonshot.takenOff = takenOff;
    onshot();
  }
</script>

<div class="ask">
  <p><MoonMark /> {t(teams && team_moon === "player" ? "pad.who-shot-alone" : "pad.who-shot")}</p>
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
{#if moonshot.chooses && moonshot.shooter !== undefined}
  {const name = $derived(names[moonshot.shooter])}
  <div class="ask" data-once {@attach (asked) => asked.scrollIntoView({ block: "nearest" })}>
    <p>{t("pad.how-scored", { name })}</p>
    <MoonWays
      rules={pad.rules}
      {name}
      sun={moonshot.mayBeSun && !!moonshot.sun}
      takenOff={moonshot.takenOff}
      onchoose={choose}
    />
  </div>
{/if}
