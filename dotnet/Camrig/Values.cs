namespace Camrig;

/// <summary>A position and a rotation.</summary>
public readonly struct RigidPose(Vector3 position, Quaternion rotation)
{
    /// <summary>The position.</summary>
    public Vector3 Position { get; } = position;

    /// <summary>The rotation.</summary>
    public Quaternion Rotation { get; } = rotation;
}

/// <summary>Where the player has put an orbiting camera.</summary>
public readonly struct Orbit(double yaw, double pitch, double zoom = 1)
{
    /// <summary>Where the camera sits, in degrees: 0 on the pivot's right, and -90 behind it.</summary>
    public double Yaw { get; } = yaw;

    /// <summary>Degrees above the pivot.</summary>
    public double Pitch { get; } = pitch;

    /// <summary>Scales the distance; 1 is as authored.</summary>
    public double Zoom { get; } = zoom;
}

public readonly partial struct Lens
{
    /// <summary>One of the game's own four numbers, which blend with the rest of the lens.</summary>
    public unsafe float GetCustom(int index) =>
        index is >= 0 and < CAMRIG_CUSTOM_COUNT ? (float)raw.custom[index] : throw new ArgumentOutOfRangeException(nameof(index));
}
