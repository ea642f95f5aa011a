using System.Text.Json;

namespace Camrig;

/// <summary>JSON as dictionaries, lists and plain values.</summary>
internal static class Json
{
    public static object? Parse(string text)
    {
        try
        {
            using var document = JsonDocument.Parse(text, new() { MaxDepth = ValueTree.MaxDepth });
            return Read(document.RootElement);
        }
        catch (JsonException fault)
        {
            // The message ends with the place again, counted from 0.
            string cause = fault.Message.Split(" LineNumber:")[0].Replace(" Change the reader options.", "");
            string place = $"line {fault.LineNumber + 1}, column {fault.BytePositionInLine + 1}";
            throw new CamrigException(ErrorCode.Invalid, "", place, $"not valid JSON: {cause}", fault);
        }
        catch (InvalidOperationException fault)
        {
            throw new CamrigException(ErrorCode.Invalid, "", "", $"not valid JSON: {fault.Message}", fault);
        }
    }

    private static object? Read(JsonElement element) => element.ValueKind switch
    {
        JsonValueKind.Object => ValueTree.Map(element.EnumerateObject().Select(member => (member.Name, Read(member.Value)))),
        JsonValueKind.Array => element.EnumerateArray().Select(Read).ToList(),
        JsonValueKind.String => element.GetString(),
        JsonValueKind.Number => element.GetDouble(),
        JsonValueKind.Null => null,
        _ => element.GetBoolean(),
    };
}
