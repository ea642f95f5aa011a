// "camrig/react": a rig for a react-three-fiber Canvas. Each hook undoes what it did, so StrictMode may run it twice.
import { useFrame, useThree } from "@react-three/fiber";
import {
  createContext,
  createElement,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  type DependencyList,
  type ReactNode,
  type RefObject,
} from "react";
import type { Object3D } from "three";
import type { Camera } from "./camera.js";
import type { Entity, Target } from "./entity.js";
import type { PresetName } from "./generated/fields.js";
import type { Input, InputOptions } from "./input/input.js";
import type { Changes } from "./paths.js";
import { ThreeRig, type ColliderOptions } from "./three/rig.js";

export interface CamrigProps {
  children?: ReactNode;
  unitsPerMetre?: number;
}

type ObjectRef = RefObject<Object3D | null>;

const Context = createContext<{ rig: ThreeRig; stepLast: () => void } | null>(null);
/** A Canvas that draws on demand reports the whole pause as its next frame's time. */
const LONGEST_DEMANDED_STEP = 1 / 30;

function Stepper({ rig }: { rig: ThreeRig }): null {
  useFrame(({ camera, frameloop, invalidate }, dt) => {
    if (rig.world.disposed) return;
    rig.setCamera(camera);
    if (rig.update(frameloop === "demand" ? Math.min(dt, LONGEST_DEMANDED_STEP) : dt)) invalidate();
  });
  return null;
}

function useLoadedRig(unitsPerMetre: number): ThreeRig | null {
  const getState = useThree((state) => state.get);
  const [rig, setRig] = useState<ThreeRig | null>(null);
  useEffect(() => {
    let made: ThreeRig | undefined;
    let isWanted = true;
    const failInRender = (error: unknown) => () => {
      throw error;
    };
    ThreeRig.create(getState().camera, { unitsPerMetre }).then(
      (loaded) => (isWanted ? setRig((made = loaded)) : loaded.dispose()),
      (error) => setRig(failInRender(error)),
    );
    return () => {
      isWanted = false;
      made?.dispose();
    };
  }, [getState, unitsPerMetre]);
  return rig;
}

/** Moves the Canvas's camera. Its children, which may use the hooks, are shown once the library has loaded. */
export function Camrig({ children, unitsPerMetre = 1 }: CamrigProps): ReactNode {
  const rig = useLoadedRig(unitsPerMetre);
  // Frame callbacks run in the order of mounting, so the stepper is mounted anew after whatever moves a new entity.
  const [turn, stepLast] = useReducer((count: number) => count + 1, 0);
  const value = useMemo(() => rig && { rig, stepLast }, [rig]);
  return (
    value && createElement(Context.Provider, { value }, children, createElement(Stepper, { key: turn, rig: value.rig }))
  );
}

function useProvided() {
  const provided = useContext(Context);
  if (!provided) throw new Error("camrig's hooks must be used below a <Camrig>");
  return provided;
}

export function useRig(): ThreeRig {
  return useProvided().rig;
}

/** What `make` gives, for as long as the component and the dependencies last. Null in the first render. */
function useOwned<T>(
  make: (rig: ThreeRig) => T | null,
  undo: (made: T, rig: ThreeRig) => void,
  dependencies: DependencyList,
): T | null {
  const { rig, stepLast } = useProvided();
  const invalidate = useThree((state) => state.invalidate);
  const [owned, setOwned] = useState<T | null>(null);
  useLayoutEffect(() => {
    const made = rig.world.disposed ? null : make(rig);
    setOwned(made);
    if (made === null) return;
    stepLast();
    invalidate();
    return () => undo(made, rig);
  }, [rig, ...dependencies]);
  return owned;
}

function destroy(object: Entity | Camera): void {
  if (object.exists) object.destroy();
}

/** An entity that goes wherever the object does. */
export function useEntity(object: ObjectRef, name?: string): Entity | null {
  return useOwned((rig) => object.current && rig.track(object.current, name), destroy, [object, name]);
}

/** A collider of the meshes at and below the object, as they are on mounting or when a dependency changes. */
export function useCollider(
  object: ObjectRef,
  options: ColliderOptions = {},
  dependencies: DependencyList = [],
): number | null {
  const { layers, moving, hidden } = options;
  return useOwned(
    (rig) => object.current && rig.addCollider(object.current, options),
    (collider, rig) => rig.removeCollider(collider),
    [object, layers, moving, hidden, ...dependencies],
  );
}

/** A camera from a preset. It waits while `target` is null. `changes` are written again whenever they differ. */
export function useCamera(preset: PresetName, target?: Target | null, changes: Changes<Camera> = {}): Camera | null {
  const invalidate = useThree((state) => state.invalidate);
  const isWaiting = () => target === null || target?.exists === false;
  const camera = useOwned((rig) => (isWaiting() ? null : rig.world.createPreset(preset, target)), destroy, [
    preset,
    target,
  ]);
  useLayoutEffect(() => {
    if (camera?.exists) camera.override(changes);
    invalidate();
  }, [camera, JSON.stringify(changes)]);
  return camera;
}

/** Feeds the Canvas's mouse, touch and keys, and the gamepads, to the view. */
export function useInput(options: InputOptions = {}): Input | null {
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  const latest = useRef(options);
  useLayoutEffect(() => void (latest.current = options));
  const onInput = () => {
    invalidate();
    latest.current.onInput?.();
  };
  const { drag, pointerLock, keys, keyMap, gamepad } = options;
  return useOwned(
    (rig) => rig.view.attach(canvas, { ...options, onInput }),
    (input) => input.detach(),
    [canvas, drag, pointerLock, keys, JSON.stringify(keyMap), gamepad],
  );
}
