// pair.html shows this page twice. Each pane is a window of its own, so keys go to the one that has the focus.

/** The pane's number, or null when the page is alone. */
export const pane = new URLSearchParams(location.search).get("pane");

/**
 * A tab's panes share its sessionStorage. The first goes on from the page alone, and the second keeps its own entries.
 * @param {string} key
 */
export const paneKey = key => pane === "1" ? `${key} in the second pane` : key;

export function setUpPane() {
  if (pane === null) return;
  Object.assign(/** @type {HTMLElement} */ (document.getElementById("layout")), { href: "./", textContent: "One player at a time" });
  const mark = () => document.body.classList.toggle("has-keys", document.hasFocus());
  addEventListener("focus", mark);
  addEventListener("blur", mark);
  // Some browsers give a tapped button no focus.
  addEventListener("pointerdown", () => focus());
  if (pane === "0") focus();
  mark();
}
