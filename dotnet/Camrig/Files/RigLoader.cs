using System.Runtime.InteropServices;
using System.Text;

namespace Camrig;

/// <summary>Reads the files of one load, and keeps them for C until it ends.</summary>
internal sealed unsafe class RigLoader : IDisposable
{
    private const int MaxBytes = 64 << 20;

    private readonly World world;
    private readonly Func<string, Stream>? open;
    private readonly Dictionary<string, (ValueTree Tree, nint Path)> files = [];

    public RigLoader(World world, Func<string, Stream>? open)
    {
        // Refuses a load from inside a callback, before it takes the place of the load that made the callback.
        _ = world.Writer;
        this.world = world;
        this.open = open;
    }

    public camrig_document OpenFirst(string path)
    {
        camrig_document document = Open(path ?? throw new ArgumentNullException(nameof(path)));
        world.Loader = this;
        return document;
    }

    public ErrorCode OpenBeside(string from, string name, ref camrig_document opened, ref camrig_error error)
    {
        try
        {
            opened = Open(Path.IsPathRooted(name) ? name : from[..(from.LastIndexOf('/') + 1)] + name);
            return ErrorCode.Ok;
        }
        catch (CamrigException fault)
        {
            // For a file that is missing, C adds the file and the field that name it.
            error.Fill(fault.Code == ErrorCode.Io ? new(fault.Code, "", "", fault.Message) : fault);
            return fault.Code;
        }
    }

    public void Dispose()
    {
        world.Loader = null;
        foreach ((ValueTree tree, nint path) in files.Values)
        {
            tree.Dispose();
            Marshal.FreeCoTaskMem(path);
        }
    }

    /// <summary>One spelling for each file, since its path names a shared profile. A game's own paths may be no disk's.</summary>
    private string Canonical(string path)
    {
        string slashed = path.Replace('\\', '/');
        List<string> parts = [];
        foreach (string part in (open == null ? Path.GetFullPath(slashed).Replace('\\', '/') : slashed).Split('/'))
        {
            if (part == ".." && parts.Count > 0 && parts[^1] is not (".." or ""))
            {
                parts.RemoveAt(parts.Count - 1);
            }
            else if (part != ".")
            {
                parts.Add(part);
            }
        }
        return string.Join('/', parts);
    }

    private camrig_document Open(string spelling)
    {
        string path = Canonical(spelling);
        if (!files.TryGetValue(path, out (ValueTree Tree, nint Path) file))
        {
            files[path] = file = (Parse(path), Marshal.StringToCoTaskMemUTF8(path));
        }
        camrig_document document = world.EmptyDocument;
        document.value = file.Tree.Value;
        document.path = (byte*)file.Path;
        return document;
    }

    private ValueTree Parse(string path)
    {
        string text = Read(path);
        try
        {
            return new(world, Json.Parse(text));
        }
        catch (CamrigException fault)
        {
            throw new CamrigException(fault.Code, path, fault.Place, fault.Cause, fault.InnerException);
        }
    }

    private string Read(string path)
    {
        try
        {
            using Stream stream = open != null ? open(path) : File.OpenRead(path);
            using var reader = new StreamReader(stream, new UTF8Encoding(false, throwOnInvalidBytes: true));
            var text = new StringBuilder();
            char[] piece = new char[4096];
            for (int count; text.Length <= MaxBytes && (count = reader.Read(piece)) > 0;)
            {
                text.Append(piece, 0, count);
            }
            return text.Length <= MaxBytes
                ? text.ToString()
                : throw new CamrigException(ErrorCode.Limit, path, "", $"larger than the limit of {MaxBytes >> 20} MB");
        }
        catch (DecoderFallbackException fault)
        {
            throw new CamrigException(ErrorCode.Invalid, path, "", "not valid text (save the file as UTF-8)", fault);
        }
        catch (Exception fault) when (fault is IOException or UnauthorizedAccessException)
        {
            throw new CamrigException(ErrorCode.Io, path, "", fault.Message, fault);
        }
    }
}
