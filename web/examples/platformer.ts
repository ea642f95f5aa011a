import { createWorld } from "camrig";

// Pixels and seconds. Each platform is its left, its top and its width.
const [RUN, JUMP, GRAVITY] = [260, 620, 1600];
const PLATFORMS = [
  [-2000, 0, 6000],
  [160, -90, 160],
  [400, -180, 160],
  [640, -270, 320],
  [-420, -90, 200],
];

const canvas = document.querySelector("canvas")!;
const context = canvas.getContext("2d")!;
const hero = { x: 0, y: 0, fall: 0, grounded: true };

const world = await createWorld({ axes: "2d_y_down", unitsPerMetre: 32 });
const entity = world.createEntity("hero");
world.createPreset("side_scroller", entity);
const input = world.view().attach(canvas, { keys: window });

function move(dt: number): void {
  hero.x += input.rates.right * RUN * dt;
  hero.fall = hero.grounded && input.rates.forward > 0.5 ? -JUMP : hero.fall + GRAVITY * dt;
  const next = hero.y + hero.fall * dt;
  const floor = PLATFORMS.find(
    ([left, top, width]) => hero.x > left && hero.x < left + width && hero.y <= top && next >= top,
  );
  Object.assign(hero, floor ? { y: floor[1], fall: 0, grounded: true } : { y: next, grounded: false });
}

function draw(): void {
  context.fillStyle = "lightsteelblue";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(world.view().matrix2d(canvas.width, canvas.height));
  context.fillStyle = "darkseagreen";
  for (let x = -2000; x < 4000; x += 190) context.fillRect(x, -50, 14, 50);
  context.fillStyle = "darkolivegreen";
  for (const [left, top, width] of PLATFORMS) context.fillRect(left, top, width, top === 0 ? 400 : 18);
  context.fillStyle = "tomato";
  context.fillRect(hero.x - 12, hero.y - 48, 24, 48);
}

let last: number | undefined;
requestAnimationFrame(function frame(now) {
  const dt = Math.min((now - (last ?? now)) / 1000, 0.05);
  last = now;
  [canvas.width, canvas.height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  world.view().set("aspect", innerWidth / innerHeight);
  move(dt);
  entity.setPosition(hero);
  entity.setGrounded(hero.grounded);
  world.step(dt);
  draw();
  requestAnimationFrame(frame);
});

Object.assign(window, { world, hero }); // for the browser's console
