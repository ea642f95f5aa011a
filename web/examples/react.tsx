/** @jsxImportSource react */
import { Canvas, useFrame } from "@react-three/fiber";
import { Camrig, useCamera, useCollider, useEntity, useInput, useRig } from "camrig/react";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import type { Group } from "three";

function Hero() {
  const hero = useRef<Group>(null);
  useFrame(({ clock }) => hero.current?.position.setFromCylindricalCoords(6, clock.elapsedTime / 2, 0));
  useCamera("third_person", useEntity(hero, "hero"), { "lens.fov": 50 });
  useInput();
  Object.assign(window, { rig: useRig() }); // for the browser's console
  return (
    <group ref={hero}>
      <mesh position-y={0.9}>
        <capsuleGeometry args={[0.35, 1.1]} />
        <meshLambertMaterial color="tomato" />
      </mesh>
    </group>
  );
}

function Level() {
  const level = useRef<Group>(null);
  useCollider(level);
  return (
    <group ref={level}>
      <mesh position-y={-0.5}>
        <boxGeometry args={[40, 1, 40]} />
        <meshLambertMaterial color="darkseagreen" />
      </mesh>
      <mesh position-y={2}>
        <boxGeometry args={[3, 4, 3]} />
        <meshLambertMaterial color="tan" />
      </mesh>
    </group>
  );
}

function App() {
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    const button = document.querySelector("button")!;
    button.textContent = isShown ? "Leave the level" : "Enter the level";
    button.onclick = () => setShown(!isShown);
  }, [isShown]);
  return (
    <Canvas flat>
      <color attach="background" args={["lightsteelblue"]} />
      <hemisphereLight args={["white", "slategray", 1.5]} />
      <directionalLight position={[3, 5, 2]} intensity={2} />
      {isShown && (
        <Camrig>
          <Hero />
          <Level />
        </Camrig>
      )}
    </Canvas>
  );
}

createRoot(document.querySelector("main")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
