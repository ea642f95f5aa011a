using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Camrig;

/// <summary>
/// Owns entities, cameras and views. Each frame, place the entities, call <see cref="Step(double)"/>, and read
/// <see cref="View"/>. Times are seconds and angles are degrees. One thread at a time may use a world.
/// </summary>
public sealed unsafe partial class World : IDisposable
{
    private void* owned;
    private void* readable; // null once disposed
    private void* writable; // null during a callback too
    private bool inCallback;
    private ExceptionDispatchInfo? thrownInCallback;
    private GCHandle self;

    /// <summary>Creates a world with one view.</summary>
    /// <param name="axes">The game's axes, which every call then speaks.</param>
    /// <param name="unitsPerMetre">100 for centimetres; in 2D, the pixels in a metre.</param>
    /// <param name="eventCapacity">The most events in one step.</param>
    public World(Convention axes = Convention.YUp, double unitsPerMetre = 1, int eventCapacity = 256)
    {
        camrig_world_def def = camrig_default_world_def();
        def.axes = new() { convention = axes, units_per_metre = unitsPerMetre };
        def.event_capacity = (nuint)eventCapacity;
        camrig_error error;
        owned = readable = writable = camrig_try_create_world(&def, CAMRIG_VERSION, &error);
        if (owned == null)
        {
            throw error.ToException();
        }
        self = GCHandle.Alloc(this, GCHandleType.Weak);
        events = new CameraEvent[eventCapacity];
        Settings = new(this, camrig_settings(owned));
        View = GetView(0);
    }

    /// <summary>Frees a world that was never disposed.</summary>
    ~World() => Destroy();

    /// <summary>The version of the native library.</summary>
    public static string LibraryVersion => Text(camrig_version());

    /// <summary>The sum of every step. Set it to the game's clock before pushing timed samples.</summary>
    public double Time
    {
        get => Finish(camrig_get_time(Reader));
        set => Check(camrig_set_time(Writer, value));
    }

    /// <summary>Bytes that are enough for any snapshot, until the world gains an object, a stage or a member.</summary>
    public int SnapshotCapacity => (int)Finish(camrig_snapshot_capacity(Writer));

    /// <summary>Rises with every call, so that a view knows when to read its pose again.</summary>
    internal long Revision { get; private set; }

    internal void* Reader => readable != null ? readable : throw Refusal();

    internal void* Writer => writable != null ? writable : throw Refusal();

    private void* User => (void*)GCHandle.ToIntPtr(self);

    /// <summary>Advances time and moves every live camera. It allocates nothing.</summary>
    public void Step(double dt)
    {
        Check(camrig_step(Writer, dt));
        ForgetDestroyed();
    }

    /// <summary>Steps for pause and slow motion: each camera runs on the clock that its <c>clock</c> field names.</summary>
    public void Step(double gameDt, double realDt)
    {
        Check(camrig_step_clocks(Writer, gameDt, realDt));
        ForgetDestroyed();
    }

    /// <summary>Adds to every position in the world, without a cut. It keeps floats precise far from the start.</summary>
    public void ShiftOrigin(Vector3 shift) => Check(camrig_shift_origin(Writer, shift));

    /// <summary>Shakes every live camera that listens.</summary>
    /// <param name="position">The centre.</param>
    /// <param name="radius">Nothing is felt from this distance on.</param>
    /// <param name="strength">The strength at the centre.</param>
    /// <param name="direction">The direction of the kick, or zero for shake alone.</param>
    /// <param name="channel">Only stages that listen to it respond.</param>
    /// <param name="falloff">The curve from the edge to the centre.</param>
    public void EmitImpulse(Vector3 position, double radius, double strength = 1, Vector3 direction = default,
        string? channel = null, Easing? falloff = null)
    {
        // A longer name is cut at one byte past the limit, for the library to refuse.
        Span<byte> name = stackalloc byte[4 * CAMRIG_NAME_SIZE];
        System.Text.Encoding.UTF8.GetBytes(channel.AsSpan(0, Math.Min(channel?.Length ?? 0, CAMRIG_NAME_SIZE)), name);
        camrig_impulse impulse = camrig_default_impulse();
        (impulse.position, impulse.radius, impulse.strength, impulse.direction) = (position, radius, strength, direction);
        impulse.falloff = (int?)falloff ?? impulse.falloff;
        fixed (byte* text = name)
        {
            impulse.channel = channel == null ? null : text;
            Check(camrig_emit_impulse(Writer, &impulse));
        }
    }

    /// <summary>Saves the running state for rollback, and returns how many bytes it wrote. It is no save file.</summary>
    public int Snapshot(Span<byte> buffer)
    {
        fixed (byte* bytes = buffer)
        {
            int size = (int)camrig_snapshot(Writer, bytes, (nuint)buffer.Length);
            Check(size > 0);
            return size;
        }
    }

    /// <summary>Goes back to a snapshot. From there the same calls give the same bits.</summary>
    public void Restore(ReadOnlySpan<byte> snapshot)
    {
        fixed (byte* bytes = snapshot)
        {
            Check(camrig_restore(Writer, bytes, (nuint)snapshot.Length));
        }
    }

    /// <summary>Frees the world. After this, it and its objects throw <see cref="ObjectDisposedException"/>.</summary>
    public void Dispose()
    {
        readable = writable = null;
        Revision++;
        // Under a callback C still uses the world, so the call that led there frees it.
        if (!inCallback)
        {
            Destroy();
            GC.SuppressFinalize(this);
        }
    }

    internal bool EnterCallback()
    {
        inCallback = thrownInCallback == null && readable != null;
        writable = inCallback ? null : writable;
        return inCallback;
    }

    internal void LeaveCallback()
    {
        inCallback = false;
        writable = readable;
    }

    internal void ThrowLater(Exception exception) => thrownInCallback = ExceptionDispatchInfo.Capture(exception);

    /// <summary>Every call into C ends here, which also keeps the finaliser away until it has returned.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal void Check(bool succeeded)
    {
        Revision++;
        if (!succeeded || thrownInCallback != null || readable == null)
        {
            Settle(succeeded);
        }
    }

    internal void Check(ErrorCode result) => Check(result == ErrorCode.Ok);

    /// <summary>Ends a call that cannot fail.</summary>
    internal T Finish<T>(T result)
    {
        Check(true);
        return result;
    }

    private void Settle(bool succeeded)
    {
        CamrigException? refusal = succeeded ? null : camrig_get_error(owned).ToException();
        ExceptionDispatchInfo? thrown = thrownInCallback;
        thrownInCallback = null;
        if (readable == null)
        {
            Dispose();
        }
        thrown?.Throw();
        if (refusal != null)
        {
            throw refusal;
        }
    }

    private Exception Refusal() => readable == null
        ? new ObjectDisposedException(nameof(World))
        : new InvalidOperationException("A callback may read entities, cameras and views, but not change or query the world.");

    private void Destroy()
    {
        if (owned != null)
        {
            camrig_destroy_world(owned);
            owned = null;
            self.Free();
        }
    }
}
