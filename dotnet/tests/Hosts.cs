namespace Camrig.Tests;

/// <summary>A game's physics that fills all beyond z = 2, behind the hero.</summary>
internal sealed class Wall : IPhysics
{
    public const ulong Id = 7;

    public Action? OnQuery { get; set; }

    public SweepHit? Sweep(Vector3 start, Vector3 finish, float radius, QueryFilter filter)
    {
        OnQuery?.Invoke();
        float room = 2 - radius - start.Z;
        float way = finish.Z - start.Z;
        if (!filter.Accepts(Id, 1))
        {
            return null;
        }
        if (room < -1e-4f)
        {
            return new(0, -Vector3.UnitZ, Id, startedInside: true);
        }
        return way > 0 && way > room ? new(Math.Max(room, 0) / way, -Vector3.UnitZ, Id) : null;
    }

    public Clearing PushOut(ref Vector3 centre, float radius, QueryFilter filter)
    {
        OnQuery?.Invoke();
        if (!filter.Accepts(Id, 1) || centre.Z <= 2 - radius + 1e-4f)
        {
            return Clearing.Clear;
        }
        centre.Z = 2 - radius;
        return Clearing.Pushed;
    }
}

internal sealed class Sketch : IPainter
{
    public Action? OnLine { get; set; }

    public int Lines { get; private set; }

    public Vector3 Highest { get; private set; }

    public List<string> Labels { get; } = [];

    public void DrawLine(Vector3 start, Vector3 finish, uint colour)
    {
        Lines++;
        Highest = Vector3.Max(Highest, Vector3.Max(start, finish));
        OnLine?.Invoke();
    }

    public void DrawText(Vector3 position, string text, uint colour) => Labels.Add(text);
}
