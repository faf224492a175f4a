// Keeps the message that the player is busy with in its place, whatever grows or arrives, until they scroll.
export class Scroller {
  #list;
  #unreadNotice;
  /** @type {{ message: HTMLElement, place: () => void } | undefined} */
  #held;
  /** @type {HTMLElement | undefined} The first message that arrived out of sight. */
  #unread;
  #placedAt = 0;
  #sizes = new ResizeObserver(() => this.settle());

  /**
   * @param {HTMLElement} list
   * @param {HTMLButtonElement} unreadNotice
   */
  constructor(list, unreadNotice) {
    this.#list = list;
    this.#unreadNotice = unreadNotice;
    this.#sizes.observe(list);
    unreadNotice.onclick = () => this.#unread && this.follow(this.#unread);
    list.addEventListener("scroll", () => {
      if (Math.abs(list.scrollTop - this.#placedAt) > 1) this.#held = undefined;
      this.#noteUnread();
    });
  }

  /**
   * @param {HTMLElement} message
   * @param {boolean} awaited Whether to go to it. Another player's post is only announced.
   */
  add(message, awaited) {
    this.#sizes.observe(message);
    if (awaited) this.follow(message);
    else this.#unread ??= message;
  }

  /** @param {HTMLElement} message */
  remove(message) {
    this.#sizes.unobserve(message);
    if (this.#held?.message === message) this.#held = undefined;
    if (this.#unread === message) this.#unread = undefined;
  }

  /**
   * Shows a message, from its top if it is taller than the screen.
   * @param {HTMLElement} message
   */
  follow(message) {
    this.#held = { message, place: () => this.#list.scrollBy(0, this.#offset(message, this.#fits(message) ? "bottom" : "top")) };
    this.settle();
  }

  /**
   * Brings a message's buttons into view, and keeps them there.
   * @param {HTMLElement} message
   */
  reveal(message) {
    const below = this.#offset(message, "bottom"), above = Math.min(0, this.#offset(message, "top"));
    this.#list.scrollBy(0, below > 0 || !this.#fits(message) ? below : above);
    this.pin(message);
  }

  /**
   * Holds a message by its foot, where the buttons are, so that it grows upwards.
   * @param {HTMLElement} message
   */
  pin(message) {
    const overhang = () => this.#offset(message, "bottom");
    const wanted = overhang();
    this.#held = { message, place: () => this.#list.scrollBy(0, overhang() - wanted) };
    this.settle();
  }

  settle() {
    this.#held?.place();
    this.#placedAt = this.#list.scrollTop;
    this.#noteUnread();
  }

  /**
   * How far a message's edge is below the list's. Scrolling by this moves only the list, where scrollIntoView would swipe the panes too.
   * @param {HTMLElement} message
   * @param {"top" | "bottom"} edge
   */
  #offset(message, edge) {
    return message.getBoundingClientRect()[edge] - this.#list.getBoundingClientRect()[edge];
  }

  /** @param {HTMLElement} message */
  #fits(message) {
    return message.offsetHeight <= this.#list.clientHeight;
  }

  #noteUnread() {
    const enoughToNotice = 24;
    if (this.#unread && this.#unread.getBoundingClientRect().top + enoughToNotice < this.#list.getBoundingClientRect().bottom) this.#unread = undefined;
    this.#unreadNotice.hidden = !this.#unread;
  }
}
