// The manual's page of every function.

const rowOf = ({ declaration, comment }) => `| \`${declaration}\` | ${comment.replaceAll("|", "\\|")} |`;

function sectionOf(header, api) {
  const rows = api.functions.filter((entry) => entry.header === header.name).map(rowOf);
  return [
    `## [${header.name}](../../include/camrig/${header.name})`,
    header.comment,
    ["| Function | Notes |", "|---|---|", ...rows].join("\n"),
  ];
}

export function reference(api) {
  const paragraphs = [
    "# Functions",
    "<!-- Generated from the headers by `make reference`. -->",
    "These are all the functions that the core library exports. Each heading leads to the header, which has the structs.",
    ...api.headers.flatMap((header) => sectionOf(header, api)),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
