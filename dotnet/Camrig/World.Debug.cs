namespace Camrig;

/// <summary>Draws debug shapes in the game's axes. Colours are 0xRRGGBB.</summary>
public interface IPainter
{
    /// <summary>Draws a line.</summary>
    void DrawLine(Vector3 start, Vector3 finish, uint colour);

    /// <summary>Draws a label. Each call makes a string; leave out <see cref="DebugShapes.Names"/> to avoid that.</summary>
    void DrawText(Vector3 position, string text, uint colour);
}

/// <summary>What <see cref="World.DrawDebug"/> shows.</summary>
[Flags]
public enum DebugShapes
{
    /// <summary>What each camera sees.</summary>
    Frusta = CAMRIG_DRAW_FRUSTA,
    /// <summary>Booms, orbit surfaces, tracks and whatever else stages draw.</summary>
    Stages = CAMRIG_DRAW_STAGES,
    /// <summary>The volumes of entities.</summary>
    Volumes = CAMRIG_DRAW_VOLUMES,
    /// <summary>Labels.</summary>
    Names = CAMRIG_DRAW_NAMES,
    /// <summary>Cameras that are asleep too, where they last were.</summary>
    Sleepers = CAMRIG_DRAW_SLEEPERS,
    /// <summary>Built-in colliders that stand still; of a mesh, its bounds.</summary>
    FixedColliders = CAMRIG_DRAW_FIXED_COLLIDERS,
    /// <summary>Built-in colliders that were ever given a pose or an entity.</summary>
    MovingColliders = CAMRIG_DRAW_MOVING_COLLIDERS,
    /// <summary>Everything.</summary>
    All = CAMRIG_DRAW_ALL,
}

public sealed unsafe partial class World
{
    internal IPainter? Painter { get; private set; }

    /// <summary>Draws the cameras as of the last step. An exception ends the drawing, and is thrown from here.</summary>
    public void DrawDebug(IPainter painter, DebugShapes shapes = DebugShapes.All)
    {
        void* world = Writer;
        Painter = painter ?? throw new ArgumentNullException(nameof(painter));
        camrig_painter callbacks = Callbacks.Painter(User);
        camrig_draw_debug(world, &callbacks, (uint)shapes);
        Painter = null;
        Check(true);
    }
}
