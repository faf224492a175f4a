const letterLabel = /^(\p{L})(?: ?([→↔])\uFE0F? ?(\p{L}))?$/u;

/**
 * Gives what can be typed to press a button: "A" for A, "AC" for A→C, and "AB" or "BA" for A↔B.
 * @param {HTMLButtonElement} button
 * @returns {string[]}
 */
function spellings(button) {
  const [, first, arrow, second = ""] = button.textContent.toUpperCase().match(letterLabel) ?? [];
  if (!first || button.ariaDisabled === "true") return [];
  return arrow === "↔" ? [first + second, second + first] : [first + second];
}

/** @type {(message: HTMLElement) => HTMLButtonElement[]} */
function lettered(message) {
  return [...message.querySelectorAll("button")].filter(button => spellings(button).length > 0);
}

/** @type {(message: HTMLElement) => boolean} Disabled buttons count. */
function hasLetters(message) {
  return [...message.querySelectorAll("button")].some(button => letterLabel.test(button.textContent));
}

// Letter keys for one player. They press the buttons of the player's own board that was last posted or pressed.
// They stay with it once it has ended, so that keys typed past the end cannot play another.
export class Keys {
  /** @type {Map<string, HTMLElement>} */
  #own = new Map();
  /** @type {string[]} Message ids, the last used last. */
  #used;
  /** @type {Set<string>} Messages that had lettered buttons when they were last used, though an edit may have taken those. */
  #boards = new Set();
  #storageKey;
  #begun = "";

  /** @param {string} player */
  constructor(player) {
    this.#storageKey = `used by ${player}`;
    this.#used = sessionStorage.getItem(this.#storageKey)?.split(" ") ?? [];
  }

  /**
   * @param {string} id
   * @param {HTMLElement} message One of the player's own.
   */
  add(id, message) {
    this.#own.set(id, message);
    if (!this.#used.includes(id)) this.use(id);
  }

  /** @param {string} id */
  remove(id) {
    this.#own.delete(id);
  }

  /** @param {string} id */
  use(id) {
    this.#begin("", []);
    const message = this.#own.get(id);
    if (!message) return;
    if (hasLetters(message)) this.#boards.add(id);
    this.#used = [...this.#used.filter(other => other !== id), id];
    sessionStorage.setItem(this.#storageKey, this.#used.join(" "));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(message: HTMLElement) => void} reveal
   */
  type(event, reveal) {
    if (event.repeat || event.key === "Shift") return;
    const message = this.#board();
    const typed = this.#begun + event.key.toUpperCase();
    const matching = message ? lettered(message).filter(button => spellings(button).some(keys => keys.startsWith(typed))) : [];
    if (!message || matching.length === 0) return this.#begin("", []);
    // A selector with the focus would take the letter too.
    event.preventDefault();
    reveal(message);
    const whole = matching.find(button => spellings(button).includes(typed));
    if (!whole) return this.#begin(typed, matching);
    whole.focus({ preventScroll: true });
    whole.click();
  }

  #board() {
    for (const id of [...this.#used].reverse()) {
      const message = this.#own.get(id);
      if (message && (this.#boards.has(id) || hasLetters(message))) return message;
    }
    return undefined;
  }

  /**
   * @param {string} letter
   * @param {HTMLButtonElement[]} candidates
   */
  #begin(letter, candidates) {
    this.#begun = letter;
    for (const button of document.querySelectorAll("[data-begun]")) button.removeAttribute("data-begun");
    for (const button of candidates) button.toggleAttribute("data-begun", true);
  }
}
