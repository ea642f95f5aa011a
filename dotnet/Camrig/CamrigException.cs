namespace Camrig;

/// <summary>A call was refused. It changed nothing.</summary>
public sealed class CamrigException : Exception
{
    internal CamrigException(ErrorCode code, string file, string place, string cause, Exception? inner = null)
        : base(string.Join(": ", new[] { file, place, cause }.Where(part => part.Length > 0)), inner)
    {
        Code = code;
        File = file;
        Place = place;
        Cause = cause;
    }

    /// <summary>The kind of fault.</summary>
    public ErrorCode Code { get; }

    /// <summary>The file that has the fault, or an empty text.</summary>
    public string File { get; }

    /// <summary>A path such as <c>body.halflife</c>, a line and column, or the name of an argument.</summary>
    public string Place { get; }

    /// <summary>What is wrong there.</summary>
    public string Cause { get; }
}
