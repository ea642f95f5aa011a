using System.Reflection;
using System.Runtime.Versioning;
using System.Text;

namespace Camrig.Tests;

internal static class FileTests
{
    private const string Rig = """
        {"$schema": "\"[1, 2\\", "format": 1, "name": "château", "preset": "third_person", "lens.fov": 41,
         "body": {"profile": "..\\shared/./wide.camorbit"}}
        """;

    public static void ARigFindsItsProfileAndBothReload()
    {
        DirectoryInfo folder = Directory.CreateTempSubdirectory("é");
        try
        {
            string rig = Path.Join(folder.CreateSubdirectory("rigs").FullName, "chase.camrig");
            string profile = Path.Join(folder.CreateSubdirectory("shared").FullName, "wide.camorbit");
            File.WriteAllText(rig, Rig, new UTF8Encoding(encoderShouldEmitUTF8Identifier: true));
            File.WriteAllText(profile, Profile(9), Encoding.Unicode);
            using var world = new World();
            Camera camera = world.LoadRig(rig);
            Equal((camera.Name, camera.GetNumber("lens.fov"), camera.GetNumber("body.profile.mid.radius")), ("château", 41, 9));

            File.WriteAllText(rig, Rig.Replace("41", "42"));
            File.WriteAllText(profile, Profile(11));
            camera.Reload(rig);
            world.LoadProfile(Path.GetRelativePath(".", profile));
            Equal((camera.GetNumber("lens.fov"), camera.GetNumber("body.profile.mid.radius")), (42, 11));
        }
        finally
        {
            folder.Delete(recursive: true);
        }
    }

    public static void TheGameCanOpenTheFiles()
    {
        using var world = new World();
        Camera camera = world.LoadRig("res://rigs/a.camrig", Files(Rig, Profile(9)), name: "mine");
        Equal((camera.Name, camera.GetNumber("body.profile.mid.radius")), ("mine", 9));
        Throws<Failure>(() => world.LoadRig("a", path => path == "a" ? Files(Rig)("res://rigs/a.camrig") : throw new Failure(path)));
        Equal(world.FindCamera("château"), null);
    }

    public static void AFaultNamesItsFileAndPlace()
    {
        using var world = new World();
        CamrigException Fault(string rig, string? profile = null) =>
            Throws<CamrigException>(() => world.LoadRig("res://rigs/a.camrig", Files(rig, profile)));

        Contains(Fault(Rig.Replace("lens.fov", "lens.fob"), Profile(9)).Message, "res://rigs/a.camrig: lens.fob: unknown key");
        Contains(Fault(Rig).Message, "res://rigs/a.camrig: body.profile: res://shared/wide.camorbit: not there");
        Contains(Fault(Rig, Profile(-1)).Message, "res://shared/wide.camorbit: mid.radius");
        Contains(Fault(Rig, "{,").Message, "res://shared/wide.camorbit: ");
        Contains(Fault("""{"format": 1, "format": 1}""").Message, "format: the key comes twice");
        Equal(Throws<CamrigException>(() => world.LoadRig("no/such.camrig")).Code, ErrorCode.Io);
        Contains(Throws<CamrigException>(() => world.LoadRig("a", _ => new MemoryStream([(byte)'"', 0xE9, (byte)'"']))).Cause, "UTF-8");
        bool knowsLines = typeof(World).Assembly.GetCustomAttribute<TargetFrameworkAttribute>()!.FrameworkName.Contains("Core");
        Equal(Fault("{\"format\": 1,\n  // why\n}").Place, knowsLines ? "line 2, column 3" : "");
    }

    public static void ABrokenOrHalfWrittenFileChangesNothing()
    {
        using var game = new Game("third_person", []);
        game.Camera.Set("lens.fov", 77);
        string[] broken =
        [
            Rig + "}", Rig + Rig, Rig + "," + Rig, Rig + "]", new('[', 100_000), Rig.Replace("41", "4x"), Rig.Replace("41", "1e999"),
            Rig.Replace("41", "4 1"), Rig.Replace("}}", "},}"), Rig.Replace("41", "NaN"), Rig.Replace("château", "a\\u0000b"),
        ];
        foreach (string text in Enumerable.Range(0, Rig.Length).Select(length => Rig[..length]).Concat(broken))
        {
            Throws<CamrigException>(() => game.Camera.Reload("res://rigs/a.camrig", Files(text, Profile(9))));
        }
        Equal(game.Camera.GetNumber("lens.fov"), 77);
    }

    private static string Profile(int radius) => $$$"""{"format": 1, "mid": {"height": 2, "radius": {{{radius}}}}}""";

    private static Func<string, Stream> Files(string rig, string? profile = null) => path => new MemoryStream(Encoding.UTF8.GetBytes(
        path switch { "res://rigs/a.camrig" => rig, "res://shared/wide.camorbit" => profile, _ => null }
        ?? throw new FileNotFoundException("not there")));
}
