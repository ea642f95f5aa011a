namespace Camrig.Tests;

/// <summary>What the manual's samples take for granted.</summary>
internal sealed partial class Manual(World world, Entity hero, Camera chase)
{
    private readonly Vector3 position = Vector3.One;
    private readonly Quaternion rotation = Quaternion.Identity;
    private readonly Vector2 stick = Vector2.One;
    private readonly float dt = 0.01f;
    private readonly bool aiming = true;

    /// <summary>Runs the samples in their order.</summary>
    public void Follow()
    {
        foreach (var sample in typeof(Manual).GetMethods().Where(method => method.Name.StartsWith("Sample", StringComparison.Ordinal)))
        {
            sample.Invoke(this, null);
        }
    }

    private static void Draw(Matrix4x4 view, Matrix4x4 projection) => True(Matrix4x4.Invert(view * projection, out _));
}

internal static class ManualTests
{
    public static void TheSamplesRun()
    {
        using var game = new Game("third_person", []);
        File.WriteAllText("chase.camrig", """{"format": 1, "preset": "third_person"}""");
        new Manual(game.World, game.Hero, game.Camera).Follow();
        Equal(game.Camera.GetNumber("lens.fov"), 65);
    }
}
