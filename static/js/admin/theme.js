// In place of Django's script, whose "auto" the game's colours do not know: it names the theme
// outright. Choosing the system's own theme goes back to following the system.
{
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (darkSystem.matches ? "dark" : "light");
  const show = () => {
    const chosen = localStorage.getItem("theme");
    const theme = chosen === "light" || chosen === "dark" ? chosen : systemTheme();
    document.documentElement.dataset.theme = theme;
  };

  show();
  darkSystem.addEventListener("change", show);
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest(".theme-toggle"))) return;
    const other = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", other === systemTheme() ? "auto" : other);
    show();
  });
}
