import { mount } from "svelte";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/prerendered.css";
import App from "./app/App.svelte";
import { store } from "./app/stored";
import { stage } from "./app/takeover";
import { startApp } from "./install/start.svelte";
import { startWords } from "./words/words.svelte";

if (!document.documentElement.classList.contains("too-old")) {
  document.getElementById("too-old")?.remove();
  // The site's addresses are relative, and browsers read these again after the address changes.
  for (const link of document.querySelectorAll<HTMLLinkElement>("[rel$=icon], [rel=manifest]"))
    link.setAttribute("href", link.href);
  if (import.meta.env.MODE === "site") startApp();
  void startWords().then(() => {
    mount(App, { target: stage() });
    store("visit", { made: true });
  });
}
