<!-- On the first screen: the way back to a challenge, to see who has answered it. -->
<script lang="ts">
  import { hideChallenge, listChallenges } from "../../api/challenges";
  import Resume from "../../home/Resume.svelte";
  import { Loading } from "../../ui/loading.svelte";
  import { dateText } from "../../words/terms";
  import { t } from "../../words/words.svelte";

  const list = new Loading(listChallenges);
  const items = $derived(list.value?.challenges ?? []);

  function heading(name: string | null): string {
    if (name === null) return t("challenge.yours");
    return t(name ? "challenge.from" : "challenge.from-friend", { name });
  }
</script>

<Resume
  title={t("challenge.list")}
  {items}
  atFirst={1}
  href={({ id }) => `/c/${id}`}
  hide={({ id }) => hideChallenge(id)}
>
  {#snippet children({ sender, preset, taken_up, updated })}
    <strong>{heading(sender)} · {t(`preset.${preset}`)}</strong>
    <span class="soft">
      {taken_up ? t("challenge.taken-up", { count: taken_up }) : t("challenge.not-taken-up")} · {dateText(
        updated,
      )}
    </span>
  {/snippet}
</Resume>
