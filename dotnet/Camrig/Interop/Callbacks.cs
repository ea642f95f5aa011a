using System.Runtime.InteropServices;

namespace Camrig;

/// <summary>Where C calls back. Each one's <c>user</c> is a handle of the world, and no exception leaves it.</summary>
internal static unsafe class Callbacks
{
    // C holds only the addresses of these, so they must never be collected.
    private static readonly camrig_physics.sweep_callback sweep = Sweep;
    private static readonly camrig_physics.push_out_callback pushOut = PushOut;
    private static readonly camrig_painter.line_callback line = Line;
    private static readonly camrig_painter.text_callback label = Label;
    private static readonly camrig_document.open_callback open = Open;

    // A lambda that stood in its callback would be allocated in the frame that first needs it.
    private static readonly Func<World, camrig_sweep, SweepHit?> askSweep = (world, query) =>
        world.Physics!.Sweep(query.from.ToVector3(), query.to.ToVector3(), (float)query.radius, new(query.filter));

    private static readonly Func<World, camrig_sphere, (Clearing, Vector3)> askPushOut = (world, query) =>
    {
        Vector3 centre = query.centre.ToVector3();
        return (world.Physics!.PushOut(ref centre, (float)query.radius, new(query.filter)), centre);
    };

    public static camrig_physics Physics(void* user) => new() { sweep = At(sweep), push_out = At(pushOut), user = user };

    public static camrig_painter Painter(void* user) => new() { line = At(line), text = At(label), user = user };

    public static camrig_document Document(void* user) => new() { open = At(open), user = user };

    private static nint At<T>(T callback) where T : Delegate => Marshal.GetFunctionPointerForDelegate(callback);

    /// <summary>After an exception or a Dispose, the game's code is left out until the call that led here ends.</summary>
    private static TResult Guard<T, TResult>(void* user, T arguments, Func<World, T, TResult> body, TResult otherwise)
    {
        var world = (World)GCHandle.FromIntPtr((nint)user).Target!;
        if (!world.EnterCallback())
        {
            return otherwise;
        }
        try
        {
            return body(world, arguments);
        }
        catch (Exception exception)
        {
            world.ThrowLater(exception);
            return otherwise;
        }
        finally
        {
            world.LeaveCallback();
        }
    }

    [MonoPInvokeCallback(typeof(camrig_physics.sweep_callback))]
    private static byte Sweep(void* user, camrig_sweep* query, camrig_hit* answer)
    {
        SweepHit? hit = Guard(user, *query, askSweep, null);
        *answer = hit?.ToNative() ?? default;
        return Flag(hit.HasValue);
    }

    [MonoPInvokeCallback(typeof(camrig_physics.push_out_callback))]
    private static Clearing PushOut(void* user, camrig_sphere* query, camrig_vec3* answer)
    {
        (Clearing clearing, Vector3 moved) = Guard(user, *query, askPushOut, (Clearing.Clear, default));
        // A centre that stays keeps its precision.
        *answer = clearing == Clearing.Clear ? query->centre : moved;
        return clearing;
    }

    [MonoPInvokeCallback(typeof(camrig_painter.line_callback))]
    private static void Line(void* user, camrig_vec3 from, camrig_vec3 to, uint colour) =>
        Guard(user, (from, to, colour), static (world, line) =>
        {
            world.Painter!.DrawLine(line.from.ToVector3(), line.to.ToVector3(), line.colour);
            return true;
        }, false);

    [MonoPInvokeCallback(typeof(camrig_painter.text_callback))]
    private static void Label(void* user, camrig_vec3 position, byte* text, uint colour) =>
        Guard(user, (position, text: (nint)text, colour), static (world, label) =>
        {
            world.Painter!.DrawText(label.position.ToVector3(), Text((byte*)label.text), label.colour);
            return true;
        }, false);

    [MonoPInvokeCallback(typeof(camrig_document.open_callback))]
    private static ErrorCode Open(camrig_document* from, byte* name, camrig_document* opened, camrig_error* error)
    {
        var arguments = (from: *from, name: (nint)name, opened: (nint)opened, error: (nint)error);
        return Guard(from->user, arguments, static (world, call) => world.Loader!.OpenBeside(
            Text(call.from.path), Text((byte*)call.name), ref *(camrig_document*)call.opened,
            ref *(camrig_error*)call.error), ErrorCode.Io);
    }
}

/// <summary>Compilers that work ahead of time, such as IL2CPP, find callbacks by this attribute's name.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
{
    public Type Type { get; } = type;
}
