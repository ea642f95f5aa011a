namespace Camrig;

/// <summary>What the game tells cameras about: a target, a socket or a volume. Its parent and volume are fields.</summary>
public sealed unsafe class Entity : WorldObject
{
    internal Entity(World world, camrig_id id) : base(world, id)
    {
    }

    /// <summary>Its pose in the world as cameras see it, after parents and interpolation. Draw the character here.</summary>
    public RigidPose WorldPose
    {
        get
        {
            camrig_pose pose;
            World.Check(camrig_get_entity_pose(World.Reader, Handle, &pose));
            return pose.ToPose();
        }
    }

    internal camrig_entity Handle => new() { id = Id };

    /// <summary>Says where it is at the end of the coming step, measured in its parent.</summary>
    public void SetPose(Vector3 position, Quaternion rotation) =>
        World.Check(camrig_set_entity_pose(World.Writer, Handle, position, rotation));

    /// <summary>Says where it is at the end of the coming step, and keeps its rotation.</summary>
    public void SetPosition(Vector3 position) => World.Check(camrig_set_entity_position(World.Writer, Handle, position));

    /// <summary>For a fixed-step game: its pose at a game time. Cameras see it interpolated, one sample behind.</summary>
    public void PushSample(double time, Vector3 position, Quaternion rotation) =>
        World.Check(camrig_push_entity_sample(World.Writer, Handle, time, position, rotation));

    /// <summary>Moves it without passing through the space between. Cameras that follow or watch it snap.</summary>
    public void Teleport(Vector3 position, Quaternion rotation) =>
        World.Check(camrig_teleport_entity(World.Writer, Handle, position, rotation));

    /// <summary>Gives its velocity in the world, which is held until changed. Null goes back to deriving it.</summary>
    public void SetVelocity(Vector3? velocity)
    {
        camrig_vec3 given = velocity.GetValueOrDefault();
        World.Check(camrig_set_entity_velocity(World.Writer, Handle, velocity.HasValue ? &given : null));
    }

    /// <summary>Says whether it stands on something, for cameras that keep to the floor.</summary>
    public void SetGrounded(bool grounded) => World.Check(camrig_set_grounded(World.Writer, Handle, Flag(grounded)));

    /// <summary>Says what it stands on or rides. Cameras that follow it move and turn with the carrier.</summary>
    public void SetCarrier(Entity? carrier) =>
        World.Check(camrig_set_carrier(World.Writer, Handle, new() { id = World.IdOf(carrier) }));

    /// <summary>For a volume of the shape <c>host</c>: the game's trigger says that a visitor entered or left it.</summary>
    public void ReportOverlap(Entity visitor, bool inside) =>
        World.Check(camrig_report_overlap(World.Writer, Handle, new() { id = World.IdOf(visitor) }, Flag(inside)));
}

/// <summary>Several entities as one target.</summary>
public sealed unsafe class EntityGroup : WorldObject
{
    internal EntityGroup(World world, camrig_id id) : base(world, id)
    {
    }

    /// <summary>Adds the entity, or changes its weight and radius. The change fades in.</summary>
    public void SetMember(Entity entity, double weight = 1, double radius = 0) =>
        World.Check(camrig_set_member(World.Writer, new() { id = Id }, new() { id = World.IdOf(entity) }, weight, radius));

    /// <summary>Fades the entity out of the group.</summary>
    public void RemoveMember(Entity entity) =>
        World.Check(camrig_remove_member(World.Writer, new() { id = Id }, new() { id = World.IdOf(entity) }));
}
