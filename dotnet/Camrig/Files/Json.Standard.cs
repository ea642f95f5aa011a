using System.Runtime.Serialization.Json;
using System.Text;
using System.Text.RegularExpressions;
using System.Xml;
using System.Xml.Linq;

namespace Camrig;

/// <summary>.NET Standard lacks System.Text.Json. Its own reader presents JSON as XML, and knows no line numbers.</summary>
internal static class Json
{
    private static readonly Regex plainValue = new("""("(?>[^"\\]+|\\.)*"|[\w.+-]+)""");

    public static object? Parse(string text)
    {
        var quotas = new XmlDictionaryReaderQuotas { MaxDepth = ValueTree.MaxDepth + 1, MaxStringContentLength = int.MaxValue };
        try
        {
            using XmlDictionaryReader reader = JsonReaderWriterFactory.CreateJsonReader(Encoding.UTF8.GetBytes(text), quotas);
            var root = XElement.Load(reader);
            // The reader accepts a text that stops early, and reads [1 2] as [12].
            return Punctuation(text) == Punctuation(root)
                ? Read(root)
                : throw new XmlException("a comma or a bracket is missing, or one is too many");
        }
        catch (Exception fault) when (fault is XmlException or FormatException or OverflowException or InvalidOperationException)
        {
            throw new CamrigException(ErrorCode.Invalid, "", "", $"not valid JSON: {fault.Message}", fault);
        }
    }

    private static string Punctuation(string text) => string.Concat(plainValue.Replace(text, "0").Where(c => !char.IsWhiteSpace(c)));

    private static string Punctuation(XElement element) => (string?)element.Attribute("type") switch
    {
        "object" => $"{{{string.Join(',', element.Elements().Select(member => $"0:{Punctuation(member)}"))}}}",
        "array" => $"[{string.Join(',', element.Elements().Select(Punctuation))}]",
        _ => "0",
    };

    private static object? Read(XElement element) => (string?)element.Attribute("type") switch
    {
        "object" => ValueTree.Map(element.Elements().Select(member => (KeyOf(member), Read(member)))),
        "array" => element.Elements().Select(Read).ToList(),
        "number" => (double)element,
        "boolean" => (bool)element,
        "null" => null,
        _ => element.Value,
    };

    /// <summary>A key that is no XML name, such as "$schema", comes as an attribute.</summary>
    private static string KeyOf(XElement member) => (string?)member.Attribute("item") ?? member.Name.LocalName;
}
