namespace Camrig;

public sealed unsafe partial class World
{
    internal RigLoader? Loader { get; set; }

    internal camrig_document EmptyDocument => Callbacks.Document(User);

    /// <summary>Creates a camera from a rig file and the profiles that it names. The objects that it names must exist.</summary>
    /// <param name="path">The file.</param>
    /// <param name="open">Opens each file, such as <c>TitleContainer.OpenStream</c>. Without it they come from disk.</param>
    /// <param name="name">The camera's name, in place of the rig's own.</param>
    public Camera LoadRig(string path, Func<string, Stream>? open = null, string? name = null)
    {
        using var loader = new RigLoader(this, open);
        camrig_document rig = loader.OpenFirst(path);
        return Adopt(new Camera(this, camrig_load_rig(Writer, name, &rig, null)));
    }

    /// <summary>
    /// Loads a shared profile, whose extension gives its type. If the file was loaded before, even through a rig, every
    /// camera that uses it changes.
    /// </summary>
    /// <inheritdoc cref="LoadRig" path="/param[@name!='name']"/>
    public WorldObject LoadProfile(string path, Func<string, Stream>? open = null)
    {
        using var loader = new RigLoader(this, open);
        camrig_document profile = loader.OpenFirst(path);
        camrig_id id = camrig_load_profile(Writer, null, &profile, null).id;
        return Adopt(Known<WorldObject>(id) ?? new(this, id));
    }
}
