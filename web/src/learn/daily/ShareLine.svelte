<!-- It gives no score, nor a margin: 13 points would tell of the queen, and 26 of a moon. -->
<script lang="ts">
  import type { Daily } from "../../api/daily";
  import { getServer } from "../../api/site";
  import { linkTo } from "../../app/addresses";
  import CopyLink from "../../ui/CopyLink.svelte";
  import { Loading } from "../../ui/loading.svelte";
  import SendButton from "../../ui/SendButton.svelte";
  import { language, t } from "../../words/words.svelte";
  import { dayText, stateOf, type DayState } from "./days";

  let { daily }: { daily: Daily } = $props();

  const EMOJI: Partial<Record<DayState, string>> = { won: "👑", tied: "🤝", lost: "💔" };

  const server = new Loading(getServer);
  const link = $derived.by(() => {
    const [path, publicUrl] = [`/daily/${daily.date}`, server.value?.public_url];
    return publicUrl ? publicUrl.replace(/\/$/, "") + path : linkTo(path);
  });
  const line = $derived.by(() => {
    const [state, count] = [stateOf(daily), daily.counts ? daily.streak : 0];
    const date = dayText(daily.date, language(), { month: "short", day: "numeric" });
    const plain = t("daily.line", { date, result: t(`daily.${state}`) });
    const result = daily.own?.had_help ? t("daily.line-help", { line: plain }) : plain;
    return `${result} ${EMOJI[state]}${count > 1 ? ` ${t("home.daily-streak", { count })}` : ""}`;
  });
</script>

<section class="paper panel stack tight">
  <h2>{t("daily.share")}</h2>
  <blockquote>{line}</blockquote>
  <SendButton shared={{ text: `${line} ${link}` }} label={t("daily.send")} />
  <CopyLink link={`${line} ${link}`} label={t("daily.share")} />
  <p class="soft">{t("daily.share-note")}</p>
</section>

<style>
  blockquote {
    margin: 0;
    padding-left: 10px;
    border-left: 3px solid var(--ochre);
  }
</style>
