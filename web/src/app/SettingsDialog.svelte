<script lang="ts">
  import LinkedBrowsers from "../friends/LinkedBrowsers.svelte";
  import PersonalLink from "../friends/PersonalLink.svelte";
  import SiteSettings from "../install/SiteSettings.svelte";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Switch from "../ui/Switch.svelte";
  import { allWords, LANGUAGE_NAMES, language, setLanguage, t } from "../words/words.svelte";
  import { addressOf } from "./addresses";
  import { settings } from "./settings.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
  const SORTS = ["suit", "suit-down", "rank"] as const;
</script>

<Dialog title={t("app.settings")} {onclose}>
  <div class="stack">
    <!-- The first screen does without its code, so its room is kept until that has come. -->
    <div style:min-height="72px">
      {#await import("../friends/Profile.svelte") then { default: Profile }}<Profile />{/await}
    </div>
    <Choice
      label={t("app.language")}
      values={["ja", "en"] as const}
      name={(code) => LANGUAGE_NAMES[code]}
      bind:value={language, setLanguage}
    />
    <Choice
      label={t("app.speed")}
      values={SPEEDS}
      name={(speed) => t(`app.speed-${speed}`)}
      bind:value={settings.speed}
    />
    <Choice
      label={t("app.sort")}
      values={SORTS}
      name={(sort) => t(`app.sort-${sort}`)}
      bind:value={settings.sort}
    />
    <div>
      <Switch label={t("app.four-colours")} bind:checked={settings.fourColours} />
      <Switch label={t("app.sound")} bind:checked={settings.sound} />
      <Switch label={t("app.play-forced")} bind:checked={settings.playForced} />
    </div>
    <!-- It draws a table, which the first screen does without. -->
    {#await Promise.all([import("./Looks.svelte"), allWords()]) then [looks]}
      <looks.default />
    {:catch}
      <p class="soft">{t("app.unreachable")}</p>
    {/await}
    <a class="button" href={addressOf("/data")} onclick={onclose}>{t("data.door")}</a>
    <LinkedBrowsers />
    <PersonalLink />
    <SiteSettings />
  </div>
</Dialog>
