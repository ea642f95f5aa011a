import { Quaternion, Vector3, WebGLRenderer } from "three";

/** A three.js camera looks down -Z, and one of the editor's along +Y. */
export const FACE_FORWARD = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);

/** A renderer whose canvas keeps the size that the page gives it. */
export function createRenderer(canvas: HTMLCanvasElement, background: number, resized: () => void): WebGLRenderer {
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  renderer.setClearColor(background);
  new ResizeObserver(() => {
    renderer.setDrawingBufferSize(canvas.clientWidth || 1, canvas.clientHeight || 1, Math.min(devicePixelRatio, 2));
    resized();
  }).observe(canvas);
  return renderer;
}
