// Suggests an edition's address from its name, until the curator types one of her own.

// From the admin's urlify.js, which also spells Russian and Greek in Latin letters.
const { URLify } = /** @type {{URLify: (text: string, most: number) => string}} */ (
  /** @type {unknown} */ (window)
);
const title = /** @type {HTMLInputElement} */ (document.getElementById("id_name"));
const address = /** @type {HTMLInputElement} */ (document.getElementById("id_slug"));

const suggestion = () =>
  URLify(title.value.replaceAll("_", " "), address.maxLength).replace(/^-/, "");
let suggested = suggestion();

title.addEventListener("input", () => {
  const isOwn = address.value !== "" && address.value !== suggested;
  suggested = suggestion();
  if (!isOwn) address.value = suggested;
});
