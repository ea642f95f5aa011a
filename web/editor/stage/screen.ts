import { WebGLRenderer } from "three";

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
