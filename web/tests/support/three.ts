import { ThreeRig, type ThreeCamera } from "camrig/three";
import * as newest from "three";
// @ts-expect-error The oldest release that the package supports is installed under this name, without types.
import * as oldest from "three-r160";
import { onTestFinished } from "vitest";

export const RELEASES = [newest, oldest as typeof newest].map((THREE) => ({ THREE, release: `r${THREE.REVISION}` }));

/** One that lasts as long as the test. */
export async function rigFor(camera: ThreeCamera): Promise<ThreeRig> {
  const rig = await ThreeRig.create(camera);
  onTestFinished(() => rig.dispose());
  return rig;
}
