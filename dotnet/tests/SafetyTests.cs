using System.Reflection;
using System.Runtime.CompilerServices;

namespace Camrig.Tests;

internal static class SafetyTests
{
    public static void ARefusalNamesPlaceAndCause()
    {
        Equal(Throws<CamrigException>(() => new World(unitsPerMetre: 0).Dispose()).Place, "axes.units_per_metre");
        Equal(Throws<CamrigException>(() => new World(eventCapacity: -1).Dispose()).Place, "event_capacity");
        using var game = new Game("third_person", []);
        CamrigException typo = Throws<CamrigException>(() => game.Camera.Set("body.halflif", 1));
        Equal((typo.Code, typo.Place), (ErrorCode.Unknown, "body.halflif"));
        Contains(typo.Message, "did you mean \"halflife\"");
        Equal(Throws<CamrigException>(() => game.Hero.SetPosition(new(float.NaN))).Place, "position");
        Contains(Throws<CamrigException>(() => game.World.CreatePreset("third_persn")).Cause, "third_person");
        Equal(Throws<CamrigException>(() => game.World.EmitImpulse(default, 1, channel: new('é', 500))).Code, ErrorCode.Limit);
        Throws<CamrigException>(() => game.World.AddMesh([Vector3.Zero], [0, 0, -1]));
        game.Hero.Destroy();
        Equal(Throws<CamrigException>(() => game.Hero.SetPosition(default)).Code, ErrorCode.Stale);
        game.Camera.Destroy();
        Equal(Throws<CamrigException>(() => game.World.SetBlend(1, to: game.Camera)).Place, "to");
    }

    public static void AnObjectOfAnotherWorldIsRefused()
    {
        using Game first = new("third_person", []), second = new("third_person", []);
        Throws<ArgumentException>(() => first.Camera.SetTarget(second.Hero));
        Throws<ArgumentException>(() => first.Camera.Set("target", second.Hero));
    }

    public static void AValueThatHoldsItselfIsRefused()
    {
        using var game = new Game("third_person", []);
        List<object> circle = [];
        circle.Add(circle);
        Equal(Throws<CamrigException>(() => game.Camera.Set("additives", circle)).Code, ErrorCode.Limit);
    }

    public static void NoMemberCrashesOnNullOrAfterDispose()
    {
        using var game = new Game("third_person", []);
        object[] owners = [game.World.View, game.World.CreateGroup(), game.World.AddSphere(default, 1), game.Camera, game.Hero, game.World];
        foreach ((MethodInfo member, Exception? thrown) in owners.SelectMany(CallEveryMember))
        {
            True(thrown is null or CamrigException or ArgumentException, $"{member}: {thrown}");
        }
        game.Dispose();
        string[] harmless = ["get_World", "get_Index", "get_Id", "get_View", "get_Settings"];
        foreach ((MethodInfo member, Exception? thrown) in owners.SelectMany(CallEveryMember))
        {
            True(thrown is ObjectDisposedException or ArgumentNullException || harmless.Contains(member.Name), $"{member}: {thrown}");
        }
    }

    public static void AnExceptionInPhysicsComesOutOfTheStepWhichGoesOnWorking()
    {
        using var game = new Game("third_person", []);
        int queries = 0;
        var wall = new Wall { OnQuery = () => throw new Failure($"query {++queries}") };
        game.World.SetPhysics(wall);
        Failure thrown = Throws<Failure>(() => game.World.Step(0.01));
        Equal(queries, 1);
        Contains(thrown.StackTrace!, nameof(AnExceptionInPhysicsComesOutOfTheStepWhichGoesOnWorking) + ">b__");
        Throws<Failure>(() => game.World.Sweep(default, Vector3.One, 0));
        wall.OnQuery = null;
        game.World.Run(60);
        True(game.World.View.Position.Z is > 0 and < 2);
    }

    public static void ACallbackMayReadButNotWrite()
    {
        using var game = new Game("third_person", []);
        game.World.Run(1);
        float depth = 0;
        game.World.DrawDebug(new Sketch { OnLine = () => depth = game.World.View.WorldToScreen(Vector3.UnitY).Depth });
        True(depth > 1);
        double yaw = double.NaN;
        game.World.SetPhysics(new Wall { OnQuery = () => yaw = game.Camera.Orbit.Yaw });
        game.World.Run(1);
        Near(yaw, game.Camera.Orbit.Yaw);
        var vandal = new Sketch { OnLine = game.Camera.Destroy };
        Throws<InvalidOperationException>(() => game.World.DrawDebug(vandal));
        True(vandal.Lines == 1 && game.Camera.Exists);
    }

    public static void DisposingInACallbackWaitsForTheCallToEnd()
    {
        using var game = new Game("third_person", []);
        game.World.SetPhysics(new Wall { OnQuery = () => { game.Dispose(); Throws<ObjectDisposedException>(() => _ = game.Hero.Name); } });
        game.World.Step(0.01);
        Throws<ObjectDisposedException>(() => game.World.Step(0.01));
    }

    public static void EventsOutliveTheirWorld()
    {
        var game = new Game("third_person", []);
        game.World.Step(0.01);
        ReadOnlySpan<CameraEvent> events = game.World.Events;
        game.Dispose();
        Equal(events[0].Camera, game.Camera);
    }

    public static void PhysicsSurvivesCollectionsAndAForgottenWorldDoesNot()
    {
        WeakReference forgotten = PlayAndForget();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
        True(!forgotten.IsAlive);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static WeakReference PlayAndForget()
    {
        var game = new Game("third_person", []);
        game.World.SetPhysics(new Wall { OnQuery = () => GC.Collect(0) });
        GC.Collect();
        game.World.Run(5);
        True(game.World.View.Position.Z < 2);
        return new(game.World, trackResurrection: true);
    }

    /// <summary>With null or zero for each argument. Reflection cannot pass spans.</summary>
    private static IEnumerable<(MethodInfo, Exception?)> CallEveryMember(object owner) =>
        from member in owner.GetType().GetMethods(BindingFlags.Public | BindingFlags.Instance)
        where member.DeclaringType != typeof(object) && member.Name is not ("Dispose" or "Destroy")
        where !member.ReturnType.IsByRefLike && !member.GetParameters().Any(parameter => parameter.ParameterType.IsByRefLike)
        select (member, Attempt(() => member.Invoke(owner, new object?[member.GetParameters().Length])));

    private static Exception? Attempt(Action call)
    {
        try
        {
            call();
            return null;
        }
        catch (TargetInvocationException failure)
        {
            return failure.InnerException;
        }
    }
}
