// The C# declarations: every call and struct as it is in C, and the public enums and results.
import { pascalCase, shortValues } from "./names.mjs";

const SCALARS = {
  void: "void",
  bool: "byte",
  char: "byte",
  int: "int",
  "unsigned int": "uint",
  uint32_t: "uint",
  uint64_t: "ulong",
  size_t: "nuint",
  float: "float",
  double: "double",
};

/** The enums that a game sees. */
const PUBLIC_ENUMS = {
  camrig_result: "ErrorCode",
  camrig_convention: "Convention",
  camrig_event_kind: "EventKind",
  camrig_execution: "Execution",
  camrig_clearing: "Clearing",
  camrig_clip_space: "ClipSpace",
  camrig_curve: "Easing",
  camrig_pointer_state: "PointerState",
};

/** The structs that a game only reads. Each gets a property for every member that needs no world to convert. */
const RESULTS = {
  camrig_lens: "Lens",
  camrig_camera_state: "CameraState",
  camrig_view_2d: "View2D",
  camrig_screen_point: "ScreenPoint",
  camrig_ray: "ViewRay",
  camrig_basis: "MovementBasis",
  camrig_closeness: "Closeness",
};

/** What a member of each C type reads as. */
const PROPERTIES = {
  bool: ["bool", (member) => `${member} != 0`],
  double: ["float", (member) => `(float)${member}`],
  camrig_vec2: ["Vector2", (member) => `${member}.ToVector2()`],
  camrig_vec3: ["Vector3", (member) => `${member}.ToVector3()`],
  camrig_quat: ["Quaternion", (member) => `${member}.ToQuaternion()`],
  camrig_pose: ["RigidPose", (member) => `${member}.ToPose()`],
  ...Object.fromEntries(Object.entries(PUBLIC_ENUMS).map(([c, name]) => [c, [name, (member) => member]])),
  ...Object.fromEntries(Object.entries(RESULTS).map(([c, name]) => [c, [name, (member) => `new(${member})`]])),
};

const block = (head, lines) => [head, "{", ...lines.flat().map((line) => `    ${line}`), "}", ""];
const isText = (type) => type.name === "char" && type.pointers === 1 && type.constant;
const valueName = (short) => pascalCase(short).replace(/^2d/, "Flat").replace("Opengl", "OpenGL").replace("3d", "3D");

function summary(name, comment) {
  const words = name
    .toLowerCase()
    .replace(/^camrig_/, "")
    .replaceAll("_", " ");
  const text = /^[A-Z]/.test(comment) ? comment : [words, comment].filter(Boolean).join(": ").replace(/\.?$/, ".");
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const marked = escaped.replace(/`(\w+)`/g, (_, word) => `<c>${pascalCase(word)}</c>`);
  return `/// <summary>${marked[0].toUpperCase()}${marked.slice(1)}</summary>`;
}

function typeName(api, type) {
  if (type.result) return "nint";
  const named = (list) => list.find(({ name }) => name === type.name);
  const alias = named(api.aliases);
  const known = SCALARS[type.name] ?? PUBLIC_ENUMS[type.name] ?? (named(api.enums) ?? named(api.structs))?.name;
  const name = alias ? typeName(api, alias.type) : known;
  if (!name && type.pointers === 0) throw new Error(`C# has no type for "${type.name}"`);
  return (name ?? "void") + "*".repeat(type.pointers);
}

function enumOf(entry) {
  const name = PUBLIC_ENUMS[entry.name];
  const values = shortValues(entry).map(({ short, value, comment }) => [
    summary(short, comment),
    `${valueName(short)} = ${value},`,
  ]);
  const head = name ? `public enum ${name}` : `internal enum ${entry.name}`;
  return [summary(name ?? entry.name, entry.comment), ...block(head, values)];
}

function fieldOf(api, { name, type }) {
  const element = typeName(api, type);
  if (!type.length) return `public ${element} @${name};`;
  if (SCALARS[type.name]) return `public fixed ${element} @${name}[${type.length}];`;
  return `public ${element} ${Array.from({ length: type.length }, (_, i) => `${name}_${i}`).join(", ")};`;
}

function callbackOf(api, { name, type }) {
  const parameters = type.parameters.map((parameter, i) => `${typeName(api, parameter)} a${i}`).join(", ");
  return [
    "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
    `public delegate ${typeName(api, type.result)} ${name}_callback(${parameters});`,
  ];
}

function structOf(api, { name, members }) {
  const fields = members.map((member) => fieldOf(api, member));
  const callbacks = members.filter(({ type }) => type.result).map((member) => callbackOf(api, member));
  return block(`internal unsafe partial struct ${name}`, [...fields, ...callbacks]);
}

function resultOf({ name, comment, members }) {
  const properties = members
    .filter(({ type }) => PROPERTIES[type.name] && !type.pointers && !type.length)
    .map((member) => {
      const [type, read] = PROPERTIES[member.type.name];
      const property = `public ${type} ${pascalCase(member.name)} => ${read(`raw.@${member.name}`)};`;
      return [summary(member.name, member.comment), property];
    });
  const storage = [`private readonly ${name} raw;`, `internal ${RESULTS[name]}(in ${name} raw) => this.raw = raw;`];
  return [
    summary(name, comment),
    ...block(`public readonly partial struct ${RESULTS[name]}`, [storage, ...properties]),
  ];
}

function callOf(api, { name, result, parameters }) {
  const text = "[MarshalAs(UnmanagedType.LPUTF8Str)] string?";
  const list = parameters.map(({ name, type }) => `${isText(type) ? text : typeName(api, type)} @${name}`).join(", ");
  return [
    '[DllImport("libcamrig", CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]',
    `public static extern ${typeName(api, result)} ${name}(${list});`,
  ];
}

export function csharp(api) {
  return [
    "// <auto-generated>From the C headers, by api/generate.mjs.</auto-generated>",
    "#nullable enable",
    "#pragma warning disable CS0649 // C writes these fields.",
    "using System.Numerics;",
    "using System.Runtime.InteropServices;",
    "",
    "namespace Camrig;",
    "",
    ...api.enums.flatMap(enumOf),
    ...api.structs.flatMap((entry) => structOf(api, entry)),
    ...api.structs.filter(({ name }) => RESULTS[name]).flatMap(resultOf),
    ...block("internal static unsafe partial class Native", [
      `public const string CAMRIG_VERSION = "${api.version}";`,
      ...api.constants.map(({ name, value }) => `public const int ${name} = ${value};`),
      ...api.functions.filter(({ variadic }) => !variadic).map((entry) => callOf(api, entry)),
    ]),
  ].join("\n");
}
