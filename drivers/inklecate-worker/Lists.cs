using System.Text.Json;
using Ink.Runtime;

namespace Proofboard;

/// <summary>The operations of the list step.</summary>
internal static class Lists
{
    public static object? Operate(InkList list, JsonElement step, Story story)
    {
        var operand = step.GetProperty("args").ToInkArray(story).FirstOrDefault();
        return (step.Text("text"), operand) switch
        {
            ("min" or "max", _) when list.Count == 0 => null,
            ("min", _) => list.minItem.Key.fullName,
            ("max", _) => list.maxItem.Key.fullName,
            ("inverse", _) => list.inverse,
            ("all", _) => list.all,
            ("union", InkList other) => list.Union(other),
            ("intersect", InkList other) => list.Intersect(other),
            ("without", InkList other) => list.Without(other),
            ("contains", InkList other) => list.Contains(other),
            ("has_item", string item) => list.ContainsItemNamed(item),
            ("add", string item) => Add(list, item),
            var unknown => throw new NotSupportedException($"The shim has no list operation {unknown}."),
        };
    }

    private static InkList Add(InkList list, string item)
    {
        list.AddItem(item);
        return list;
    }
}
