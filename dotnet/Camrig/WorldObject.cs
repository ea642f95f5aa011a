namespace Camrig;

/// <summary>
/// Anything that has fields. A field is named by a path, such as <c>lens.fov</c> or
/// <c>additives.collision.halflife</c>. A write that is refused throws <see cref="CamrigException"/>.
/// </summary>
public unsafe class WorldObject
{
    internal WorldObject(World world, camrig_id id)
    {
        World = world;
        Id = id;
    }

    /// <summary>The world that owns it.</summary>
    public World World { get; }

    /// <summary>Its name; empty once it is destroyed.</summary>
    public string Name => World.Finish(Text(camrig_name_of(World.Reader, Id)));

    /// <summary>False once it is destroyed.</summary>
    public bool Exists => World.Finish(camrig_kind_of(World.Reader, Id)) != camrig_object_kind.None;

    internal camrig_id Id { get; }

    /// <summary>Sets a number. It allocates nothing.</summary>
    public void Set(string path, double number) => World.Check(camrig_set_number(World.Writer, Id, path, number));

    /// <summary>Sets a switch. It allocates nothing.</summary>
    public void Set(string path, bool truth) => World.Check(camrig_set_bool(World.Writer, Id, path, Flag(truth)));

    /// <summary>Sets a point, an offset or a direction. It allocates nothing.</summary>
    public void Set(string path, Vector3 vector) => World.Check(camrig_set_vector(World.Writer, Id, path, vector));

    /// <summary>
    /// Replaces what is at the path with a text, another object, null, or dictionaries and lists of any such values.
    /// Keys that a dictionary leaves out take their defaults. A path that ends in <c>[+]</c> appends to a list.
    /// </summary>
    public void Set(string path, object? value)
    {
        using var tree = new ValueTree(World, value);
        World.Check(camrig_set(World.Writer, Id, path, tree.Value, null));
    }

    /// <summary>Replaces what is at the path with a value that is written as in a rig file, in the world's axes.</summary>
    public void SetJson(string path, string json) => Set(path, Json.Parse(json ?? throw new ArgumentNullException(nameof(json))));

    /// <summary>Removes an item from a list, such as <c>additives.collision</c>.</summary>
    public void Remove(string path) => World.Check(camrig_remove(World.Writer, Id, path));

    /// <summary>Reads a number. A choice reads as its index, and a list as its count.</summary>
    public double GetNumber(string path)
    {
        double number;
        World.Check(camrig_get_number(World.Reader, Id, path, &number));
        return number;
    }

    /// <summary>Reads a switch.</summary>
    public bool GetBool(string path) => GetNumber(path) != 0;

    /// <summary>Reads a point, an offset or a direction.</summary>
    public Vector3 GetVector(string path)
    {
        camrig_vec3 vector;
        World.Check(camrig_get_vector(World.Reader, Id, path, &vector));
        return vector.ToVector3();
    }

    /// <summary>
    /// Reads any field, or with the empty path all of them, as dictionaries, lists, texts, doubles and bools. Other
    /// objects come as their names. <see cref="Set(string, object)"/> accepts the result.
    /// </summary>
    public object? Get(string path = "")
    {
        camrig_value* tree = camrig_get(World.Reader, Id, path, null);
        World.Check(tree != null);
        try
        {
            return ValueTree.Read(tree);
        }
        finally
        {
            camrig_free_tree(tree);
        }
    }

    /// <summary>
    /// A portal for an entity, a group or a camera: turns it about the origin, then moves it. Cameras that follow it
    /// go along with all their state.
    /// </summary>
    public void Warp(Vector3 translation, Quaternion rotation) =>
        World.Check(camrig_warp(World.Writer, Id, new() { position = translation, rotation = rotation }));

    /// <summary>Destroys an entity, a group, a camera, or a profile that is not in use.</summary>
    public void Destroy() => World.Destroy(this);
}
