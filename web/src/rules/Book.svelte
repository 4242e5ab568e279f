<!-- The rules in force, as the server words them. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import CardFace from "../cards/CardFace.svelte";
  import { dealGame } from "../home/deal";
  import Alert from "../ui/Alert.svelte";
  import { Attempt } from "../ui/attempt.svelte";
  import Text from "../ui/Text.svelte";
  import { cardName } from "../words/terms";
  import { say, t } from "../words/words.svelte";

  interface Props {
    book: Schemas["Rulebook"];
    variants?: boolean;
    /** Playing a variant would leave a game, so it asks first. */
    atTable?: boolean;
  }

  let { book, variants = true, atTable = true }: Props = $props();

  const attempt = new Attempt();
  let picked = $state<number>();

  const play = (variant: string) => attempt.run(() => dealGame(variant));
  const shown = (question: HTMLElement) => question.scrollIntoView({ block: "nearest" });
</script>

<article>
  {#each book.sections as section (section.name)}
    <section class="stack tight">
      <h2><Text text={say(section.title)} /></h2>
      {#each section.paragraphs as paragraph, place (place)}
        <p><Text text={say(paragraph.text)} /></p>
        {#if paragraph.pictures.length}
          <div class="pictures">
            {#each paragraph.pictures as picture, order (order)}
              <figure class={{ marked: picture.marked }}>
                <div role="img" aria-label={cardName(picture.card)}>
                  <CardFace card={picture.card} />
                </div>
                {#if picture.caption}<figcaption>{say(picture.caption)}</figcaption>{/if}
              </figure>
            {/each}
          </div>
        {/if}
      {/each}
    </section>
  {/each}
  {#if variants}
    <section class="stack tight">
      <h2>{t("rulebook.title-variants")}</h2>
      {#each book.variants as variant, place (place)}
        <div class="variant">
          <h3><Text text={say(variant.title)} /></h3>
          <button
            class="button small"
            aria-label={t("chooser.play-named", { name: say(variant.title) })}
            onclick={() => {
              picked = place;
              if (!atTable) void play(variant.code);
            }}
          >
            {t("chooser.play-variant")}
          </button>
          <p><Text text={say(variant.text)} /></p>
        </div>
        {#if picked === place}
          {#if atTable}
            <div class="leaving stack tight" {@attach shown}>
              <p role="status">{t("chooser.leaves-game")}</p>
              <div class="row">
                <button class="button primary" onclick={() => play(variant.code)}>
                  {t("chooser.start-new")}
                </button>
                <button class="button" onclick={() => (picked = undefined)}>
                  {t("app.cancel")}
                </button>
              </div>
            </div>
          {/if}
          <Alert message={attempt.error} />
        {/if}
      {/each}
    </section>
  {/if}
</article>

<style>
  article {
    display: grid;
    gap: 28px;
    line-height: 1.7;
    word-break: normal;
  }

  h2 {
    padding-left: 10px;
    border-left: 5px solid var(--vermilion);
  }

  .pictures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px 8px;
    margin: 2px 0 8px;
    padding: 14px 6px 10px;
    border-radius: var(--radius);
    background: var(--cloth);
    color: var(--paper);
  }

  figure {
    width: clamp(62px, 17vw, 84px);
  }

  figure div {
    border-radius: var(--card-corner);
  }

  .marked div {
    outline: 3px solid var(--ochre);
    outline-offset: 1px;
  }

  figcaption {
    margin-top: 6px;
    font-size: 0.75rem;
    line-height: 1.3;
    text-align: center;
    word-break: auto-phrase;
  }

  .marked figcaption {
    color: var(--gold);
    font-weight: 700;
  }

  .variant {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 4px 8px;
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--paper-deep);
  }

  .variant p {
    grid-column: 1 / -1;
    font-size: 0.9375rem;
  }

  .leaving {
    padding: 12px;
    border-radius: var(--radius);
    background: var(--paper-deep);
  }
</style>
