// A button copies the box that its data-copies names, and says so in the element after it.

const script = /** @type {HTMLElement | null} */ (document.querySelector("script[data-copied]"));
const { copied = "", selected = "" } = script?.dataset ?? {};

for (const button of document.querySelectorAll("[data-copies]")) {
  const id = String(button.getAttribute("data-copies"));
  const box = /** @type {HTMLInputElement} */ (document.getElementById(id));
  const status = /** @type {HTMLElement} */ (button.nextElementSibling);
  button.addEventListener("click", async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      status.textContent = copied;
    } catch {
      // There is no clipboard API over plain HTTP.
      status.textContent = document.execCommand("copy") ? copied : selected;
    }
  });
}

export {};
