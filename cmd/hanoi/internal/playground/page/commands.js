// Reads a typed slash command against the registered ones, as Discord's client does before it sends anything.

import { choicesBegun, findChoice, localize } from "./localize.js";
import { holdsStrayOption, splitOptions } from "./options.js";

const subcommandType = 1, integerType = 4, booleanType = 5, userType = 6, channelType = 7, attachmentType = 11;

const fileOption = command => command?.options.find(({ type }) => type === attachmentType);

export class Commands {
  constructor({ commands, users, channels }) {
    Object.assign(this, { registered: commands, users, channels });
  }

  offerTo({ manager }, locale) {
    const allowed = this.registered.filter(command => manager || command.default_member_permissions == null);
    this.list = allowed.map(command => localize(command, locale)).flatMap(({ name, description, options }) =>
      options[0]?.type === subcommandType
        ? options.map(sub => ({ ...sub, name: `${name} ${sub.name}` }))
        : { name, description, options });
  }

  choices(option) {
    if (option.type === booleanType) return [{ name: "true", value: true }, { name: "false", value: false }];
    if (option.type === userType) return this.users.map(({ id, username }) => ({ name: username, value: id }));
    if (option.type === channelType) return this.channels.map(({ id, name }) => ({ name: `#${name}`, value: id }));
    return option.choices ?? [];
  }

  // Gives the command, if the line names one, and each option with its text. Text before any name belongs to the first option.
  split(line) {
    const typed = line.replace(/^[\s/]*/, "").replace(/\s+/g, " ");
    const command = this.list.find(({ name }) => `${typed.toLowerCase()} `.startsWith(`${name} `));
    if (!command) return { typed };
    return { typed, command, given: splitOptions(typed.slice(command.name.length), command.options) };
  }

  // Gives the rest of a line that ends by naming an attachment option.
  beforeFile(line) {
    const option = fileOption(this.split(line).command);
    return option && line.match(new RegExp(`^(.*\\s)${option.name} ?[:=]$`, "i"))?.[1];
  }

  // Gives a line for a file that came before any command.
  lineForFile() {
    const takers = this.list.filter(fileOption);
    return takers.length === 1 ? `/${takers[0].name} ` : "/";
  }

  // Gives the interaction to send, or throws what is wrong with the line.
  parse(line, file) {
    const { command, given } = this.split(line);
    if (!command) throw new Error(this.suggest(line).length ? "Pick one of the commands above." : "There is no such command. Type / to list them.");
    const names = command.options.map(({ name }) => `${name}:`).join(" ");
    const options = given.map(({ option, text }, i) => {
      if (!option) throw new Error(`/${command.name} takes no options.`);
      if (given.findIndex(other => other.option === option) < i) throw new Error(`${option.name} is given twice.`);
      if (!findChoice(this.choices(option), text) && holdsStrayOption(given[i], command.options)) {
        throw new Error(`Write each option as name:value. /${command.name} has ${names}`);
      }
      return { name: option.name, type: option.type, value: this.#value(option, text, fileOption(command)) };
    });
    if (file && !fileOption(command)) throw new Error(`/${command.name} takes no file. Press the file's name to remove it.`);
    if (file) given.push({ option: fileOption(command) });
    const missing = command.options.find(option => option.required && !given.some(other => other.option === option));
    if (missing) throw new Error(`/${command.name} needs ${missing.name}: (${missing.description})`);
    return { command: command.name, options, upload: file && { option: fileOption(command).name, file } };
  }

  #value(option, text, forFile) {
    const { name, min_value: least = -Infinity, max_value: most = Infinity, max_length: longest = 6000 } = option;
    const choices = this.choices(option);
    if (choices.length) {
      const choice = findChoice(choices, text);
      if (!choice) throw new Error(`${name} takes one of: ${choices.map(choice => choice.name).join(", ")}.`);
      return choice.value;
    }
    if (option.type === integerType) {
      if (!/^[+-]?\d+$/.test(text) || +text < least || +text > most) throw new Error(`${name} takes a whole number from ${least} to ${most}.`);
      return +text;
    }
    const advice = text && forFile ? ` Attach a longer text as ${forFile.name}.` : "";
    if (!text || [...text].length > longest) throw new Error(`${name} takes 1 to ${longest} characters.${advice}`);
    return text;
  }

  // Gives what could come next, each with the whole line that choosing it makes.
  suggest(line) {
    const { typed, command, given } = this.split(line);
    if (!command) {
      return this.list.filter(({ name }) => line.trim() && name.startsWith(typed.toLowerCase()))
        .map(({ name, description }) => ({ label: `/${name}`, description, line: `/${name} ` }));
    }
    const last = given.at(-1), choices = last?.option && !last.unnamed ? this.choices(last.option) : [];
    const begun = choicesBegun(choices, last?.text ?? "", /\s$/.test(line));
    if (begun.length) {
      const [before] = line.match(new RegExp(`^.*\\s${last.option.name}\\s*[:=]`, "i"));
      return begun.map(({ name }) => ({ label: name, line: `${before}${name} ` }));
    }
    if (last?.text === "") return [{ label: `${last.option.name}:`, description: last.option.description, line }];
    const word = line.match(/\S*$/)[0].toLowerCase();
    const unused = command.options.filter(option => !given.some(other => other.option === option && !(other.unnamed && word)));
    const matching = unused.filter(({ name }) => name.startsWith(word));
    const before = matching.length ? line.slice(0, line.length - word.length) : `${line} `;
    return (matching.length ? matching : unused).map(({ name, description }) => ({ label: `${name}:`, description, line: `${before}${name}:` }));
  }
}
