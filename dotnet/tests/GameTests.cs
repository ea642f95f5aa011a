using System.Text.Json;

namespace Camrig.Tests;

internal static class GameTests
{
    public static void FieldsReadBackAsTheyWereWritten()
    {
        using var game = new Game("third_person", []);
        Camera camera = game.World.CreateCamera("カメラ");
        camera.Set("body", new Dictionary<string, object> { ["type"] = "follow", ["offset"] = new Vector3(1, 2, 3), ["halflife"] = 2 });
        camera.SetJson("aim", """{"type": "look_at", "halflife": 0.25}""");
        camera.Set("additives[+]", "perlin_noise");
        camera.Set("target", game.Hero);
        camera.Enabled = false;
        Equal(camera.GetVector("body.offset"), new(1, 2, 3));
        Equal((camera.GetNumber("body.halflife"), camera.GetNumber("aim.halflife")), (2, 0.25));
        Equal((camera.Get("target"), camera.Enabled, game.World.FindCamera("カメラ")), ("hero", false, camera));

        game.Camera.Set("", camera.Get());
        Equal(JsonSerializer.Serialize(game.Camera.Get()), JsonSerializer.Serialize(camera.Get()));
        camera.Remove("additives.perlin_noise");
        Equal(camera.GetNumber("additives"), 0);
    }

    public static void InputTurnsTheViewInEachEnginesAxes()
    {
        foreach ((Convention axes, Vector3 forward) in new[] { (Convention.YUp, -Vector3.UnitZ), (Convention.Unity, Vector3.UnitZ), (Convention.ZUp, Vector3.UnitY) })
        {
            using var world = new World(axes);
            world.CreatePreset("third_person", world.CreateEntity());
            world.Run(1);
            Near(world.View.MovementBasis.Forward, forward);
            Near(Vector3.Transform(forward, world.View.Rotation), world.View.AimRay.Direction);
            world.View.LookBy(90, 0);
            world.Run(120);
            Near(world.View.MovementBasis.Forward, Vector3.UnitX, 0.01);
        }
    }

    public static void MatricesAreThoseOfSystemNumerics()
    {
        using var game = new Game("third_person", []);
        View view = game.World.View;
        view.Aspect = 2;
        game.Play(Game.Lap(1, 50), new Output[50]);
        (Matrix4x4 toView, Matrix4x4 projection) = view.GetMatrices();
        Matrix4x4 wanted =
            Matrix4x4.CreateLookAt(view.Position, view.Position + Vector3.Transform(-Vector3.UnitZ, view.Rotation), Vector3.UnitY) *
            Matrix4x4.CreatePerspectiveFieldOfView(view.Lens.Fov * MathF.PI / 180, 2, view.Lens.NearPlane, view.Lens.FarPlane);
        for (int i = 0; i < 16; i++)
        {
            Near((toView * projection)[i / 4, i % 4], wanted[i / 4, i % 4], 1e-3);
        }
        ViewRay ray = view.ScreenToRay(new(0.25f, 0.75f));
        ScreenPoint back = view.WorldToScreen(ray.Origin + 5 * ray.Direction);
        Near(new Vector3(back.X, back.Y, 0), new(0.25f, 0.75f, 0));
    }

    public static void EventsNameTheObjectsOfABlendAndThoseJustDestroyed()
    {
        using var game = new Game("third_person", []);
        World world = game.World;
        world.SetBlend(1, from: game.Camera);
        world.Run(1);
        Camera sights = world.CreatePreset("shoulder", game.Hero);
        sights.Priority = 1;
        world.Run(1);
        CameraEvent started = world.Events.ToArray().Single(happened => happened.Kind == EventKind.BlendStarted);
        Equal((started.Camera, started.Other, started.ViewIndex), (sights, game.Camera, 0));
        True(world.View is { IsBlending: true, BlendWeight: > 0 and < 1 } && world.View.Camera == sights);
        game.Hero.Destroy();
        world.Run(1);
        Equal(world.Events.ToArray().First(happened => happened.Kind == EventKind.TargetLost).Other, game.Hero);
    }

