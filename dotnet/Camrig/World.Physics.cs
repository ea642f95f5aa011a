using System.Runtime.InteropServices;

namespace Camrig;

public sealed unsafe partial class World
{
    internal IPhysics? Physics { get; private set; }

    /// <summary>Makes cameras ask the game's physics in place of the built-in colliders. Null brings those back.</summary>
    public void SetPhysics(IPhysics? physics)
    {
        camrig_physics callbacks = Callbacks.Physics(User);
        Check(camrig_set_physics(Writer, physics == null ? null : &callbacks));
        Physics = physics;
    }

    /// <summary>Makes cameras ask both the game's physics and the built-in colliders. Call it before adding any.</summary>
    public void CombinePhysics(IPhysics physics)
    {
        camrig_physics callbacks = Callbacks.Physics(User);
        Check(camrig_combine_physics(Writer, physics == null ? null : &callbacks));
        Physics = physics;
    }

    /// <summary>Copies a level's triangles, which collide from both sides. Each has three indices.</summary>
    public Collider AddMesh(ReadOnlySpan<Vector3> vertices, ReadOnlySpan<int> indices, uint layers = 1)
    {
        if (indices.Length % 3 != 0)
        {
            throw new ArgumentException("Each triangle needs three indices.", nameof(indices));
        }
        fixed (float* points = MemoryMarshal.Cast<Vector3, float>(vertices))
        fixed (int* corners = indices)
        {
            var mesh = new camrig_mesh
            {
                vertices = points,
                vertex_count = (nuint)vertices.Length,
                indices = (uint*)corners,
                triangle_count = (nuint)(indices.Length / 3),
                layers = layers,
            };
            return new(this, camrig_add_mesh(Writer, &mesh));
        }
    }

    /// <summary>Adds a solid box.</summary>
    public Collider AddBox(Vector3 min, Vector3 max, uint layers = 1) => new(this, camrig_add_box(Writer, min, max, layers));

    /// <summary>Adds a solid sphere.</summary>
    public Collider AddSphere(Vector3 centre, double radius, uint layers = 1) =>
        new(this, camrig_add_sphere(Writer, centre, radius, layers));

    /// <summary>Adds a solid capsule, given the centres of its round ends.</summary>
    public Collider AddCapsule(Vector3 start, Vector3 finish, double radius, uint layers = 1) =>
        new(this, camrig_add_capsule(Writer, start, finish, radius, layers));

    /// <summary>The first hit of a moving sphere on whatever cameras collide with, or null. A sweep that is not finite is blocked at its start.</summary>
    public SweepHit? Sweep(Vector3 start, Vector3 finish, double radius, uint mask = uint.MaxValue)
    {
        var sweep = new camrig_sweep { from = start, to = finish, radius = radius, filter = new() { mask = mask } };
        camrig_hit hit;
        return Finish(camrig_sweep_sphere(Writer, &sweep, &hit)) == 0
            ? null
            : new(hit.fraction, hit.normal.ToVector3(), hit.collider, hit.started_inside != 0);
    }
}
