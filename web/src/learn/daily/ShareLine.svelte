<!-- It gives no score, nor a margin: 13 points would tell of the queen, and 26 of a moon. -->
<script lang="ts">
  import type { Daily } from "../../api/daily";
  import { getServer } from "../../api/site";
  import { linkTo } from "../../app/addresses";
  import CopyLink from "../../ui/CopyLink.svelte";
  import { Loading } from "../../ui/loading.svelte";
  import SendButton from "../../ui/SendButton.svelte";
  import { language, t } from "../../words/words.svelte";
  import { dayText, stateOf } from "./days";

  let { daily }: { daily: Daily } = $props();

  const server = new Loading(getServer);
  const link = $derived.by(() => {
    const [path, publicUrl] = [`/daily/${daily.date}`, server.value?.public_url];
    return publicUrl ? publicUrl.replace(/\/$/, "") + path : linkTo(path);
  });
  const line = $derived.by(() => {
    const isRecent = daily.counts && daily.date >= daily.days[1].date;
    const [state, count] = [stateOf(daily), isRecent ? daily.streak : 0];
    const date = dayText(daily.date, language(), { month: "short", day: "numeric" });
    const plain = t("daily.line", { date, result: t(`daily.${state}`) });
    const result = daily.own?.had_help ? t("daily.line-help", { line: plain }) : plain;
    return count > 1 ? `${result} · ${t("home.daily-streak", { count })}` : result;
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

  /* The field beneath has room for it. */
  @media (min-width: 700px) {
    blockquote {
      display: none;
    }
  }
</style>
