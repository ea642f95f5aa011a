using System.Collections;
using System.Globalization;

namespace Camrig;

/// <summary>A value as the C library takes it, built from dictionaries, lists and plain values.</summary>
internal sealed unsafe class ValueTree : IDisposable
{
    public const int MaxDepth = 64;

    private readonly World world;
    private camrig_value* tree = camrig_create_tree(camrig_default_allocator());

    public ValueTree(World world, object? value)
    {
        this.world = world;
        try
        {
            Value = Append(tree, "value", value, 1);
        }
        catch
        {
            Dispose();
            throw;
        }
    }

    public camrig_value* Value { get; }

    public static Dictionary<string, object?> Map(IEnumerable<(string Key, object? Value)> members)
    {
        Dictionary<string, object?> map = [];
        foreach ((string key, object? value) in members)
        {
            if (!map.TryAdd(key, value))
            {
                throw new CamrigException(ErrorCode.Invalid, "", key, "the key comes twice");
            }
        }
        return map;
    }

    public static object? Read(camrig_value* value) => value->kind switch
    {
        camrig_value_kind.Bool => value->number != 0,
        camrig_value_kind.Number => value->number,
        camrig_value_kind.Text => Text(value->text),
        camrig_value_kind.Vector => new List<object?> { value->vector.x, value->vector.y, value->vector.z },
        camrig_value_kind.List => Indices(value).Select(i => Read(value->items + i)).ToList(),
        camrig_value_kind.Map => Indices(value).ToDictionary(i => Text(value->items[i].key), i => Read(value->items + i)),
        _ => null,
    };

    public void Dispose()
    {
        camrig_free_tree(tree);
        tree = null;
    }

    /// <summary>A key or a text, which C would cut short at a zero.</summary>
    private static string Whole(string text) =>
        text.Contains('\0') ? throw new CamrigException(ErrorCode.Invalid, "", "", "a text cannot hold \\u0000") : text;

    private static IEnumerable<int> Indices(camrig_value* value) => Enumerable.Range(0, (int)value->count);

    private camrig_value* Append(camrig_value* parent, string? key, object? value, int depth)
    {
        if (depth > MaxDepth)
        {
            throw new CamrigException(ErrorCode.Limit, "", "", $"nested more than {MaxDepth} deep");
        }
        camrig_value* item;
        fixed (byte* text = value is string words ? System.Text.Encoding.UTF8.GetBytes(Whole(words) + '\0') : null)
        {
            camrig_value shallow = Shallow(value);
            shallow.text = text;
            item = camrig_append(tree, parent, key, shallow);
        }
        if (item == null)
        {
            throw new CamrigException(ErrorCode.NoMemory, "", "", "out of memory");
        }
        AppendItems(item, value, depth + 1);
        return item;
    }

    private void AppendItems(camrig_value* parent, object? value, int depth)
    {
        if (value is IDictionary map)
        {
            foreach (DictionaryEntry entry in map)
            {
                Append(parent, Whole($"{entry.Key}"), entry.Value, depth);
            }
        }
        else if (value is IEnumerable list and not string)
        {
            foreach (object? item in list)
            {
                Append(parent, null, item, depth);
            }
        }
    }

    /// <summary>Without its text or its items.</summary>
    private camrig_value Shallow(object? value) => value switch
    {
        null => default,
        bool truth => new() { kind = camrig_value_kind.Bool, number = Flag(truth) },
        double or float or decimal or int or uint or long or ulong or short or ushort or byte or sbyte =>
            new() { kind = camrig_value_kind.Number, number = Convert.ToDouble(value, CultureInfo.InvariantCulture) },
        string => new() { kind = camrig_value_kind.Text },
        Vector2 flat => new() { kind = camrig_value_kind.Vector, vector = new Vector3(flat, 0) },
        Vector3 vector => new() { kind = camrig_value_kind.Vector, vector = vector },
        WorldObject other => new() { kind = camrig_value_kind.Id, id = world.IdOf(other) },
        IDictionary => new() { kind = camrig_value_kind.Map },
        IEnumerable => new() { kind = camrig_value_kind.List },
        _ => throw new ArgumentException($"A field cannot hold a {value.GetType()}.", nameof(value)),
    };
}
