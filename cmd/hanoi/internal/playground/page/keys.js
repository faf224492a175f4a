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

/** @type {(message: HTMLElement) => boolean} Disabled buttons count. */
function hasPairs(message) {
  return [...message.querySelectorAll("button")].some(button => button.textContent.match(letterLabel)?.[2]);
}

/** @type {(element: HTMLElement, list: HTMLElement) => boolean} */
function inSight(element, list) {
  const box = element.getBoundingClientRect(), view = list.getBoundingClientRect();
  return box.bottom > view.top && box.top < view.bottom;
}

// Letter keys for one player. They press the buttons of the player's own board that was last posted or pressed.
// They stay with it once it has ended, so that keys typed past the end cannot play another.
// Someone else's board may be a shared one if it has pair buttons. It takes the keys once it is pressed, or when it alone is in sight.
export class Keys {
  /** @type {Map<string, HTMLElement>} */
  #own = new Map();
  /** @type {Map<string, HTMLElement>} */
  #others = new Map();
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

  /**
   * @param {string} id
   * @param {HTMLElement} message Another player's, or the bot's own post.
   */
  addOthers(id, message) {
    this.#others.set(id, message);
  }

  /** @param {string} id */
  remove(id) {
    this.#others.delete(id);
    this.#own.delete(id);
  }

  /** @param {string} id */
  use(id) {
    this.#begin("", []);
    const message = this.#own.get(id) ?? this.#others.get(id);
    if (!message) return;
    if (this.#takesKeys(id, message)) this.#boards.add(id);
    this.#used = [...this.#used.filter(other => other !== id), id];
    sessionStorage.setItem(this.#storageKey, this.#used.join(" "));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(message: HTMLElement) => void} reveal
   * @param {HTMLElement} list What the messages scroll in.
   */
  type(event, reveal, list) {
    if (event.repeat || event.key === "Shift") return;
    const message = this.#board(list);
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

  /** @type {(id: string, message: HTMLElement) => boolean} */
  #takesKeys(id, message) {
    return this.#boards.has(id) || (this.#own.has(id) ? hasLetters(message) : hasPairs(message));
  }

  /** @param {HTMLElement} list */
  #board(list) {
    const last = this.#lastUsed();
    if (last && [...last.querySelectorAll("button")].some(button => inSight(button, list))) return last;
    return [...this.#others.values()].findLast(message => hasPairs(message) && inSight(message, list)) ?? last;
  }

  #lastUsed() {
    for (const id of [...this.#used].reverse()) {
      const message = this.#own.get(id) ?? this.#others.get(id);
      if (message && this.#takesKeys(id, message)) return message;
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
