using System.Text.Json;
using Ink;
using Ink.Runtime;

namespace Proofboard;

/// <summary>One request's story.</summary>
internal sealed class Player
{
    /// <summary>The library keeps this private.</summary>
    public const int OldestBytecode = 18;

    public static readonly string[] Capabilities =
    [
        "choice-tags", "variables", "lists", "diverts", "observers", "unobserve", "externals", "unbind",
        "list-results", "functions", "paths", "path-args", "visits", "tags", "save", "portable-save", "reset",
        "flows", "flow-names",
    ];

    private readonly string program;
    private readonly Dictionary<string, string> saves = [];

    // Held back, because they follow the text of their line.
    private readonly List<string> errors = [];
    private readonly List<string> warnings = [];

    private Story story;

    public Player(string program)
    {
        this.program = program;
        story = NewStory();
    }

    public void Run(JsonElement step)
    {
        var action = step.Text("do");
        try
        {
            Perform(action, step.Text("name"), step);
        }
        catch (Exception error) when (IsReported(error, action))
        {
            errors.Add(error.Message);
        }
        ReportProblems();
        if (action == "play")
        {
            ListChoices();
        }
    }

    // The library refuses a host's call with a plain Exception or ArgumentException. Anything else is a crash.
    private static bool IsReported(Exception error, string action)
    {
        if (action is "play" or "choose" or "restart")
        {
            return error is StoryException;
        }
        return error is StoryException
            || error.GetType() == typeof(Exception)
            || (error.GetType() == typeof(ArgumentException) && action is "call" or "jump");
    }

    private static void EmitValue(object? value) => Worker.Emit("value", json => json.WriteValue("value", value));

    private static void EmitStrings(string field, List<string>? texts) =>
        Worker.Emit("value", json => json.WriteStrings(field, texts));

    private static void Observe(string name, object value) => Worker.Emit("observed", json =>
    {
        json.WriteString("name", name);
        json.WriteValue("value", value);
    });

    private Story NewStory()
    {
        var fresh = new Story(program) { allowExternalFunctionFallbacks = true };
        fresh.onError += (message, type) => (type == ErrorType.Error ? errors : warnings).Add(message);
        return fresh;
    }

    private void Perform(string action, string name, JsonElement step)
    {
        switch (action)
        {
            case "play": Play(); break;
            case "continue": Continue(); break;
            case "choices": ListChoices(); break;
            case "choose": Choose(step.GetProperty("index").GetInt32()); break;
            case "get": EmitValue(story.variablesState[name]); break;
            case "set": story.variablesState[name] = step.GetProperty("value").ToInk(story); break;
            case "observe": story.ObserveVariable(name, Observe); break;
            case "unobserve": story.RemoveVariableObserver(Observe, name); break;
            case "bind": Bind(name, step.GetProperty("returns"), step.GetProperty("safe").GetBoolean()); break;
            case "unbind": story.UnbindExternalFunction(name); break;
            case "call": Call(name, step.GetProperty("args").ToInkArray(story)); break;
            case "jump": story.ChoosePathString(name, true, step.GetProperty("args").ToInkArray(story)); break;
            case "visits": EmitValue(story.state.VisitCountAtPathString(name)); break;
            case "tags" when name == "": EmitStrings("tags", story.globalTags); break;
            case "tags": EmitStrings("tags", story.TagsForContentAtPath(name)); break;
            case "save": Save(name); break;
            case "load": Load(name, step.Text("text")); break;
            case "restart": story = NewStory(); break;
            case "reset": story.ResetState(); break;
            case "switch_flow" when name == "": story.SwitchToDefaultFlow(); break;
            case "switch_flow": story.SwitchFlow(name); break;
            case "remove_flow": story.RemoveFlow(name); break;
            case "current_flow": EmitValue(story.currentFlowIsDefaultFlow ? "" : story.currentFlowName); break;
            case "alive_flows": EmitStrings("value", story.aliveFlowNames); break;
            default: throw new NotSupportedException($"The shim has no step {action}.");
        }
    }

    private void ReportProblems()
    {
        errors.ForEach(message => Worker.Emit("error", "message", message));
        errors.Clear();
        warnings.ForEach(message => Worker.Emit("warning", "message", message));
        warnings.Clear();
    }

    private void Play()
    {
        while (story.canContinue)
        {
            Continue();
        }
    }

    private void Continue()
    {
        var text = story.Continue();
        var tags = story.currentTags;
        Worker.Emit("text", json =>
        {
            json.WriteString("text", text);
            json.WriteStrings("tags", tags);
        });
        ReportProblems();
    }

    private void ListChoices()
    {
        var choices = story.currentChoices;
        Worker.Emit("choices", json =>
        {
            json.WriteStartArray("choices");
            foreach (var choice in choices)
            {
                json.WriteStartObject();
                json.WriteString("text", choice.text);
                json.WriteStrings("tags", choice.tags);
                json.WriteEndObject();
            }
            json.WriteEndArray();
        });
    }

    private void Choose(int index)
    {
        if (index >= 0 && index < story.currentChoices.Count)
        {
            story.ChooseChoiceIndex(index);
        }
        else
        {
            Worker.Emit("rejected");
        }
    }

    private void Bind(string name, JsonElement returns, bool safe)
    {
        var calls = 0;
        var last = returns.GetArrayLength() - 1;
        story.BindExternalFunctionGeneral(name, External, safe);

        object? External(object[] args)
        {
            Worker.Emit("called", json =>
            {
                json.WriteString("name", name);
                json.WriteStartArray("args");
                Array.ForEach(args, json.WriteValue);
                json.WriteEndArray();
            });
            var index = Math.Min(calls, last);
            calls++;
            return index < 0 ? null : returns[index].ToInk(story);
        }
    }

    private void Call(string name, object?[] args)
    {
        var returned = story.EvaluateFunction(name, out var printed, args);
        Worker.Emit("value", json =>
        {
            json.WriteValue("value", returned);
            json.WriteString("text", printed);
        });
    }

    private void Save(string name)
    {
        saves[name] = story.state.ToJson();
        Worker.Emit("saved", "text", saves[name]);
    }

    private void Load(string name, string text)
    {
        var state = text == "" ? saves.GetValueOrDefault(name) : text;
        if (state is null)
        {
            errors.Add($"nothing was saved as {name}");
        }
        else
        {
            story.state.LoadJson(state);
        }
    }
}
