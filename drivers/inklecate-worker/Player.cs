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
        "flows", "flow-names", "current", "list-operations", "list-items", "patch", "callbacks", "no-handler",
        "async", "background-save",
    ];

    private const int AsyncLimitMs = 10;
    private const int StallMs = 15;

    private readonly Dictionary<string, string> saves = [];

    // Held back, because they follow the text of their line.
    private readonly List<string> errors = [];
    private readonly List<string> warnings = [];

    private string program;
    private Story story;
    private StoryState? beingSaved;
    private bool handlesErrors = true;
    private bool stallsNextExternal;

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
        if (action is "play" or "choose" or "restart" or "patch" or "drop_handler")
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
        if (handlesErrors)
        {
            fresh.onError += (message, type) => (type == ErrorType.Error ? errors : warnings).Add(message);
        }
        return fresh;
    }

    private void Perform(string action, string name, JsonElement step)
    {
        switch (action)
        {
            case "play": Play(); break;
            case "continue": ReportLine(story.Continue()); break;
            case "choices": ListChoices(); break;
            case "choose": Choose(step.GetProperty("index").GetInt32()); break;
            case "get": EmitValue(story.variablesState[name]); break;
            case "set": story.variablesState[name] = step.GetProperty("value").ToInk(story); break;
            case "observe": story.ObserveVariable(name, Observe); break;
            case "unobserve": story.RemoveVariableObserver(Observe, name); break;
            case "bind": Bind(name, step, Returning(step.GetProperty("returns"))); break;
            case "bind_call": Bind(name, step, args => story.EvaluateFunction(step.Text("text"), args)); break;
            case "unbind": story.UnbindExternalFunction(name); break;
            case "call": Call(name, step.GetProperty("args").ToInkArray(story)); break;
            case "jump": story.ChoosePathString(name, true, step.GetProperty("args").ToInkArray(story)); break;
            case "visits": EmitValue(story.state.VisitCountAtPathString(name)); break;
            case "tags" when name == "": EmitStrings("tags", story.globalTags); break;
            case "tags": EmitStrings("tags", story.TagsForContentAtPath(name)); break;
            case "save": Save(name, story.state); break;
            case "load": Load(name, step.Text("text")); break;
            case "restart": story = NewStory(); break;
            case "reset": story.ResetState(); break;
            case "switch_flow" when name == "": story.SwitchToDefaultFlow(); break;
            case "switch_flow": story.SwitchFlow(name); break;
            case "remove_flow": story.RemoveFlow(name); break;
            case "current_flow": EmitValue(story.currentFlowIsDefaultFlow ? "" : story.currentFlowName); break;
            case "alive_flows": EmitStrings("value", story.aliveFlowNames); break;
            case "current": EmitLine("value", story.currentText); break;
            case "can_continue": EmitValue(story.canContinue); break;
            case "list": EmitValue(Lists.Operate((InkList)story.variablesState[name], step, story)); break;
            case "patch": Patch(step.Text("text")); break;
            case "drop_handler": DropHandler(); break;
            case "start_async": StartAsync(); break;
            case "finish_async": FinishAsync(); break;
            case "start_save": beingSaved = story.CopyStateForBackgroundThreadSave(); break;
            case "finish_save": FinishSave(name); break;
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
            ReportLine(story.Continue());
        }
    }

    private void ReportLine(string text)
    {
        EmitLine("text", text);
        ReportProblems();
    }

    private void EmitLine(string eventName, string text)
    {
        var tags = story.currentTags;
        Worker.Emit(eventName, json =>
        {
            json.WriteString("text", text);
            json.WriteStrings("tags", tags);
        });
    }

    private void StartAsync()
    {
        stallsNextExternal = true;
        do
        {
            story.ContinueAsync(AsyncLimitMs);
        }
        while (stallsNextExternal && !story.asyncContinueComplete);
        stallsNextExternal = false;
        EmitValue(!story.asyncContinueComplete);
    }

    private void FinishAsync()
    {
        while (!story.asyncContinueComplete)
        {
            story.ContinueAsync(AsyncLimitMs);
        }
        ReportLine(story.currentText);
    }

    private void Patch(string patched)
    {
        program = patched;
        story = NewStory();
    }

    private void DropHandler()
    {
        handlesErrors = false;
        story = NewStory();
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

    private Func<object[], object?> Returning(JsonElement returns)
    {
        var calls = 0;
        var last = returns.GetArrayLength() - 1;
        return _ =>
        {
            var index = Math.Min(calls, last);
            calls++;
            return index < 0 ? null : returns[index].ToInk(story);
        };
    }

    private void Bind(string name, JsonElement step, Func<object[], object?> answer)
    {
        story.BindExternalFunctionGeneral(name, External, step.GetProperty("safe").GetBoolean());

        object? External(object[] args)
        {
            Worker.Emit("called", json =>
            {
                json.WriteString("name", name);
                json.WriteStartArray("args");
                Array.ForEach(args, json.WriteValue);
                json.WriteEndArray();
            });
            if (stallsNextExternal)
            {
                stallsNextExternal = false;
                Thread.Sleep(StallMs);
            }
            return answer(args);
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

    private void Save(string name, StoryState state)
    {
        saves[name] = state.ToJson();
        Worker.Emit("saved", "text", saves[name]);
    }

    private void FinishSave(string name)
    {
        Save(name, beingSaved ?? throw new InvalidOperationException("No save was started."));
        story.BackgroundSaveComplete();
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
