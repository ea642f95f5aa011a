// The description of the public API, read from the headers by clang.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

function parseHeaders(root) {
  const options = ["-Xclang", "-ast-dump=json", "-fsyntax-only", "-fparse-all-comments", "-DCAMRIG_EXPORT_INLINES"];
  const header = join(root, "include/camrig/camrig.h");
  const json = execFileSync(process.env.CLANG ?? "clang", [...options, "-xc", header], { maxBuffer: Infinity });
  // A location names its file only where that differs from the one before.
  let file;
  return JSON.parse(json, (_, node) => {
    if (node?.offset !== undefined) node.file = file = node.file ?? file;
    return node;
  }).inner;
}

const written = (location) => location.expansionLoc ?? location;
const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);
const prose = (comment) =>
  comment
    .replace(/\n\s*\*(?!\/)/g, " ")
    .replace(/\s+/g, " ")
    .trim();

/** Taken from the source, since clang splits a comment at each character that is markup to Doxygen. */
function commentOf(node) {
  const range = children(node, "FullComment")[0]?.range;
  if (!range) return "";
  const source = readFileSync(range.begin.file);
  return prose(source.toString("utf8", range.begin.offset, source.indexOf("*/", range.begin.offset)));
}

/** From clang's spelling, such as "const char *const *", "double[16]" or "bool (*)(void *, size_t)". */
function typeOf(spelling) {
  const [, result, parameters] = /^(.*?)\(\*\)\((.*)\)$/.exec(spelling) ?? [];
  if (result) {
    return { result: typeOf(result), parameters: parameters === "void" ? [] : parameters.split(",").map(typeOf) };
  }
  const [, length] = /\[(\d+)\]/.exec(spelling) ?? [];
  return {
    name: spelling
      .replace(/\b(const|struct|enum)\b|\*|\[\d+\]/g, "")
      .trim()
      .replace("_Bool", "bool"),
    pointers: spelling.split("*").length - 1,
    constant: spelling.trim().startsWith("const"),
    ...(length && { length: Number(length) }),
  };
}

const variableOf = (node) => ({ name: node.name, type: typeOf(node.type.qualType), comment: commentOf(node) });

function functionOf(node) {
  const { file, offset } = written(node.range.begin);
  const [declaration] = /^[^;{]*/.exec(readFileSync(file).toString("utf8", offset));
  return {
    declaration: prose(declaration.replace(/^.*?CAMRIG_(API|INLINE)/s, "")),
    result: typeOf(node.type.qualType.split("(")[0]),
    parameters: children(node, "ParmVarDecl").map(variableOf),
    variadic: node.variadic === true,
  };
}

const constantIn = (node) => (node?.kind === "ConstantExpr" ? Number(node.value) : node && constantIn(node.inner?.[0]));

/** Clang gives no comment to a value that comes from a macro's list. */
function commentInList(node) {
  const { file, offset } = node.loc.spellingLoc ?? {};
  const line = file?.endsWith(".h") ? readFileSync(file).toString("utf8", offset).split("\n")[0] : "";
  return (/\/\* (.*) \*\//.exec(line) ?? /"(.* .*)"/.exec(line))?.[1] ?? "";
}

function valuesOf(node) {
  let value = -1;
  return children(node, "EnumConstantDecl").map((constant) => {
    value = constantIn(constant) ?? value + 1;
    return { name: constant.name, value, comment: commentOf(constant) || commentInList(constant) };
  });
}

function headerOf(file) {
  return { name: basename(file), comment: prose(/^\/\*(.*?)\*\//s.exec(readFileSync(file, "utf8"))[1]) };
}

export function describe(root) {
  const fileOf = (node) => written(node.loc).file ?? "";
  const nodes = parseHeaders(root).filter((node) => fileOf(node).startsWith(join(root, "include")));
  const ofKind = (kind) => nodes.filter((node) => node.kind === kind && !node.isImplicit);
  const entry = (node) => ({ name: node.name, header: basename(fileOf(node)), comment: commentOf(node) });
  const [, version] = /CAMRIG_VERSION "(.*)"/.exec(readFileSync(join(root, "include/camrig/base.h"), "utf8"));
  return {
    version,
    headers: [...new Set(ofKind("FunctionDecl").map(fileOf))].sort().map(headerOf),
    constants: ofKind("EnumDecl")
      .filter((node) => !node.name)
      .flatMap(valuesOf),
    enums: ofKind("EnumDecl")
      .filter((node) => node.name)
      .map((node) => ({ ...entry(node), values: valuesOf(node) })),
    aliases: ofKind("TypedefDecl")
      .filter((node) => !/^(struct|enum) /.test(node.type.qualType))
      .map((node) => ({ ...entry(node), type: typeOf(node.type.qualType) })),
    structs: ofKind("RecordDecl")
      .filter((node) => node.completeDefinition)
      .map((node) => ({ ...entry(node), members: children(node, "FieldDecl").map(variableOf) })),
    functions: ofKind("FunctionDecl")
      .filter((node) => node.storageClass !== "static")
      .map((node) => ({ ...entry(node), ...functionOf(node) })),
  };
}
