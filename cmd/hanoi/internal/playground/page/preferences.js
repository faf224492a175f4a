import { paneKey } from "./panes.js";

/**
 * A choice is kept for each tab and pane, so that two of them can be two players.
 * @param {HTMLSelectElement} selector
 * @param {number} first The option to begin with.
 */
export function rememberChoice(selector, first) {
  const key = paneKey(selector.id), kept = [...selector.options].findIndex(option => option.value === sessionStorage.getItem(key));
  selector.selectedIndex = kept < 0 ? first : kept;
  selector.addEventListener("change", () => sessionStorage.setItem(key, selector.value));
}

/** @param {HTMLButtonElement} toggle */
export function rememberTheme(toggle) {
  const { classList } = document.documentElement;
  const recall = () => classList.toggle("light", localStorage.getItem("theme") === "light");
  recall();
  addEventListener("storage", recall);
  toggle.onclick = () => localStorage.setItem("theme", classList.toggle("light") ? "light" : "dark");
}
