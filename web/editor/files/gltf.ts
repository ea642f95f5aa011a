// The triangles of a glTF file.
import { LoadingManager, MeshBasicMaterial } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { CamrigError } from "../../src/error.js";
import { collectTriangles } from "../../src/three-meshes.js";
import type { ProjectFile } from "./project.js";

/** Its buffers come from `files`. Nothing is fetched, whatever address the file gives. */
export async function parseGltf(name: string, bytes: Uint8Array, files: ReadonlyMap<string, ProjectFile>) {
  const urls: string[] = [];
  const manager = new LoadingManager().setURLModifier((url) => {
    if (url.startsWith("data:")) return url;
    const file = files.get(decodeURIComponent(url));
    if (!(file instanceof Uint8Array)) throw new Error(`it needs "${url}"; open the two files together`);
    return urls[urls.push(URL.createObjectURL(new Blob([file.slice()]))) - 1];
  });
  const untextured = { name: "untextured", loadMaterial: () => Promise.resolve(new MeshBasicMaterial()) };
  try {
    const { scene, parser } = await new GLTFLoader(manager)
      .register(() => untextured)
      .parseAsync(bytes.slice().buffer, "");
    const { extensionsRequired = [], extensionsUsed = [] } = parser.json as Partial<Record<string, string[]>>;
    // three.js could read these, but the command line would then refuse the scene.
    if (extensionsRequired.includes("KHR_mesh_quantization") || extensionsUsed.includes("EXT_mesh_gpu_instancing")) {
      throw new Error("export it without quantization and GPU instancing");
    }
    return collectTriangles(scene);
  } catch (error) {
    throw new CamrigError("invalid", "", `cannot be read as a mesh: ${(error as Error).message}`, name);
  } finally {
    urls.forEach((url) => URL.revokeObjectURL(url));
  }
}
