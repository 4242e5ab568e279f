// It runs where the page itself would not even be parsed, so it keeps to old JavaScript.
// Range queries came with Safari 16.4, toSorted with Chrome 110, and :has with Firefox 121.
if (
  !matchMedia("(width >= 0px)").matches ||
  !Array.prototype.toSorted ||
  !CSS.supports("selector(:has(a))")
) {
  document.getElementById("too-old").hidden = false;
}
