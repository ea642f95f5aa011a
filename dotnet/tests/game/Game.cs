using System.Runtime.InteropServices;

namespace Camrig.Tests;

internal record struct Input(float Dt, Vector2 Look, Vector3 Position, Quaternion Rotation);

internal record struct Output(Vector3 Position, Quaternion Rotation, float Fov);

/// <summary>The game of game.c, in C#.</summary>
internal sealed class Game : IDisposable
{
    public Game(string preset, Vector3[] boxes)
    {
        for (int i = 0; i < boxes.Length; i += 2)
        {
            World.AddBox(boxes[i], boxes[i + 1]);
        }
        Hero = World.CreateEntity("hero");
        Camera = World.CreatePreset(preset, Hero);
    }

    /// <summary>The corners of a floor, and of pillars on both sides of the hero's way.</summary>
    public static Vector3[] Level { get; } =
    [
        new(-40, -1, -40), new(40, 0, 40),
        .. Enumerable.Range(0, 32).Select(i => OnRing(i * MathF.Tau / 32, i % 2 == 0 ? 7.5f : 12.5f))
            .SelectMany(foot => new[] { foot - new Vector3(0.6f, 0, 0.6f), foot + new Vector3(0.6f, 5, 0.6f) }),
    ];

    public World World { get; } = new();

    public Entity Hero { get; }

    public Camera Camera { get; }

    /// <summary>One lap of a ring, on uneven frames, while the player looks about.</summary>
    public static Input[] Lap(int seed, int frames)
    {
        var random = new Random(seed);
        return Enumerable.Range(0, frames).Select(i => i * MathF.Tau / frames).Select(angle => new Input(
            (0.7f + 0.35f * random.NextSingle()) / 60, new(MathF.Sin(5 * angle + seed), 0.3f * MathF.Cos(7 * angle)),
            OnRing(angle, 10), Quaternion.CreateFromAxisAngle(Vector3.UnitY, angle))).ToArray();
    }

    public void Play(ReadOnlySpan<Input> inputs, Span<Output> outputs)
    {
        View view = World.View;
        for (int i = 0; i < inputs.Length; i++)
        {
            ref readonly Input input = ref inputs[i];
            Hero.SetPose(input.Position, input.Rotation);
            view.SetLook(input.Look.X, input.Look.Y);
            World.Step(input.Dt);
            outputs[i] = new(view.Position, view.Rotation, view.Lens.Fov);
        }
    }

    public void Dispose() => World.Dispose();

    private static Vector3 OnRing(float angle, float radius) => new(radius * MathF.Cos(angle), 0, -radius * MathF.Sin(angle));
}

/// <summary>Runs game.c, whose frames never leave C.</summary>
internal sealed class NativeGame(string preset, Vector3[] boxes) : IDisposable
{
    private readonly nint game = game_create(System.Text.Encoding.UTF8.GetBytes(preset + '\0'), boxes, boxes.Length / 2);

    public void Play(Input[] inputs, Output[] outputs) => game_play(game, inputs[0], ref outputs[0], inputs.Length);

    public int Snapshot(byte[] buffer) => game_snapshot(game, buffer, buffer.Length);

    public void Dispose() => game_destroy(game);

    [DllImport("game")]
    private static extern nint game_create(byte[] preset, Vector3[] boxes, int count);

    [DllImport("game")]
    private static extern void game_play(nint game, in Input inputs, ref Output outputs, int count);

    [DllImport("game")]
    private static extern int game_snapshot(nint game, byte[] buffer, int capacity);

    [DllImport("game")]
    private static extern void game_destroy(nint game);
}
