<!-- What the first screen looks like. It is prerendered too, so it loads nothing itself. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { RulesInfo } from "../api/types";
  import { addressOf, friendsServer } from "../app/addresses";
  import CardFace from "../cards/CardFace.svelte";
  import LessonLink from "../learn/lesson/LessonLink.svelte";
  import { isNewcomer, learningPath } from "../learn/lesson/progress.svelte";
  import RulesName from "../rules/RulesName.svelte";
  import Alert from "../ui/Alert.svelte";
  import Page from "../ui/Page.svelte";
  import Switch from "../ui/Switch.svelte";
  import { listed, t } from "../words/words.svelte";
  import Door from "./Door.svelte";
  import Doors from "./Doors.svelte";
  import { playsWindowsRules, switchWindowsRules } from "./windows-rules";

  interface Props {
    /** The game that the main button deals. */
    next?: { rules: RulesInfo; levels: string[] };
    rulesPath?: string;
    /** How the daily deal stands, for someone who has played one. */
    dailyLine?: string;
    error?: string;
    /** The main button has been pressed, and its game has yet to come. */
    dealing?: boolean;
    ondeal?: () => void;
    /** It goes between the main button and the doors. */
    children?: Snippet;
  }

  let {
    next,
    rulesPath = "/rules",
    dailyLine,
    error = "",
    dealing,
    ondeal,
    children,
  }: Props = $props();

  const HAS_LIVE_GAMES = import.meta.env.MODE !== "site" || friendsServer !== null;
  const FAN = ["JH", "QH", "KH", "AH", "QS"];
</script>

<Page wide documentTitle={t("search.home-title")}>
  <section class="hero">
    <div class="fan" aria-hidden="true">
      {#each FAN as card (card)}
        <div><CardFace {card} /></div>
      {/each}
    </div>
    <div class="start">
      <h1>{t("app.title")}</h1>
      <p class="aim">{t("home.aim")}</p>
      <button class="button primary large" aria-busy={dealing} onclick={ondeal}>
        {t("home.deal")}
      </button>
      <Alert message={error} />
      {#if isNewcomer()}<LessonLink resumes />{/if}
      <div class="next">
        <p class="soft">
          {#if next}
            {t("home.rules-are")}<RulesName rules={next.rules} /><br />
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

  {@render children?.()}

  <nav>
    <Doors title={t("home.doors-play")}>
      <Door
        href="/daily"
        icon="calendar"
        title={t("home.daily")}
        line={dailyLine ?? t("home.daily-line")}
      />
      <Door
        href="/friends"
        icon="friends"
        title={t("home.friends")}
        line={t(HAS_LIVE_GAMES ? "home.friends-line" : "friends.door-line-site")}
      />
      <Door href="/pad" icon="pencil" title={t("pad.door")} line={t("pad.door-line")} />
    </Doors>
    <Doors title={t("lesson.learning")}>
      <Door href={rulesPath} icon="book" title={t("home.rules")} line={t("home.rules-line")} />
      <Door
        href={learningPath()}
        icon="sprout"
        title={t("home.course")}
        line={t("lesson.learning-line")}
      />
      <Door href="/puzzles" icon="target" title={t("puzzle.title")} line={t("puzzle.door")} />
    </Doors>
    <Doors title={t("home.doors-study")}>
      <Door href="/statistics" icon="chart" title={t("progress.title")} line={t("progress.door")} />
      <Door href="/review" icon="lens" title={t("review.title")} line={t("review.door-line")} />
      <Door href="/board" icon="cards" title={t("home.board")} line={t("home.board-line")} />
    </Doors>
  </nav>
  <a class="data soft" href={addressOf("/data")}>{t("data.door")}</a>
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
    transform-origin: 50% 200%;
  }

  /* The content security policy refuses a style attribute in prerendered HTML. */
  .fan div:nth-child(1) {
    rotate: -24deg;
  }

  .fan div:nth-child(2) {
    rotate: -12deg;
  }

  .fan div:nth-child(4) {
    rotate: 12deg;
  }

  .fan div:nth-child(5) {
    rotate: 24deg;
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
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
    gap: 16px 12px;
  }

  .data {
    align-self: center;
    padding: 12px;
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
