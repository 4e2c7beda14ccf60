const address = /** @type {HTMLInputElement} */ (document.getElementById("link-address"));
const status = /** @type {HTMLElement} */ (document.getElementById("copy-status"));

document.getElementById("copy-link")?.addEventListener("click", async () => {
  address.select();
  try {
    await navigator.clipboard.writeText(address.value);
    status.textContent = "Copied";
  } catch {
    // There is no clipboard API over plain HTTP.
    status.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
  }
});
