// Shows registered commands in a player's language, as Discord's client does.

/**
 * @typedef {Record<string, string> | null} Localizations
 * @typedef {{ name: string, value: string | number | boolean, name_localizations?: Localizations, defaultName?: string }} CommandChoice
 * @typedef {{ description: string, description_localizations?: Localizations, options?: Described[], choices?: CommandChoice[] }} Described
 */

/** @type {Record<string, string>} Discord tries these before the default text. */
const fallbacks = { "en-US": "en-GB", "en-GB": "en-US", "es-419": "es-ES" };

/** @type {(command: Described, locale: string) => Described} */
export function localize(command, locale) {
  /** @param {Localizations} [texts] */
  const pick = texts => texts?.[locale] ?? texts?.[fallbacks[locale]];
  return {
    ...command,
    description: pick(command.description_localizations) ?? command.description,
    options: command.options?.map(option => localize(option, locale)) ?? [],
    choices: command.choices?.map(choice => ({ ...choice, defaultName: choice.name, name: pick(choice.name_localizations) ?? choice.name })),
  };
}

/** @param {string} text */
const squash = text => text.normalize("NFKC").replaceAll("İ", "i").toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** @param {CommandChoice} choice */
const names = ({ name, defaultName = name }) => [name, defaultName].map(squash);

/** @type {(choices: CommandChoice[], text: string) => CommandChoice | undefined} The name on show wins over another choice's spelling. */
export function findChoice(choices, text) {
  const typed = squash(text);
  return choices.find(({ name }) => name === text) ?? choices.find(({ name }) => squash(name) === typed)
    ?? choices.find(choice => names(choice).includes(typed)) ?? choices.find(({ value }) => squash(String(value)) === typed)
    ?? onlyChoiceCalled(choices, typed);
}

/** @type {(choices: CommandChoice[], typed: string) => CommandChoice | undefined} By a name without its bracket, or one word of it. */
function onlyChoiceCalled(choices, typed) {
  const called = choices.filter(({ name }) => [name.replace(/\(.*\)/, ""), ...name.split(" ")].map(squash).includes(typed));
  return typed && called.length === 1 ? called[0] : undefined;
}

/** @type {(choices: CommandChoice[], text: string, spaceFollows: boolean) => CommandChoice[]} Gives none once the text is whole. */
export function choicesBegun(choices, text, spaceFollows) {
  const typed = squash(text);
  // A short value may also be the start of a name.
  if (choices.some(choice => names(choice).includes(typed)) || (spaceFollows && findChoice(choices, text))) return [];
  const named = choices.filter(choice => names(choice).some(name => name.startsWith(typed)));
  return named.length ? named : choices.filter(({ value }) => squash(String(value)).startsWith(typed));
}
