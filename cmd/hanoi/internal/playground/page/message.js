import { element } from "./dom.js";
import { markdown } from "./markdown.js";

const privateFlag = 64, thinkingFlag = 128, buttonType = 2;

function embed({ title, description, color }) {
  const card = element("div", { className: "embed" }, element("h2", {}, title ?? ""), ...markdown(description ?? ""));
  if (color) card.style.borderColor = `#${color.toString(16).padStart(6, "0")}`;
  return card;
}

function attachment({ id, filename, description, content_type: type, size }) {
  const href = `files/${id}`;
  if (type.startsWith("image/")) {
    return element("a", { href, target: "_blank" }, element("img", { className: "picture", src: href, alt: description ?? filename }));
  }
  return element("a", { className: "file", href, download: filename }, `${filename} (${Math.ceil(size / 1000)} kB)`);
}

// One message on the page. Its controls are changed in place, so that an edit loses neither focus nor a press under way.
export class MessageView {
  #body = element("div");
  #rows = element("div");
  #drawn;

  constructor(message, { press, dismiss }) {
    this.press = press;
    const { name, user } = message.interaction;
    this.element = element("article", {},
      element("p", { className: "byline" },
        element("strong", {}, message.author.username), element("span", { className: "badge" }, "APP"),
        name ? `${user.username} used /${name}` : `for ${user.username}`),
      this.#body, this.#rows);
    if (message.flags & privateFlag) {
      this.element.className = "private";
      this.element.append(element("p", { className: "byline" }, "Only you can see this ·",
        element("button", { className: "link", onclick: dismiss }, "Dismiss")));
    }
  }

  update(message) {
    const json = JSON.stringify(message);
    if (json === this.#drawn) return;
    this.#drawn = json;
    const content = message.flags & thinkingFlag ? `${message.author.username} is thinking…` : message.content;
    this.#body.replaceChildren(...(content ? markdown(content) : []), ...message.attachments.map(attachment), ...message.embeds.map(embed));
    reuse(this.#rows, message.components, () => "div", (row, { components }) => {
      row.className = "row";
      reuse(row, components, ({ type }) => (type === buttonType ? "button" : "select"), (control, component) =>
        component.type === buttonType ? this.#button(control, component) : this.#select(control, component));
    });
  }

  #button(button, { label, style, disabled, custom_id: id }) {
    Object.assign(button, { textContent: label, className: `style-${style}`, ariaDisabled: String(!!disabled) });
    button.onclick = () => disabled || this.press(id);
  }

  #select(select, { options, placeholder, custom_id: id }) {
    select.replaceChildren(...options.map(option => new Option(option.label, option.value, false, !!option.default)));
    select.ariaLabel = placeholder;
    select.onchange = () => this.press(id, [select.value]);
  }
}

function reuse(parent, items, tagOf, fill) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, i) => {
    if (!parent.children[i]) parent.append(element(tagOf(item)));
    else if (parent.children[i].localName !== tagOf(item)) parent.children[i].replaceWith(element(tagOf(item)));
    fill(parent.children[i], item);
  });
}
