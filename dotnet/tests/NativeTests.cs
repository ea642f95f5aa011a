using System.Reflection;
using System.Runtime.InteropServices;

namespace Camrig.Tests;

internal static class NativeTests
{
    public static void EveryPresetMatchesTheGameInCBitForBit()
    {
        True(World.Presets.Contains("third_person"));
        int seed = 0;
        foreach (string preset in World.Presets)
        {
            using var managed = new Game(preset, Game.Level);
            using var native = new NativeGame(preset, Game.Level);
            Input[] inputs = Game.Lap(seed++, 900);
            (Output[] found, Output[] wanted) = (new Output[inputs.Length], new Output[inputs.Length]);
            managed.Play(inputs, found);
            native.Play(inputs, wanted);
            True(MemoryMarshal.AsBytes<Output>(found).SequenceEqual(MemoryMarshal.AsBytes<Output>(wanted)), preset);

            // A snapshot has all the state, in doubles.
            (byte[] ours, byte[] theirs) = (new byte[managed.World.SnapshotCapacity], new byte[managed.World.SnapshotCapacity]);
            Equal(managed.World.Snapshot(ours), native.Snapshot(theirs));
            True(ours.SequenceEqual(theirs), preset);
        }
    }

    public static void EveryCallIsExportedAndEveryStructHasItsSizeInC()
    {
        Assembly package = typeof(World).Assembly;
        Marshal.PrelinkAll(package.GetType("Camrig.Native", throwOnError: true)!);
        nint game = NativeLibrary.Load("game", typeof(Game).Assembly, null);
        Type[] structs = package.GetTypes()
            .Where(type => type.Name.StartsWith("camrig_", StringComparison.Ordinal) && !type.IsEnum).ToArray();
        True(structs.Length > 50);
        foreach (Type type in structs)
        {
            True(Marshal.SizeOf(type) == Marshal.ReadInt32(NativeLibrary.GetExport(game, $"size_of_{type.Name}")), type.Name);
        }
        Equal(World.LibraryVersion, package.GetName().Version!.ToString(3));
    }

    public static void AFrameAllocatesNothing()
    {
        using var game = new Game("third_person", []);
        (World world, View view) = (game.World, game.World.View);
        world.SetPhysics(new Wall());
        Camera other = world.CreatePreset("shoulder", game.Hero);
        (var sketch, byte[] snapshot) = (new Sketch(), new byte[world.SnapshotCapacity]);
        (Input[] inputs, var outputs, int activations) = (Game.Lap(1, 200), new Output[1], 0);
        long before = 0;
        for (int i = 0; i < inputs.Length; i++)
        {
            // The first frames compile each path.
            before = i == 20 ? GC.GetAllocatedBytesForCurrentThread() : before;
            game.Camera.Set("lens.fov", 50 + i % 10);
            other.Priority = i / 5 % 2 == 0 ? -1 : 1;
            world.EmitImpulse(Vector3.Zero, 50, channel: "blast");
            game.Play(inputs.AsSpan(i, 1), outputs);
            foreach (ref readonly CameraEvent happened in world.Events)
            {
                activations += happened.Kind == EventKind.CameraActivated && happened.Camera == view.Camera ? 1 : 0;
            }
            _ = (view.GetMatrices(), view.MovementBasis, world.GetView(0).AimRay, other.State, world.Snapshot(snapshot));
            world.DrawDebug(sketch, DebugShapes.All & ~DebugShapes.Names);
        }
        Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0);
        Equal(activations, 40);
    }
}
