// Between .NET's types and C's. The rest of each struct is generated.
using System.Runtime.InteropServices;
using System.Text;

namespace Camrig;

internal partial struct camrig_id
{
    public readonly bool IsNone => generation == 0;

    public readonly ulong Key => (ulong)generation << 32 | index;
}

internal partial struct camrig_vec2
{
    public readonly Vector2 ToVector2() => new((float)x, (float)y);
}

internal partial struct camrig_vec3
{
    public static implicit operator camrig_vec3(Vector3 v) => new() { x = v.X, y = v.Y, z = v.Z };

    public readonly Vector3 ToVector3() => new((float)x, (float)y, (float)z);
}

internal partial struct camrig_quat
{
    public static implicit operator camrig_quat(Quaternion q) => new() { x = q.X, y = q.Y, z = q.Z, w = q.W };

    public readonly Quaternion ToQuaternion() => new((float)x, (float)y, (float)z, (float)w);
}

internal partial struct camrig_pose
{
    public readonly RigidPose ToPose() => new(position.ToVector3(), rotation.ToQuaternion());
}

internal unsafe partial struct camrig_error
{
    public CamrigException ToException()
    {
        fixed (camrig_error* error = &this)
        {
            return new(code, Text(error->file), Text(error->place), Text(error->cause));
        }
    }

    public void Fill(CamrigException exception)
    {
        fixed (camrig_error* error = &this)
        {
            code = exception.Code;
            Write(exception.File, error->file, error->place);
            Write(exception.Place, error->place, error->cause);
            Write(exception.Cause, error->cause, (byte*)(error + 1));
        }
    }

    private static void Write(string text, byte* start, byte* end)
    {
        var room = new Span<byte>(start, (int)(end - start));
        room.Clear();
        Encoding.UTF8.GetEncoder().Convert(text.AsSpan(), room[..^1], flush: true, out _, out _, out _);
    }
}

internal static unsafe partial class Native
{
    public static byte Flag(bool truth) => truth ? (byte)1 : (byte)0;

    public static string Text(byte* text) => TextOrNull(text) ?? "";

    public static string? TextOrNull(byte* text) => Marshal.PtrToStringUTF8((nint)text);
}
