<!-- This browser's clubs. The first screen shows it, so its words are among the first to load. -->
<script lang="ts">
  import { hideClub, listClubs } from "../api/clubs";
  import Resume from "../home/Resume.svelte";
  import { Loading } from "../ui/loading.svelte";
  import { dateText } from "../words/terms";
  import { t } from "../words/words.svelte";

  interface Props {
    /** Choosing a club leads to adding this pad to it. */
    pad?: string;
    /** All are shown, and can be given up. On the first screen a slip could cost years of results. */
    whole?: boolean;
  }

  let { pad, whole = false }: Props = $props();

  const list = new Loading(listClubs);
</script>

<Resume
  title={t("home.clubs")}
  items={list.value?.clubs ?? []}
  href={({ id }) => (pad ? `/club/${id}/add/${pad}` : `/club/${id}`)}
  hide={whole && !pad ? ({ id }) => hideClub(id) : undefined}
  hideLabel={t("home.give-up-club")}
  atFirst={whole ? Infinity : undefined}
>
  {#snippet children(club)}
    <strong class="clipped">{club.name}</strong>
    <span class="soft clipped">
      {t("home.club-people", { count: club.people })} · {dateText(club.updated)}
    </span>
  {/snippet}
</Resume>
