<script lang="ts">
  import { getDaily, type Daily } from "../api/daily";
  import { getRules } from "../api/rules";
  import { getServer } from "../api/site";
  import { asFailure } from "../api/transport";
  import { DEFAULT_RULES, settings } from "../app/settings.svelte";
  import { takeOver } from "../app/takeover";
  import Clubs from "../club/Clubs.svelte";
  import Challenges from "../learn/challenge/Challenges.svelte";
  import Pads from "../pad/Pads.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import { awaitedFailure, Loading } from "../ui/loading.svelte";
  import { isoDate } from "../words/terms";
  import { t } from "../words/words.svelte";
  import { dealGame, opponentLevels } from "./deal";
  import FirstScreen from "./FirstScreen.svelte";
  import Games from "./Games.svelte";
  import OtherDevices from "./OtherDevices.svelte";

  const attempt = new Attempt();
  const loading = new Loading(describeNextGame);
  const next = $derived(loading.value);
  let daily = $state.raw<Daily>();
  const dailyLine = $derived.by(() => {
    if (!daily?.streak) return undefined;
    const state = t(daily.own ? "home.daily-done" : "home.daily-due");
    const count = daily.streak;
    return count > 1 ? `${t("home.daily-streak", { count })} · ${state}` : state;
  });

  // The door serves as it is if this fails.
  const loadDaily = () => getDaily(isoDate(), isoDate()).then((now) => (daily = now), asFailure);

  async function describeNextGame() {
    const [rules, server] = await Promise.all([getRules(settings.rulesCode), getServer()]);
    const levels = opponentLevels(rules.options.players, server.levels);
    return {
      rules,
      publicUrl: server.public_url,
      levels: server.levels.filter((level) => levels.includes(level)),
    };
  }

  function outage(): string | undefined {
    const failure = awaitedFailure();
    return failure && (import.meta.env.MODE === "site" ? failure.message : t("home.server-down"));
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

  $effect(() => {
    if (loading.loaded || loading.failure) takeOver();
  });
</script>

<svelte:document onvisibilitychange={() => daily && daily.date !== isoDate() && loadDaily()} />

<FirstScreen
  {next}
  {dailyLine}
  error={outage() ?? (attempt.error || loading.failure?.message)}
  dealing={attempt.busy}
  ondeal={() => attempt.run(() => dealGame(settings.rulesCode))}
>
  {#if next?.publicUrl}<OtherDevices publicUrl={next.publicUrl} />{/if}
  <Clubs />
  <Games ondaily={loadDaily} />
  <Pads />
  <Challenges />
</FirstScreen>
