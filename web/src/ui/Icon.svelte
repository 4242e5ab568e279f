<script lang="ts" module>
  const PATHS = {
    home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
    book: "M12 6c-2-1.5-5-2-8-1.5V19c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5c-3-.5-6 0-8 1.5v14",
    settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
    scores: "M5 4h14v16H5zM5 9h14M12 4v16",
    undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-3",
    cards: "M10 4h10v14H10zM7 7l-4 1 3 13 8-2",
    close: "M6 6l12 12M18 6L6 18",
    check: "M5 13l4.5 4.5L19 7",
    link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1m2 4a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
    friends:
      "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.5a3.5 3.5 0 010 6M18 14.5a6.5 6.5 0 013.5 5.5",
    speech: "M6 5h12a3 3 0 013 3v6a3 3 0 01-3 3h-7l-5 4v-4a3 3 0 01-3-3V8a3 3 0 013-3zM8 11h8",
    globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18",
    pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
    crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
    ring: "M12 4.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15z",
    sprout: "M12 21v-9C12 7 8 5 3 5c0 5 3 8 9 8m0 2c6 0 9-3 9-8-5 0-9 2-9 6",
    calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5v4m8-4v4",
    chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
    target: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8a4 4 0 100 8 4 4 0 000-8zM12 12h.01",
    bulb: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0112 0c0 3.5-3.5 4.5-3.5 6.5z",
    lens: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
    eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
    back: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    up: "M12 19V5m-6 6l6-6 6 6",
    picture: "M4 5h16v14H4zM4 16l5-5 4 4 3-3 4 4M15.5 8.5h.01",
    download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
    print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    more: "M5 11.5v1M12 11.5v1M19 11.5v1M4.5 12h1M11.5 12h1M18.5 12h1",
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 20px);
    height: var(--icon, 20px);
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
</style>
