declare module "camrig/host" {
  export const host: import("./host.js").Host;
}

declare module "*/camrig.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
