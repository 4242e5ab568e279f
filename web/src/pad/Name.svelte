<!-- A name in a narrow column. Two lines keep おじいちゃん and おばあちゃん, or Player 1 and 2, apart. -->
<script lang="ts">
  import { withSoftHyphen } from "./names";

  let { name }: { name: string } = $props();

  const partners = $derived(name.split(" & ").length);
</script>

<span class={{ side: partners > 1, three: partners > 2 }}>{withSoftHyphen(name)}</span>

<style>
  span {
    display: -webkit-box;
    overflow: hidden;
    line-break: auto;
    word-break: normal;
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    text-wrap: balance;
  }

  /* A side's name breaks between its partners. */
  .side {
    word-break: keep-all;
    overflow-wrap: anywhere;
  }

  .three {
    font-size: 0.75rem;
  }

  @media print {
    span {
      display: block;
    }
  }
</style>
