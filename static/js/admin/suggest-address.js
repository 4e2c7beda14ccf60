// Suggests an edition's address from its name. The server adds a number if it is taken.

// From the admin's urlify.js, which also spells Russian and Greek in Latin letters.
const { URLify } = /** @type {{URLify: (text: string, most: number) => string}} */ (
  /** @type {unknown} */ (window)
);
const [title, address, suggested] = ["name", "slug", "suggested_slug"].map(
  (name) => /** @type {HTMLInputElement} */ (document.getElementById(`id_${name}`)),
);

title.addEventListener("input", () => {
  suggested.value = URLify(title.value.replaceAll("_", " "), address.maxLength).replace(/^-/, "");
  address.placeholder = suggested.value;
});
