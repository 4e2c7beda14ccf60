// Offers the curator's own time zone for a new edition.

const select = /** @type {HTMLSelectElement} */ (document.getElementById("id_time_zone"));
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

if ([...select.options].some((option) => option.value === timeZone)) select.value = timeZone;
