// C's names in the spelling of other languages.

export const pascalCase = (name) =>
  name
    .toLowerCase()
    .replace(/^camrig_/, "")
    .replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

export const camelCase = (name) => pascalCase(name).replace(/^./, (letter) => letter.toLowerCase());

/** An enum's values in lower case, without its count and without the words that they all begin with. */
export function shortValues(enumeration) {
  const values = enumeration.values.filter(({ name }) => !name.endsWith("_COUNT"));
  const words = values[0].name.split("_");
  const shared = words.findIndex((word, i) => values.some(({ name }) => name.split("_")[i] !== word));
  return values.map((value) => ({ ...value, short: value.name.toLowerCase().split("_").slice(shared).join("_") }));
}
