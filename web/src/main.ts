import { mount } from "svelte";
import "./styles/base.css";
import "./styles/controls.css";
import App from "./app/App.svelte";
import { startWords } from "./words/words.svelte";

void startWords().then(() => mount(App, { target: document.body }));