    public static void EachViewHasItsOwnTarget()
    {
        using var game = new Game("third_person", []);
        Throws<ArgumentOutOfRangeException>(() => game.World.GetView(1));
        game.World.ViewCount = 2;
        Entity friend = game.World.CreateEntity();
        friend.SetPosition(new(100, 0, 0));
        game.World.CreatePreset("third_person").Set("view", 1);
        game.World.GetView(1).SetTarget(friend);
        game.World.Run(1);
        Near(game.World.GetView(1).Position - game.World.View.Position, new(100, 0, 0));
    }

    public static void AMeshAndTheGamesPhysicsHoldTheCameraAlike()
    {
        using Game meshed = new("third_person", []), hosted = new("third_person", []);
        Collider mesh = meshed.World.AddMesh([new(-50, -50, 2), new(50, -50, 2), new(0, 50, 2)], [0, 1, 2]);
        hosted.World.SetPhysics(new Wall());
        foreach ((Game game, ulong id) in new[] { (meshed, mesh.Id), (hosted, Wall.Id) })
        {
            game.World.Run(30);
            True(game.World.View.Position.Z is > 1 and < 2);
            SweepHit hit = game.World.Sweep(default, new(0, 0, 4), 1)!.Value;
            Equal((hit.Fraction, hit.Normal, hit.Collider), (0.25, -Vector3.UnitZ, id));
            game.Camera.SetIgnored([id]);
            game.World.Run(240);
            True(game.World.View.Position.Z > 3);
        }
    }

    public static void AColliderMovesWithItsEntity()
    {
        using var game = new Game("third_person", []);
        Collider ball = game.World.AddSphere(default, 1);
        Entity door = game.World.CreateEntity();
        ball.AttachTo(door);
        door.SetPosition(new(21, 0, 0));
        game.World.Run(1);
        Near(game.World.Sweep(default, new(40, 0, 0), 0)!.Value.Fraction, 0.5);
        ball.Remove();
        Equal(game.World.Sweep(default, new(40, 0, 0), 0), null);
    }

    public static void ARestoreRepeatsTheSameFrames()
    {
        using var game = new Game("third_person", Game.Level);
        (Input[] inputs, var first, var again) = (Game.Lap(3, 600), new Output[600], new Output[600]);
        game.Play(inputs, first);
        byte[] snapshot = new byte[game.World.SnapshotCapacity];
        int size = game.World.Snapshot(snapshot);
        Vector3 then = game.World.View.Position;
        game.Play(inputs.AsSpan(0, 300), first);
        game.World.Restore(snapshot.AsSpan(0, size));
        Equal(game.World.View.Position, then);
        game.Play(inputs.AsSpan(0, 300), again);
        True(first.AsSpan(0, 300).SequenceEqual(again.AsSpan(0, 300)));
        Throws<CamrigException>(() => game.World.Restore([]));
        Throws<CamrigException>(() => game.World.Snapshot([]));
    }

    public static void DebugDrawingIsInTheGamesAxes()
    {
        using var game = new Game("third_person", [new(4, 5, 6), new(7, 8, 9)]);
        game.World.Run(1);
        var sketch = new Sketch();
        game.World.DrawDebug(sketch, DebugShapes.FixedColliders);
        Equal((sketch.Lines, sketch.Highest), (12, new(7, 8, 9)));
        game.World.DrawDebug(sketch);
        Contains(string.Join(' ', sketch.Labels), "third_person");
    }

    public static void A2DViewIsInPixels()
    {
        using var world = new World(Convention.FlatYDown, unitsPerMetre: 16);
        Entity hero = world.CreateEntity();
        world.CreatePreset("top_down_2d", hero);
        hero.SetPosition(new(320, 160, 0));
        world.Run(1);
        Near(new Vector3(world.View.Flat.Centre, 0), new(320, 160, 0), 0.01);
    }
}
