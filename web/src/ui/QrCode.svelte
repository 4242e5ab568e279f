<!-- The picture is part of the page, since the server's policy lets no image come from a blob. -->
<script lang="ts">
  import { drawQr } from "../api/site";
  import { t } from "../words/words.svelte";
  import { Loading } from "./loading.svelte";

  let { link, label }: { link: string; label: string } = $props();

  const DENSE_FROM = 120;

  const picture = new Loading(async () => (await drawQr(link)).text());

  function show(element: HTMLElement) {
    if (!picture.value) return;
    const drawn = new DOMParser().parseFromString(picture.value, "image/svg+xml");
    element.replaceChildren(drawn.documentElement);
  }
</script>

<!-- A link that is too long for a code can still be copied. -->
{#if !picture.failure}
  <div
    class={{ dense: link.length >= DENSE_FROM }}
    role="img"
    aria-label={t("app.qr", { label })}
    {@attach show}
  ></div>
{/if}

<style>
  div {
    --side: 176px;
    align-self: center;
    width: var(--side);
    height: var(--side);
    overflow: hidden;
    border-radius: 6px;
    background: #fff;
  }

  @media (max-height: 460px) {
    div {
      --side: 128px;
    }
  }

  .dense {
    --side: 232px;
  }
</style>
