using System.Globalization;
using System.Text.Json;
using Ink.Runtime;

namespace Proofboard;

/// <summary>Converts between the protocol's values and the library's.</summary>
internal static class Values
{
    public static object?[] ToInkArray(this JsonElement values, Story story) =>
        [.. values.EnumerateArray().Select(value => value.ToInk(story))];

    public static object? ToInk(this JsonElement value, Story story) => value.ValueKind switch
    {
        JsonValueKind.Number when value.TryGetInt32(out var whole) => whole,
        JsonValueKind.Number => value.GetSingle(),
        JsonValueKind.String => value.GetString(),
        JsonValueKind.True or JsonValueKind.False => value.GetBoolean(),
        JsonValueKind.Object when value.TryGetProperty("list", out var items) => ToList(items, story),
        JsonValueKind.Object => new Ink.Runtime.Path(value.Text("divert")),
        _ => null,
    };

    public static void WriteValue(this Utf8JsonWriter json, object? value)
    {
        switch (value)
        {
            case null:
                json.WriteNullValue();
                break;
            case bool truth:
                json.WriteBooleanValue(truth);
                break;
            case int whole:
                json.WriteNumberValue(whole);
                break;
            case float number when float.IsFinite(number):
                json.WriteNumberValue(number);
                break;
            case InkList list:
                json.WriteStartObject();
                json.WriteStrings("list", list.Keys.Select(item => item.fullName));
                json.WriteEndObject();
                break;
            case Ink.Runtime.Path path:
                json.WriteStartObject();
                json.WriteString("divert", path.ToString());
                json.WriteEndObject();
                break;
            default:
                json.WriteStringValue(Convert.ToString(value, CultureInfo.InvariantCulture));
                break;
        }
    }

    public static void WriteValue(this Utf8JsonWriter json, string field, object? value)
    {
        json.WritePropertyName(field);
        json.WriteValue(value);
    }

    public static void WriteStrings(this Utf8JsonWriter json, string field, IEnumerable<string>? texts)
    {
        json.WriteStartArray(field);
        foreach (var text in texts ?? [])
        {
            json.WriteStringValue(text);
        }
        json.WriteEndArray();
    }

    private static InkList ToList(JsonElement fullNames, Story story)
    {
        InkList? all = null;
        foreach (var fullName in fullNames.EnumerateArray())
        {
            var item = new InkListItem(fullName.GetString());
            var list = new InkList(item.originName, story);
            list.AddItem(item);
            all = all?.Union(list) ?? list;
        }
        return all ?? [];
    }
}
