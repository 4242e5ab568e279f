<!-- A name in a narrow column. Two lines keep おじいちゃん and おばあちゃん, or Player 1 and 2, apart. -->
<script lang="ts">
  import { withSoftHyphen } from "./names";

  let { name }: { name: string } = $props();
</script>

<span class={{ side: name.includes(" & ") }}>{withSoftHyphen(name)}</span>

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

  @media print {
    span {
      display: block;
    }
  }
</style>
