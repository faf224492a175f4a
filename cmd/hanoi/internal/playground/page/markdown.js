import { timestamp } from "./clock.js";
import { element } from "./dom.js";
import { withCodeBlocks } from "./fences.js";
import { heading } from "./headings.js";
import { mention } from "./mentions.js";

const span = /\\([^\w\s]|_)|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|<:(\w+):(\d+)>|<t:(\d+)(?::([tTdDfFsSR]))?>|<([#@])!?(\d+)>|([0-9]\uFE0F\u20E3|\p{Emoji_Presentation}|\p{Emoji}\uFE0F)(?![\u200D\p{Emoji_Modifier}]|(?<=\p{RI})\p{RI})/gu;

function inline(text) {
  const nodes = [];
  let at = 0;
  for (const match of text.matchAll(span)) {
    const [whole, escaped, code, bold, emojiName, emojiID, time, style, sign, mentioned, emoji] = match;
    nodes.push(text.slice(at, match.index));
    at = match.index + whole.length;
    if (escaped) nodes.push(escaped);
    else if (code) nodes.push(element("code", {}, code));
    else if (bold) nodes.push(element("strong", {}, ...inline(bold)));
    else if (emojiID) nodes.push(element("img", { className: "emoji", src: `files/${emojiID}`, alt: `:${emojiName}:`, decoding: "sync" }));
    else if (time) nodes.push(timestamp(time, style));
    else if (sign) nodes.push(mention(sign, mentioned));
    // Discord draws every emoji in a square of one size, whatever the font would do.
    else nodes.push(element("span", { className: "emoji" }, emoji));
  }
  return [...nodes, text.slice(at)];
}

// Draws the part of Discord's Markdown that bots commonly send.
export function markdown(text) {
  return withCodeBlocks(text, lines);
}

function lines(text) {
  return text.split("\n").map(line => {
    const [, marker, rest] = line.match(/^(-|\d+\.) (.*)$/) ?? [];
    if (!marker) return heading(line, inline) ?? element("div", { className: line ? "" : "blank" }, ...inline(line));
    return element("div", { className: "item" }, element("span", {}, marker === "-" ? "•" : marker), element("span", {}, ...inline(rest)));
  });
}
