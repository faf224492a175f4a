/** @import { Button, Component, Media, Select } from "./types.js" */

/**
 * @typedef {object} Host
 * @property {(text: string) => Node[]} markdown
 * @property {(customID: string, values?: string[]) => Promise<void>} press Settles once the bot has answered, or failed to.
 */

const rowType = 1, buttonType = 2, selectType = 3, textType = 10, galleryType = 12, fileType = 13, separatorType = 14, containerType = 17;

/** @type {WeakMap<Element, string>} */
const drawnAs = new WeakMap();
/** @type {WeakMap<Element, string>} */
const listedAs = new WeakMap();

/**
 * Draws components in place, so that an edit loses neither focus nor a press under way, and restarts no GIF.
 * @param {Element} parent
 * @param {Component[]} components
 * @param {Host} host
 */
export function drawComponents(parent, components, host) {
  while (parent.children.length > components.length) parent.lastElementChild?.remove();
  components.forEach((component, i) => {
    const old = parent.children.item(i), json = JSON.stringify(component);
    if (old && drawnAs.get(old) === json) return;
    const drawn = draw(component, old, host);
    drawnAs.set(drawn, json);
    if (!old) parent.append(drawn);
    else if (drawn !== old) old.replaceWith(drawn);
  });
}

/**
 * @param {Component} component
 * @param {Element | null} old
 * @param {Host} host
 * @returns {Element}
 */
function draw(component, old, host) {
  switch (component.type) {
    case rowType: {
      const row = old?.className === "row" ? old : box("row", []);
      drawComponents(row, component.components, host);
      return row;
    }
    case containerType: {
      const card = old instanceof HTMLElement && old.className === "container" ? old : box("container", []);
      card.style.borderColor = component.accent_color ? `#${component.accent_color.toString(16).padStart(6, "0")}` : "";
      drawComponents(card, component.components, host);
      return card;
    }
    case buttonType:
      return button(old instanceof HTMLButtonElement ? old : document.createElement("button"), component, host);
    case selectType:
      return select(old instanceof HTMLSelectElement ? old : document.createElement("select"), component, host);
    case textType:
      return box("text", host.markdown(component.content));
    case galleryType:
      return box("gallery", component.items.map(({ media, description }) => picture(address(media), description ?? "")));
    case fileType:
      return download(address(component.file), component.name, component.size);
    case separatorType:
      return document.createElement("hr");
  }
}

/** @type {(className: string, children: Node[]) => HTMLElement} */
function box(className, children) {
  const made = Object.assign(document.createElement("div"), { className });
  made.append(...children);
  return made;
}

/** @type {(media: Media) => string} */
function address({ url, attachment_id: id }) {
  return id ? `files/${id}` : url;
}

/** @type {(href: string, alt: string) => HTMLElement} */
export function picture(href, alt) {
  const link = Object.assign(document.createElement("a"), { href, target: "_blank" });
  link.append(Object.assign(document.createElement("img"), { className: "picture", src: href, alt }));
  return link;
}

/** @type {(href: string, name: string, bytes: number) => HTMLElement} */
export function download(href, name, bytes) {
  const textContent = `${name} (${Math.ceil(bytes / 1000)} kB)`;
  return Object.assign(document.createElement("a"), { className: "file", href, download: name, textContent });
}

/** @type {(control: HTMLButtonElement, component: Button, host: Host) => HTMLElement} */
function button(control, { label, style, disabled = false, custom_id: id }, host) {
  control.textContent = label;
  control.className = `style-${style}`;
  // A truly disabled button would drop the focus.
  control.ariaDisabled = String(disabled);
  control.onclick = disabled ? null : () => host.press(id);
  return control;
}

/** @type {(control: HTMLSelectElement, component: Select, host: Host) => HTMLElement} */
function select(control, { options, placeholder = "Make a selection", disabled = false, custom_id: id }, host) {
  const choices = options.map(option => new Option(option.label, option.value, option.default));
  if (!options.some(option => option.default)) choices.push(Object.assign(new Option(placeholder, "", true), { hidden: true, disabled: true }));
  const showDefault = () => {
    control.selectedIndex = [...control.options].findIndex(option => option.defaultSelected);
  };
  // Another player's press redraws a shared message, and must not disturb an open list.
  const listed = JSON.stringify([options, placeholder]);
  if (listedAs.get(control) !== listed) {
    listedAs.set(control, listed);
    control.replaceChildren(...choices);
    showDefault();
  }
  control.ariaLabel = placeholder;
  control.disabled = disabled;
  // Only an edit makes a choice last, and a bot that refuses one sends no edit.
  control.onchange = () => host.press(id, [control.value]).then(showDefault);
  return control;
}
