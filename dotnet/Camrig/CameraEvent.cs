namespace Camrig;

/// <summary>Something that happened in a step. <see cref="EventKind"/> says which members each kind uses.</summary>
public readonly unsafe struct CameraEvent
{
    // Its texts are constants of the library, so it outlives the world.
    private readonly camrig_event raw;

    internal CameraEvent(World world, in camrig_event raw)
    {
        this.raw = raw;
        Camera = world.Known<Camera>(raw.camera);
        Entity = world.Known<Entity>(raw.entity);
        Other = world.Known<WorldObject>(raw.other);
    }

    /// <summary>What happened.</summary>
    public EventKind Kind => raw.kind;

    /// <summary>The view's number, or -1 where no one view is meant.</summary>
    public int ViewIndex => raw.view;

    /// <summary>The camera that it is about.</summary>
    public Camera? Camera { get; }

    /// <summary>The entity that entered or left a volume.</summary>
    public Entity? Entity { get; }

    /// <summary>The other camera, the lost target, or the volume.</summary>
    public WorldObject? Other { get; }

    /// <summary>The collider that hides the subject, or no longer does.</summary>
    public ulong Collider => raw.collider;

    /// <summary>How many events did not fit.</summary>
    public int Dropped => (int)raw.dropped;

    /// <summary>The type of the stage that raised it. Reading it makes a string.</summary>
    public string? Stage => TextOrNull(raw.stage);

    /// <summary>What a diagnostic says. Reading it makes a string.</summary>
    public string? Message => TextOrNull(raw.message);
}
