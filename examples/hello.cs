using System.Numerics;
using Camrig;

using var world = new World();                                // metres, +Y up, -Z forward
world.AddBox(new Vector3(-5, 0, 2), new Vector3(5, 6, 3));    // a wall 2 m behind the hero
var hero = world.CreateEntity("hero");
world.CreatePreset("third_person", hero);

for (int frame = 0; frame <= 240; frame++)
{
    float walked = frame * 0.05f;
    hero.SetPosition(new Vector3(0, 0, -walked));
    world.Step(1.0 / 60);
    if (frame % 60 == 0) // world.View has the position, rotation and lens to draw with
        Console.WriteLine($"hero at z = {-walked:F1}, camera at z = {world.View.Position.Z:F2}");
}
