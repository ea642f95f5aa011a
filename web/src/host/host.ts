// What differs between Node, browsers and bundlers. The conditions of "./host" in package.json pick one file of this
// folder. It is an export, since Vite's development server does not apply its conditions to "imports".

export interface Host {
  /** The camrig.wasm that came with the package. */
  compile(): Promise<WebAssembly.Module>;
  /** Makes an address absolute, as a link in the page or a path on the command line would be. */
  locate(address: string | URL): URL;
  read(url: URL): Promise<Response>;
  /** Whether a development server is serving the files, which may then change. */
  development: boolean;
}

export const browser = {
  locate: (address: string | URL) => new URL(address, globalThis.document?.baseURI ?? globalThis.location?.href),
  read: (url: URL) => fetch(url, { cache: "no-cache" }),
  development: false,
};

/** Compiles as the bytes arrive, whatever type the server gives them. */
export async function compileResponse(request: Promise<Response>): Promise<WebAssembly.Module> {
  const { ok, status, url, body, headers } = await request;
  if (!ok || headers.get("content-type")?.startsWith("text/html")) {
    const cause = ok ? "the server sent a page" : `status ${status}`;
    throw new Error(`camrig.wasm is not at ${url}: ${cause}. Serve the file, and give loadCamrig its URL.`);
  }
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}
