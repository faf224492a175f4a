import { autocompleter } from "./autocomplete.js";
import { Commands } from "./commands.js";
import { setUpComposer, showProblem, startCommand } from "./composer.js";
import { Header } from "./header.js";
import { Keys } from "./keys.js";
import { names } from "./mentions.js";
import { MessageView } from "./message.js";
import { setUpPane } from "./panes.js";
import { rememberTheme } from "./preferences.js";
import { requester, stopped } from "./requests.js";
import { Scroller } from "./scroll.js";

const list = document.getElementById("messages");
const views = new Map();
const scroller = new Scroller(list, document.getElementById("unread"));
const request = requester(showProblem);
let stream, keys;

function send({ upload, ...interaction }) {
  if (!upload) return request(header.url("interactions"), { method: "POST", body: JSON.stringify(interaction) });
  const body = new FormData();
  for (const [name, value] of Object.entries({ interaction: JSON.stringify(interaction), ...upload })) body.append(name, value);
  return request(header.url("uploads"), { method: "POST", body });
}

function press(id, custom_id, values) {
  keys.use(id);
  scroller.pin(views.get(id).element);
  return send({ message: id, custom_id, values });
}

function draw(messages) {
  const opening = views.size === 0;
  for (const [id, view] of views) {
    if (!messages.some(message => message.id === id)) {
      view.element.remove();
      scroller.remove(view.element);
      keys.remove(id);
      views.delete(id);
    }
  }
  for (const message of messages) {
    const { id } = message;
    if (!views.has(id)) {
      views.set(id, new MessageView(message, {
        press: (custom_id, values) => press(id, custom_id, values),
        dismiss: () => request(header.url(`messages/${id}`), { method: "DELETE" }),
      }));
      const element = list.appendChild(views.get(id).element), own = message.interaction?.user.id === header.player.id;
      if (own) keys.add(id, element);
      else keys.addOthers(id, element);
      element.classList.toggle("mentioned", message.mentions?.some(user => user.id === header.player.id) ?? false);
      scroller.add(element, own || opening);
    }
    views.get(id).update(message);
  }
  scroller.settle();
}

function offerCommands() {
  commands.offerTo(header.player, header.locale);
  suggestAfresh();
}

function watch() {
  stream?.close();
  draw([]);
  keys = new Keys(header.player.id);
  offerCommands();
  stream = new EventSource(header.url("messages"));
  stream.addEventListener("state", event => header.show(JSON.parse(event.data)));
  stream.onmessage = event => draw(JSON.parse(event.data));
  stream.onopen = () => showProblem("");
  stream.onerror = () => showProblem(stopped);
}

function pressByKey(event) {
  if (event.target.matches("#line") || event.ctrlKey || event.metaKey || event.altKey) return;
  keys.type(event, message => scroller.reveal(message), list);
  if (event.key === "/") startCommand();
}

setUpPane();
rememberTheme(document.getElementById("theme"));
const server = await (await fetch("setup")).json();
for (const { id, name, username } of [...server.users, ...server.channels]) names.set(id, name ?? username);
const header = new Header(server, request, watch, offerCommands), commands = new Commands(server);
const suggestAfresh = setUpComposer(commands, send, autocompleter(line => commands.split(line), () => header.url("suggestions")));
document.addEventListener("keydown", pressByKey);
watch();
