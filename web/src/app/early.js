// It runs before anything is drawn, even where the page itself would not be parsed, so it keeps to
// old JavaScript. `takeover.ts` carries on from it.
/* eslint-disable @typescript-eslint/no-unused-vars -- an old `catch` needs a parameter */
(function () {
  var PATIENCE_MS = 6000;
  var html = document.documentElement;

  // Range queries came with Safari 16.4, toSorted with Chrome 110, and :has with Firefox 121.
  if (
    !matchMedia("(width >= 0px)").matches ||
    !Array.prototype.toSorted ||
    !CSS.supports("selector(:has(a))")
  ) {
    html.classList.add("too-old");
    addEventListener("DOMContentLoaded", function () {
      document.getElementById("too-old").hidden = false;
    });
    return;
  }

  function recall(key) {
    try {
      return JSON.parse(localStorage.getItem("hearts." + key)) || {};
    } catch (error) {
      return {};
    }
  }

  function store(key, value) {
    try {
      localStorage.setItem("hearts." + key, JSON.stringify(value));
    } catch (error) {
      // The page works without storage.
    }
  }

  function isLanguage(code) {
    return code === "en" || code === "ja";
  }

  function languageOf(tag) {
    return tag.slice(0, 2);
  }

  // `hearts --lang ja` opens `/?lang=ja`.
  var asked = new URLSearchParams(location.search).get("lang");
  var named = [asked, html.dataset.namedLanguage].find(isLanguage);
  var settings = recall("settings");
  var wishes = [named, settings.language].concat(navigator.languages.map(languageOf), "en");
  html.lang = wishes.find(isLanguage);
  // A link may be followed before the app has come to remember this.
  if (named) store("settings", Object.assign(settings, { language: named }));

  document.querySelectorAll("link[rel=words][lang=" + html.lang + "]").forEach(function (link) {
    link.rel = "modulepreload";
  });

  // The prerendered first screen is a newcomer's, and someone who has been here has their own.
  html.classList.toggle("returning", recall("visit").made === true);

  function offerReloadIfStuck() {
    var notice = document.getElementById("not-loaded");
    var reading = Array.from(document.querySelectorAll(".prerendered")).some(function (page) {
      return page.offsetHeight && !page.querySelector(".pressed");
    });
    if (notice && !reading) notice.hidden = false;
  }

  setTimeout(offerReloadIfStuck, PATIENCE_MS);

  // Links need no script. Switches, and the last button, are marked to be pressed again.
  addEventListener("click", function (event) {
    if (event.target.closest("#not-loaded button")) return location.reload();
    var control = event.target.closest(".prerendered button, .prerendered input");
    if (!control) return;
    var earlier = document.querySelector("button.pressed");
    if (earlier && control.matches("button")) earlier.classList.remove("pressed");
    control.classList.toggle("pressed");
    setTimeout(offerReloadIfStuck, PATIENCE_MS);
  });
})();
