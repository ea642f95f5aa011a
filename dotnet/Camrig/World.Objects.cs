namespace Camrig;

public sealed unsafe partial class World
{
    private readonly Dictionary<ulong, WorldObject> objects = [];
    private readonly List<ulong> destroyed = [];
    private readonly CameraEvent[] events;
    private int destroyedBeforeLastStep;

    /// <summary>The names that <see cref="CreatePreset"/> takes.</summary>
    public static IReadOnlyList<string> Presets { get; } = ListPresets();

    /// <summary>Holds the world's own fields, such as <c>blends</c> and <c>max_dt</c>.</summary>
    public WorldObject Settings { get; }

    /// <summary>The first player's view.</summary>
    public View View { get; }

    /// <summary>How many players' views there are.</summary>
    public int ViewCount
    {
        get => Finish(camrig_get_view_count(Reader));
        set => Check(camrig_set_view_count(Writer, value));
    }

    /// <summary>What happened in the last step. The next step reuses the memory.</summary>
    public ReadOnlySpan<CameraEvent> Events
    {
        get
        {
            camrig_events list = camrig_get_events(Reader);
            for (int i = 0; i < (int)list.count; i++)
            {
                events[i] = new(this, list.items[i]);
            }
            return events.AsSpan(0, Finish((int)list.count));
        }
    }

    /// <summary>The view of a player, counted from 0.</summary>
    public View GetView(int index)
    {
        camrig_id id = Finish(camrig_view_id(Reader, index));
        return id.IsNone
            ? throw new ArgumentOutOfRangeException(nameof(index), index, "Set ViewCount first.")
            : Known<View>(id) ?? Adopt(new View(this, id, index));
    }

    /// <summary>Creates something for cameras to follow or watch. Names are unique within a kind of object.</summary>
    public Entity CreateEntity(string? name = null) => Adopt(new Entity(this, camrig_create_entity(Writer, name).id));

    /// <summary>Creates a target that is made of several entities.</summary>
    public EntityGroup CreateGroup(string? name = null) => Adopt(new EntityGroup(this, camrig_create_group(Writer, name).id));

    /// <summary>Creates a ready-made camera, such as <c>third_person</c>.</summary>
    /// <param name="preset">One of <see cref="Presets"/>.</param>
    /// <param name="target">An entity or a group, or null for the view's target.</param>
    /// <param name="name">Without one it takes the preset's name, while that is free.</param>
    public Camera CreatePreset(string preset, WorldObject? target = null, string? name = null) =>
        Adopt(new Camera(this, name == null
            ? camrig_create_preset(Writer, preset, new() { id = IdOf(target) })
            : camrig_create_preset_named(Writer, preset, name, IdOf(target))));

    /// <summary>Creates a camera without stages. Give it some by setting <c>body</c> and <c>aim</c>.</summary>
    public Camera CreateCamera(string? name = null) => Adopt(new Camera(this, camrig_create_camera(Writer, name)));

    /// <summary>Says how views go from one camera to another. Without a blend they cut.</summary>
    /// <param name="seconds">How long it takes; 0 is a cut.</param>
    /// <param name="from">The camera that is left, or null for any.</param>
    /// <param name="to">The camera that takes over, or null for any.</param>
    /// <param name="curve">The easing.</param>
    /// <param name="inherit">The new camera takes over the direction that the player was facing.</param>
    public void SetBlend(double seconds, Camera? from = null, Camera? to = null, Easing curve = Easing.EaseInOutSine, bool inherit = false) =>
        Check(camrig_set_blend(Writer, NameOf(from, nameof(from)), NameOf(to, nameof(to)), seconds, curve, Flag(inherit)));

    /// <summary>The entity of that name, or null.</summary>
    public Entity? FindEntity(string name) => Known<Entity>(Finish(camrig_find(Reader, camrig_object_kind.Entity, name)));

    /// <summary>The camera of that name, or null.</summary>
    public Camera? FindCamera(string name) => Known<Camera>(Finish(camrig_find(Reader, camrig_object_kind.Camera, name)));

    internal T? Known<T>(camrig_id id) where T : WorldObject => objects.GetValueOrDefault(id.Key) as T;

    internal camrig_id IdOf(WorldObject? other) => other == null || other.World == this
        ? other?.Id ?? default
        : throw new ArgumentException("The object belongs to another world.");

    internal void Destroy(WorldObject doomed)
    {
        Check(camrig_destroy(Writer, doomed.Id));
        destroyed.Add(doomed.Id.Key);
    }

    private static List<string> ListPresets()
    {
        List<string> names = [];
        while (camrig_preset_at((nuint)names.Count) is var preset && preset != null)
        {
            names.Add(Text(preset->name));
        }
        return names;
    }

    private string? NameOf(Camera? camera, string place) => IdOf(camera).IsNone ? null
        : camera!.Exists ? camera.Name
        : throw new CamrigException(ErrorCode.Stale, "", place, "the camera has been destroyed");

    private T Adopt<T>(T created) where T : WorldObject
    {
        Check(!created.Id.IsNone);
        objects[created.Id.Key] = created;
        return created;
    }

    /// <summary>An object stays known for one more step, whose events may name it.</summary>
    private void ForgetDestroyed()
    {
        if (destroyed.Count > 0)
        {
            for (int i = 0; i < destroyedBeforeLastStep; i++)
            {
                objects.Remove(destroyed[i]);
            }
            destroyed.RemoveRange(0, destroyedBeforeLastStep);
            destroyedBeforeLastStep = destroyed.Count;
        }
    }
}
