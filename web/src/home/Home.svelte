<script lang="ts">
  import { getRules } from "../api/rules";
  import { getServer } from "../api/site";
  import { addressOf } from "../app/addresses";
  import { DEFAULT_RULES, settings } from "../app/settings.svelte";
  import CardFace from "../cards/CardFace.svelte";
  import Challenges from "../learn/challenge/Challenges.svelte";
  import Welcome, { isNewcomer } from "../learn/lesson/Welcome.svelte";
  import Pads from "../pad/Pads.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { isWaitingForServer, Loading } from "../ui/loading.svelte";
  import Page from "../ui/Page.svelte";
  import Switch from "../ui/Switch.svelte";
  import { listed, t } from "../words/words.svelte";
  import { dealGame, opponentLevels } from "./deal";
  import Door from "./Door.svelte";
  import Games from "./Games.svelte";
  import OtherDevices from "./OtherDevices.svelte";
  import { playsWindowsRules, switchWindowsRules } from "./windows-rules";

  const FAN = ["JH", "QH", "KH", "AH", "QS"];

  const attempt = new Attempt();
  const loading = new Loading(describeNextGame);
  const next = $derived(loading.value);

  async function describeNextGame() {
    const [rules, server] = await Promise.all([getRules(settings.rulesCode), getServer()]);
    const levels = opponentLevels(rules.options.players, server.levels);
    return {
      rules,
      publicUrl: server.public_url,
      levels: server.levels.filter((level) => levels.includes(level)),
    };
  }

  let described = settings.rulesCode;
  $effect(() => {
    if (settings.rulesCode === described) return;
    described = settings.rulesCode;
    void loading.reload();
  });

  // Remembered rules that the server cannot read would block every game.
  $effect(() => {
    if (loading.failure?.status === 400) settings.rulesCode = DEFAULT_RULES;
  });
</script>

<Page wide>
  <section class="hero">
    <div class="fan" aria-hidden="true">
      {#each FAN as card, place (card)}
        <div style:--turn={place - 2}><CardFace {card} /></div>
      {/each}
    </div>
    <div class="start">
      <h1>{t("app.title")}</h1>
      <p class="aim">{t("home.aim")}</p>
      <button
        class="button primary large"
        onclick={() => attempt.run(() => dealGame(settings.rulesCode))}
      >
        {t("home.deal")}
      </button>
      <Alert
        message={isWaitingForServer()
          ? t("home.server-down")
          : attempt.error || (loading.failure?.message ?? "")}
      />
      {#if isNewcomer()}<Welcome />{/if}
      <div class="next">
        <p class="soft">
          {#if next}
            <RulesName rules={next.rules} /><br />
            {t("home.against", { levels: listed(next.levels.map((name) => t(`level.${name}`))) })}
          {/if}
        </p>
        <a class="button small" href={addressOf("/new")}>{t("home.change")}</a>
      </div>
      <Switch
        label={t("home.windows")}
        line={t("home.windows-line")}
        bind:checked={playsWindowsRules, switchWindowsRules}
      />
    </div>
  </section>

  {#if next?.publicUrl}<OtherDevices publicUrl={next.publicUrl} />{/if}
  <Games />
  <Pads />
  <Challenges />

  <nav>
    <Door href="/friends" icon="friends" title={t("home.friends")} line={t("home.friends-line")} />
    <Door href="/pad" icon="pencil" title={t("pad.door")} line={t("pad.door-line")} />
    {#if !isNewcomer()}
      <Door href="/learn" icon="sprout" title={t("lesson.title")} line={t("lesson.door-again")} />
    {/if}
    <Door href="/rules" icon="book" title={t("home.rules")} line={t("home.rules-line")} />
    <Door href="/review" icon="lens" title={t("review.title")} line={t("review.door-line")} />
    <Door href="/statistics" icon="chart" title={t("progress.title")} line={t("progress.door")} />
    <Door href="/puzzles" icon="target" title={t("puzzle.title")} line={t("puzzle.door")} />
  </nav>
</Page>

<style>
  .hero {
    --card: clamp(60px, 11vh, 84px);
    display: grid;
    justify-items: center;
    gap: 4px;
  }

  .fan {
    position: relative;
    width: calc(var(--card) * 3.4);
    height: calc(var(--card) * 1.78);
  }

  .fan div {
    position: absolute;
    top: calc(var(--card) * 0.06);
    left: calc(50% - var(--card) / 2);
    width: var(--card);
    border-radius: var(--card-corner);
    box-shadow: var(--card-shadow);
    transform: rotate(calc(var(--turn) * 12deg));
    transform-origin: 50% 200%;
  }

  .start {
    display: grid;
    gap: 8px;
    width: min(100%, 400px);
  }

  h1,
  .aim {
    text-align: center;
  }

  h1 {
    font-size: 2.25rem;
    letter-spacing: 0.06em;
    line-height: 1.1;
  }

  .aim {
    margin-bottom: 6px;
    color: var(--text-soft);
    word-break: auto-phrase;
  }

  .next {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 52px;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }

  .next a {
    flex: none;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
    gap: 8px;
  }

  @media (min-width: 620px) {
    .hero {
      --card: min(13vw, 132px);
      grid-template-columns: 1fr 1fr;
      align-items: center;
      gap: 16px;
      padding: 3vh 0;
    }

    h1 {
      font-size: clamp(2rem, 7vh, 3.5rem);
    }
  }
</style>
