<!-- A name in a table, which opens that person's page. -->
<script lang="ts">
  import { addressOf } from "../app/addresses";
  import type { OpenClub } from "./open-club.svelte";

  let { club, person, season }: { club: OpenClub; person: string; season: string } = $props();
</script>

<a href={addressOf(club.path("person", person, season))}>{club.nameOf(person)}</a>

<style>
  a {
    display: flex;
    align-items: center;
    min-height: 44px;
    padding-block: 4px;
    font-weight: 600;
    line-height: 1.2;
    word-break: normal;
    text-decoration-color: #1d243366;
    text-underline-offset: 3px;
  }

  @media print {
    a {
      min-height: 0;
      padding-block: 6px;
      text-decoration: none;
    }
  }
</style>
