namespace Camrig;

/// <summary>A virtual camera. Its stages and its lens are fields. The player's input goes to the <see cref="View"/>.</summary>
public sealed unsafe class Camera : WorldObject
{
    internal Camera(World world, camrig_camera camera) : base(world, camera.id) => Handle = camera;

    /// <summary>A view shows the enabled camera with the highest priority.</summary>
    public double Priority
    {
        get => GetNumber("priority");
        set => World.Check(camrig_set_priority(World.Writer, Handle, value));
    }

    /// <summary>Whether a view may choose it.</summary>
    public bool Enabled
    {
        get => GetBool("enabled");
        set => World.Check(camrig_set_enabled(World.Writer, Handle, Flag(value)));
    }

    /// <summary>The angles and zoom of a camera that the player can turn. Setting them is a cut.</summary>
    public Orbit Orbit
    {
        get
        {
            camrig_orbit orbit;
            World.Check(camrig_get_orbit(World.Reader, Handle, &orbit));
            return new(orbit.yaw, orbit.pitch, orbit.zoom);
        }
        set => World.Check(camrig_set_orbit(World.Writer, Handle, new() { yaw = value.Yaw, pitch = value.Pitch, zoom = value.Zoom }));
    }

    /// <summary>Its poses and lens, as of the last step in which it ran.</summary>
    public CameraState State
    {
        get
        {
            camrig_camera_state state;
            World.Check(camrig_get_camera(World.Reader, Handle, &state));
            return new(state);
        }
    }

    internal camrig_camera Handle { get; }

    /// <summary>Follows an entity or a group, or with null the view's target. It snaps there unless it may glide.</summary>
    public void SetTarget(WorldObject? target, bool glide = false) =>
        World.Check(camrig_set_target(World.Writer, Handle, World.IdOf(target), Flag(glide)));

    /// <summary>Names the colliders that its casts pass through, such as the rider and the mount.</summary>
    public void SetIgnored(ReadOnlySpan<ulong> colliders)
    {
        fixed (ulong* first = colliders)
        {
            World.Check(camrig_set_ignored(World.Writer, Handle, first, (nuint)colliders.Length));
        }
    }

    /// <summary>Adds to its priority. Sources add up, the same source is replaced, and an amount of 0 removes it.</summary>
    public void SetInfluence(string source, double amount) =>
        World.Check(camrig_set_influence(World.Writer, Handle, source, amount));

    /// <summary>Starts settled on its next step, with the same input angles.</summary>
    public void Snap() => World.Check(camrig_snap(World.Writer, Handle));

    /// <summary>Starts a burst in each of its impulse stages.</summary>
    public void TriggerImpulse(double strength = 1) => World.Check(camrig_trigger_impulse(World.Writer, Handle, strength));

    /// <summary>Gives its stages a named message in the coming step.</summary>
    public void SendSignal(string name, double value = 0) => World.Check(camrig_send_signal(World.Writer, Handle, name, value));

    /// <summary>For the <c>viewer</c> preset: moves until the box, measured from its target, fills the screen.</summary>
    public void FitBox(Vector3 min, Vector3 max) => World.Check(camrig_fit_box(World.Writer, Handle, min, max));

    /// <summary>Loads a rig file into the running camera. A file with a fault changes nothing.</summary>
    /// <inheritdoc cref="World.LoadRig" path="/param[@name!='name']"/>
    public void Reload(string path, Func<string, Stream>? open = null)
    {
        using var loader = new RigLoader(World, open);
        camrig_document rig = loader.OpenFirst(path);
        World.Check(camrig_reload_rig(World.Writer, Handle, &rig, null));
    }
}
