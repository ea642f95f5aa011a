global using static Camrig.Tests.Expect;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Camrig.Tests;

/// <summary>Runs each public method of each class named "...Tests". A test framework would need a package source.</summary>
internal static class Runner
{
    private static int Main()
    {
        MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
        int passed = tests.Count(Passes);
        Console.WriteLine($"{passed} of {tests.Length} tests passed.");
        return passed > 0 && passed == tests.Length ? 0 : 1;
    }

    private static bool Passes(MethodInfo test)
    {
        try
        {
            test.Invoke(null, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.WriteLine($"FAILED {test.DeclaringType!.Name}.{test.Name}: {failure.InnerException}");
            return false;
        }
    }
}

internal sealed class Failure(string message) : Exception(message);

internal static class Expect
{
    public static void True(bool truth, [CallerArgumentExpression(nameof(truth))] string claim = "")
    {
        if (!truth)
        {
            throw new Failure(claim);
        }
    }

    public static void Equal<T>(T found, T wanted) => True(Equals(found, wanted), $"found {found}, wanted {wanted}");

    public static void Near(double found, double wanted, double within = 1e-4) =>
        True(Math.Abs(found - wanted) <= within, $"found {found}, wanted {wanted}");

    public static void Near(Vector3 found, Vector3 wanted, double within = 1e-4) =>
        True(Vector3.Distance(found, wanted) <= within, $"found {found}, wanted {wanted}");

    public static void Contains(string text, string part) => True(text.Contains(part), $"\"{text}\" lacks \"{part}\"");

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new Failure($"no {typeof(T).Name} was thrown");
    }

    public static void Run(this World world, int frames)
    {
        for (int i = 0; i < frames; i++)
        {
            world.Step(1.0 / 60);
        }
    }
}
