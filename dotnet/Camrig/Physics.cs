namespace Camrig;

/// <summary>
/// The game's own physics, which cameras ask during a step. An exception counts as empty space for the rest of that
/// step, and <see cref="World.Step(double)"/> then throws it.
/// </summary>
public interface IPhysics
{
    /// <summary>
    /// The first hit of a moving sphere, or null. A radius of 0 is a ray. A surface that the sphere touches but does
    /// not approach is no hit.
    /// </summary>
    SweepHit? Sweep(Vector3 start, Vector3 finish, float radius, QueryFilter filter);

    /// <summary>Moves the centre a short way, until the sphere overlaps nothing.</summary>
    Clearing PushOut(ref Vector3 centre, float radius, QueryFilter filter);
}

/// <summary>Which colliders count in a query.</summary>
public readonly ref struct QueryFilter
{
    internal unsafe QueryFilter(camrig_filter filter)
    {
        Mask = filter.mask;
        Ignored = new(filter.ignored, (int)filter.ignored_count);
    }

    /// <summary>A collider counts when one of its layers is in this mask.</summary>
    public uint Mask { get; }

    /// <summary>The colliders to pass through.</summary>
    public ReadOnlySpan<ulong> Ignored { get; }

    /// <summary>Whether a collider on these layers counts.</summary>
    public bool Accepts(ulong collider, uint layers) => (layers & Mask) != 0 && Ignored.IndexOf(collider) < 0;
}

/// <summary>Where a moving sphere first meets a collider.</summary>
public readonly struct SweepHit(double fraction, Vector3 normal, ulong collider = 0, bool startedInside = false)
{
    /// <summary>The share of the way that was free.</summary>
    public double Fraction { get; } = fraction;

    /// <summary>A unit vector from the surface toward the sphere.</summary>
    public Vector3 Normal { get; } = normal;

    /// <summary>The game's own number for the collider, or the <see cref="Collider.Id"/> of a built-in one.</summary>
    public ulong Collider { get; } = collider;

    /// <summary>The sphere overlapped at its start. The fraction is then 0.</summary>
    public bool StartedInside { get; } = startedInside;

    internal camrig_hit ToNative() =>
        new() { fraction = Fraction, normal = Normal, collider = Collider, started_inside = Flag(StartedInside) };
}

/// <summary>A built-in collider.</summary>
public sealed unsafe class Collider
{
    private readonly World world;

    internal Collider(World world, ulong id)
    {
        world.Check(id != 0);
        this.world = world;
        Id = id;
    }

    /// <summary>Its number in hits, events and lists of ignored colliders.</summary>
    public ulong Id { get; }

    /// <summary>Turns its shape about the origin that it was measured from, and puts that origin at the position.</summary>
    public void SetPose(Vector3 position, Quaternion rotation) =>
        world.Check(camrig_set_collider_pose(world.Writer, Id, position, rotation));

    /// <summary>Measures its shape in the entity, which then moves it. Null detaches it where it is.</summary>
    public void AttachTo(Entity? entity) =>
        world.Check(camrig_attach_collider(world.Writer, Id, new() { id = world.IdOf(entity) }));

    /// <summary>Takes it out of the world.</summary>
    public void Remove() => world.Check(camrig_remove_collider(world.Writer, Id));
}
