import { setClock, tick } from "./clock.js";
import { Language, localeOptions } from "./language.js";
import { pane } from "./panes.js";
import { rememberChoice } from "./preferences.js";

/**
 * @typedef {{ id: string, username: string, manager: boolean }} Player
 * @typedef {{ id: string, name: string }} Channel
 * @typedef {{ now: number, latest: Record<string, string>, botMayPost: boolean, serverLocale: string }} State
 */

// Who is where, and the panel that moves the clock and sets the server's language and the bot's permission.
export class Header {
  #player = /** @type {HTMLSelectElement} */ (document.getElementById("player"));
  #channel = /** @type {HTMLSelectElement} */ (document.getElementById("channel"));
  #mayPost = /** @type {HTMLInputElement} */ (document.getElementById("may-post"));
  #serverLanguage = /** @type {HTMLSelectElement} */ (document.getElementById("server-language"));
  #language;
  #players;
  #channels;

  /**
   * @param {{ players: Player[], channels: Channel[], locales: import("./language.js").Locale[] }} server
   * @param {(url: string, request: RequestInit) => Promise<void>} request
   * @param {() => void} moved Called when the player or the channel changes.
   * @param {() => void} spoke Called when the player picks a language.
   */
  constructor({ players, channels, locales }, request, moved, spoke) {
    this.#players = players;
    this.#channels = channels;
    for (const label of ["Owner", "Members"]) {
      const inRole = players.filter(({ manager }) => manager === (label === "Owner"));
      this.#player.appendChild(Object.assign(document.createElement("optgroup"), { label }))
        .append(...inRole.map(({ id, username }) => new Option(username, id)));
    }
    this.#channel.append(...channels.map(({ id, name }) => new Option(`#${name}`, id)));
    rememberChoice(this.#player, Number(pane === "1"));
    rememberChoice(this.#channel, 0);
    for (const selector of [this.#player, this.#channel]) {
      selector.onchange = () => {
        this.#language.recall(this.player.id);
        moved();
      };
    }
    this.#language = new Language(locales, spoke);
    this.#language.recall(this.player.id);
    this.#serverLanguage.append(...localeOptions(locales));
    this.#serverLanguage.onchange = () => request(this.url(`server-language/${this.#serverLanguage.value}`), { method: "PUT" });
    const panel = /** @type {HTMLDetailsElement} */ (document.getElementById("controls"));
    document.addEventListener("pointerdown", event => { panel.open &&= event.composedPath().includes(panel); });
    document.addEventListener("keydown", event => { panel.open &&= !["Escape", "/"].includes(event.key); });
    for (const button of panel.querySelectorAll("button")) {
      button.onclick = () => {
        panel.open = false;
        return request(`skip/${button.value}`, { method: "POST" });
      };
    }
    this.#mayPost.onchange = () => request(this.url("send-messages"), { method: this.#mayPost.checked ? "PUT" : "DELETE" });
    setInterval(tick, 1000);
  }

  get player() {
    return this.#players[this.#player.selectedIndex];
  }

  get locale() {
    return this.#language.locale;
  }

  /** @param {string} path */
  url(path) {
    return `players/${this.player.id}/${path}?channel=${this.#channel.value}&locale=${this.locale}`;
  }

  /** @param {State} state */
  show({ now, latest, botMayPost, serverLocale }) {
    setClock(now);
    this.#mayPost.checked = botMayPost;
    // Other news must not disturb an open list.
    const { dataset } = this.#serverLanguage;
    if (dataset.held !== serverLocale) this.#serverLanguage.value = dataset.held = serverLocale;
    this.#mayPost.disabled = this.#serverLanguage.disabled = !this.player.manager;
    const unread = this.#channels.filter(({ id, name }, i) => {
      const key = `${id} read by ${this.player.id}`, last = latest[id] ?? "0";
      if (id === this.#channel.value) sessionStorage.setItem(key, last);
      const fresh = BigInt(last) > BigInt(sessionStorage.getItem(key) ?? 0), option = this.#channel.options[i];
      const label = `#${name}${fresh ? " (new)" : ""}`;
      if (option.text !== label) option.text = label;
      return fresh;
    });
    this.#channel.parentElement?.toggleAttribute("data-unread", unread.length > 0);
  }
}
