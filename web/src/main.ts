import { mount } from "svelte";
import "./styles/base.css";
import "./styles/controls.css";
import App from "./app/App.svelte";
import { startWords } from "./words/words.svelte";

const tooOld = document.getElementById("too-old");
if (tooOld?.hidden) {
  tooOld.remove();
  void startWords().then(() => mount(App, { target: document.body }));
}
