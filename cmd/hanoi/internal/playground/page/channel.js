import { Commands } from "./commands.js";
import { setUpComposer, showProblem, startCommand } from "./composer.js";
import { MessageView } from "./message.js";

const list = document.getElementById("messages");
const player = document.getElementById("player");
const views = new Map();
const stopped = "The demo has stopped. Start it again, and open the address that it prints.";
let stream, following;
let sending = Promise.resolve();

// Each request waits for the headers of the one before, so that quick presses arrive in order.
function send(interaction) {
  const url = `players/${player.value}/interactions`;
  const response = sending.then(() => fetch(url, { method: "POST", body: JSON.stringify(interaction) }));
  sending = response.catch(() => {});
  response.then(answer => answer.text()).then(failure => failure && showProblem(failure), () => showProblem(stopped));
}

function draw(messages) {
  for (const [id, view] of views) {
    if (!messages.some(message => message.id === id)) {
      view.element.remove();
      views.delete(id);
    }
  }
  for (const message of messages) {
    const { id } = message;
    if (!views.has(id)) {
      views.set(id, new MessageView(message, {
        press: (custom_id, values) => send({ message: id, custom_id, values }),
        dismiss: () => fetch(`players/${player.value}/messages/${id}`, { method: "DELETE" }),
      }));
      following = list.appendChild(views.get(id).element);
    }
    views.get(id).update(message);
  }
  reveal();
}

// A new message is kept in view, while its picture loads too, until the player does anything else.
function reveal() {
  following?.scrollIntoView({ block: following.offsetHeight > list.clientHeight ? "start" : "end" });
}

function watch() {
  stream?.close();
  draw([]);
  stream = new EventSource(`players/${player.value}/messages`);
  stream.onmessage = event => draw(JSON.parse(event.data));
  stream.onopen = () => showProblem("");
  stream.onerror = () => showProblem(stopped);
}

// A letter presses the button of that name: on the message that has the focus, or else on the latest with one.
function pressByKey(event) {
  if (event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey || event.key.length > 1) return;
  if (event.key === "/") return startCommand();
  const named = within => [...within.querySelectorAll(".row button")].findLast(button => button.textContent === event.key.toUpperCase());
  const button = named(event.target.closest("article") ?? list) ?? named(list);
  button?.focus();
  button?.click();
}

const { players, commands } = await (await fetch("setup")).json();
player.append(...players.map(({ id, username }) => new Option(username, id)));
player.onchange = watch;
setUpComposer(new Commands(commands, players), send);
document.getElementById("theme").onclick = () => document.documentElement.classList.toggle("light");
document.addEventListener("keydown", pressByKey);
list.addEventListener("load", reveal, true);
for (const kind of ["wheel", "pointerdown", "keydown"]) document.addEventListener(kind, () => (following = undefined), { passive: true });
watch();
