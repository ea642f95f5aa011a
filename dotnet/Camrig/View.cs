namespace Camrig;

/// <summary>One player's screen: it takes their input, and says what to draw as of the last step.</summary>
public sealed unsafe class View : WorldObject
{
    private camrig_view shown;
    private long shownRevision = -1;

    internal View(World world, camrig_id id, int index) : base(world, id) => Index = index;

    /// <summary>Its number, from 0.</summary>
    public int Index { get; }

    /// <summary>Where to draw from.</summary>
    public Vector3 Position => Shown.position.ToVector3();

    /// <summary>The rotation to draw with. Unrotated, it faces the convention's forward.</summary>
    public Quaternion Rotation => Shown.rotation.ToQuaternion();

    /// <summary>The lens to draw with.</summary>
    public Lens Lens => new(Shown.lens);

    /// <summary>Width over height. Set it when the window changes shape.</summary>
    public double Aspect
    {
        get => Shown.aspect;
        set => Set("aspect", value);
    }

    /// <summary>The camera that has focus, if any.</summary>
    public Camera? Camera => World.Known<Camera>(Shown.camera.id);

    /// <summary>This frame is not continuous with the last, so reset temporal effects.</summary>
    public bool IsCut => Shown.cut != 0;

    /// <summary>It is between two cameras.</summary>
    public bool IsBlending => Shown.blending != 0;

    /// <summary>The share of <see cref="Camera"/> in the picture: from 0 to 1, and 1 outside a blend.</summary>
    public float BlendWeight => (float)Shown.blend_weight;

    /// <summary>The pose without shake or roll.</summary>
    public RigidPose StablePose => World.Finish(camrig_get_stable_pose(World.Reader, Index)).ToPose();

    /// <summary>What a 2D game draws.</summary>
    public View2D Flat => new(World.Finish(camrig_get_view_2d(World.Reader, Index)));

    /// <summary>Level directions, free of shake, for moving a character relative to the camera.</summary>
    public MovementBasis MovementBasis => new(World.Finish(camrig_get_movement_basis(World.Reader, Index)));

    /// <summary>The ray through the centre of the screen without shake, for shooting.</summary>
    public ViewRay AimRay => new(World.Finish(camrig_get_aim_ray(World.Reader, Index)));

    private ref readonly camrig_view Shown
    {
        get
        {
            if (shownRevision != World.Revision)
            {
                shown = camrig_get_view(World.Reader, Index);
                shownRevision = World.Revision;
            }
            return ref shown;
        }
    }

    /// <summary>The matrices to draw with. The first leads to a space with +X right, +Y up and -Z forward.</summary>
    public (Matrix4x4 View, Matrix4x4 Projection) GetMatrices(ClipSpace clip = ClipSpace.Direct3D, bool reversedDepth = false)
    {
        camrig_float_matrices both = World.Finish(camrig_get_float_matrices(World.Reader, Index, clip, Flag(reversedDepth)));
        return (*(Matrix4x4*)both.view, *(Matrix4x4*)both.projection);
    }

    /// <summary>Where a point of the world is on the screen.</summary>
    public ScreenPoint WorldToScreen(Vector3 point) => new(World.Finish(camrig_world_to_screen(World.Reader, Index, point)));

    /// <summary>The ray through a point of the screen, from (0, 0) at the top left to (1, 1).</summary>
    public ViewRay ScreenToRay(Vector2 point) => new(World.Finish(camrig_screen_to_ray(World.Reader, Index, point.X, point.Y)));

    /// <summary>How near the view is to a character, and how far to fade it.</summary>
    public Closeness GetCloseness(Entity character) =>
        new(World.Finish(camrig_get_closeness(World.Reader, Index, new() { id = World.IdOf(character) })));

    /// <summary>The look stick: a rate from -1 to 1 each way, held until changed.</summary>
    public void SetLook(double right, double up) => World.Check(camrig_set_look(World.Writer, Index, right, up));

    /// <summary>The mouse or a finger: degrees, added up until the next step.</summary>
    public void LookBy(double right, double up) => World.Check(camrig_look_by(World.Writer, Index, right, up));

    /// <summary>The wheel: notches, added up until the next step. Positive moves in.</summary>
    public void ZoomBy(double notches) => World.Check(camrig_zoom_by(World.Writer, Index, notches));

    /// <summary>The stick that moves the character or a free camera, held until changed.</summary>
    public void SetMove(double right, double forward, double up = 0) =>
        World.Check(camrig_set_view_move(World.Writer, Index, right, forward, up));

    /// <summary>Where the mouse or a finger is, from (0, 0) at the top left to (1, 1), held until changed.</summary>
    public void SetPointer(Vector2 point, PointerState state) =>
        World.Check(camrig_set_pointer(World.Writer, Index, point.X, point.Y, state));

    /// <summary>Turns by some degrees for recoil or aim assist. The player's options do not apply.</summary>
    public void Nudge(double right, double up) => World.Check(camrig_nudge(World.Writer, Index, right, up));

    /// <summary>Turns to a yaw and a pitch of the world in some seconds. The player's input interrupts it.</summary>
    public void TurnTo(double yaw, double pitch, double seconds) =>
        World.Check(camrig_turn_to(World.Writer, Index, yaw, pitch, seconds));

    /// <summary>Turns until the point is in the middle of the screen. The player's input interrupts it.</summary>
    public void TurnTo(Vector3 point, double seconds) => World.Check(camrig_turn_to_point(World.Writer, Index, point, seconds));

    /// <summary>Sends angles and zoom back to their authored values.</summary>
    public void ResetLook() => World.Check(camrig_reset_look(World.Writer, Index));

    /// <summary>Gives the target of the cameras that name none. They snap there unless they may glide.</summary>
    public void SetTarget(WorldObject? target, bool glide = false) =>
        World.Check(camrig_set_view_target(World.Writer, Index, World.IdOf(target), Flag(glide)));

    /// <summary>Names the colliders that the casts of all its cameras pass through.</summary>
    public void SetIgnored(ReadOnlySpan<ulong> colliders)
    {
        fixed (ulong* first = colliders)
        {
            World.Check(camrig_set_view_ignored(World.Writer, Index, first, (nuint)colliders.Length));
        }
    }

    /// <summary>Shows the camera above all priorities, until <see cref="Release"/>.</summary>
    public void Dispatch(Camera camera) => World.Check(camrig_dispatch(World.Writer, Index, new() { id = World.IdOf(camera) }));

    /// <summary>Goes back to choosing by priority.</summary>
    public void Release() => World.Check(camrig_release(World.Writer, Index));

    /// <summary>The member to lock on to: in sight, near the target and near the middle of the screen; or null.</summary>
    /// <param name="group">The candidates.</param>
    /// <param name="current">The opponent so far, who is not picked again.</param>
    /// <param name="side">0 for the best; -1 or 1 for the next to the left or right of the current one.</param>
    /// <param name="maxDistance">How far from the camera's target to look.</param>
    public Entity? PickOpponent(EntityGroup group, Entity? current = null, int side = 0, double? maxDistance = null)
    {
        camrig_pick pick = camrig_default_pick(World.Reader);
        (pick.current.id, pick.side, pick.max_distance) = (World.IdOf(current), side, maxDistance ?? pick.max_distance);
        return World.Known<Entity>(World.Finish(camrig_pick_opponent(World.Writer, Index, new() { id = World.IdOf(group) }, &pick)).id);
    }
}
