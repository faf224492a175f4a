/** @typedef {{ name: string, type: number, required?: boolean, max_length?: number, choices?: { name: string }[] }} CommandOption */

/** @typedef {{ option: CommandOption, text: string, unnamed?: boolean }} Given */
/** @typedef {{ option: CommandOption, start: number, end: number, spaced: boolean }} Label An option's name and colon in a line. */

const stringType = 3, attachmentType = 11;

/** @type {(option?: CommandOption) => boolean} */
const takesPastes = option => (option?.max_length ?? 0) >= 1000;

/**
 * Gives each option of a line with its text. Text before any name belongs to the first option.
 * @param {string} line What follows the command's name, with single spaces.
 * @param {CommandOption[]} options
 * @returns {Given[]}
 */
export function splitOptions(line, options) {
  // A file is never typed, so its option's name is free to appear in pasted text.
  const typable = options.filter(({ type }) => type !== attachmentType);
  // Any free text may hold its own option's name.
  const labels = withoutPasted(line, findLabels(line, typable), typable[0])
    .filter(({ option }, i, all) => !option.max_length || option !== all[i - 1]?.option);
  const leading = line.slice(0, labels[0]?.start).trim();
  const named = labels.map(({ option, end }, i) => ({ option, text: line.slice(end, labels[i + 1]?.start).trim() }));
  return leading ? [{ option: typable[0], text: leading, unnamed: true }, ...named] : named;
}

/** @type {(line: string, options: CommandOption[]) => Label[]} */
function findLabels(line, options) {
  /** @type {Label[]} */
  const labels = [];
  for (const { 0: written, 1: name, index: start } of line.matchAll(/ ([\w-]+) ?[:=]/g)) {
    const option = options.find(other => other.name === name.toLowerCase()), end = start + written.length;
    if (option) labels.push({ option, start, end, spaced: line[end] === " " });
  }
  return labels;
}

/**
 * Drops the labels that belong to a paste. It runs to the end of the line, less the options that were typed after it.
 * @param {string} line
 * @param {Label[]} labels
 * @param {CommandOption} [first] The option that takes unnamed text.
 */
function withoutPasted(line, labels, first) {
  /** @type {(label: Label, i: number) => boolean} */
  const looksTyped = ({ option, end, spaced }, i) => {
    const words = line.slice(end, labels[i + 1]?.start).trim().split(" ");
    return words.length <= (option.type === stringType && (!spaced || option.choices?.length) ? 3 : 1);
  };
  const unnamed = takesPastes(first) && line.slice(0, labels[0]?.start).trim();
  const opening = unnamed ? 0 : labels.findIndex((label, i) => takesPastes(label.option) || (takesPastes(first) && !looksTyped(label, i)));
  if (opening < 0) return labels;
  const from = opening + Number(!unnamed && takesPastes(labels[opening].option));
  const typedAfter = labels.findLastIndex((label, i) => i < from || takesPastes(label.option) || !looksTyped(label, i) ||
    labels.slice(from, i).some(({ option, spaced }) => option === label.option && spaced === label.spaced)) + 1;
  // A paste with no name of its own can only lead the line.
  if (from === opening && from > 0) return labels;
  return [...labels.slice(0, from), ...labels.slice(typedAfter)];
}

/**
 * Says whether an option's text is really another option, misspelt or with no colon.
 * Free text that was asked for by name may hold anything, as pasted text often has a label of its own.
 * @param {Given} given
 * @param {CommandOption[]} options All of the command's.
 */
export function holdsStrayOption({ option, text, unnamed }, options) {
  if (option.required || (option.type === stringType && !option.choices?.length && !unnamed)) return false;
  if (takesPastes(option)) {
    const label = text.match(/(?:^| )([a-z]{2,}:)\S+$/i)?.[1];
    if (label) return text.indexOf(label) === text.lastIndexOf(label);
  }
  return (!takesPastes(option) && /[a-z]:/i.test(text)) || options.some(({ name }) => name === text.toLowerCase());
}
