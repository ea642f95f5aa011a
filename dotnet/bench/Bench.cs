// The time of a third_person frame in C#, over its time in C. The two take turns, and each one's best round counts.
using System.Diagnostics;
using Camrig.Tests;

Input[] inputs = Game.Lap(seed: 1, frames: 1000);
var outputs = new Output[inputs.Length];

Compare("csharp_vs_c", "among pillars", Game.Level);
Compare("csharp_vs_c_empty", "with no colliders", []);

void Compare(string key, string where, Vector3[] level)
{
    using var managed = new Game("third_person", level);
    using var native = new NativeGame("third_person", level);
    (double csharp, double c) = (double.MaxValue, double.MaxValue);
    // Long enough for the runtime to finish optimising.
    for (var clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < 4;)
    {
        csharp = Math.Min(csharp, NanosecondsPerFrame(() => managed.Play(inputs, outputs)));
        c = Math.Min(c, NanosecondsPerFrame(() => native.Play(inputs, outputs)));
    }
    Console.WriteLine($"{key,-20}{csharp / c:F2} (goal 1.2): {csharp:F0} ns against {c:F0} ns, {where}");
}

double NanosecondsPerFrame(Action lap)
{
    long start = Stopwatch.GetTimestamp();
    lap();
    return Stopwatch.GetElapsedTime(start).TotalNanoseconds / inputs.Length;
}
