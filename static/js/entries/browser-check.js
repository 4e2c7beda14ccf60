// Must run in any browser, so it is ES5. Each of these came with Safari 15.4.
if (
  !(
    window.HTMLDialogElement &&
    "showModal" in HTMLDialogElement.prototype &&
    "hasOwn" in Object &&
    "at" in []
  )
) {
  document.documentElement.setAttribute("data-browser", "old");
}
