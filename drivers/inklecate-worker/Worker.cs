using System.Buffers;
using System.Runtime.InteropServices;
using System.Text.Encodings.Web;
using System.Text.Json;

namespace Proofboard;

/// <summary>The worker protocol's framing (docs/protocol.md).</summary>
internal static class Worker
{
    private const int ChunkSize = 64 * 1024;

    private static readonly Stream Output = Console.OpenStandardOutput();
    private static readonly ArrayBufferWriter<byte> Unwritten = new(2 * ChunkSize);
    private static readonly Utf8JsonWriter Json =
        new(Unwritten, new JsonWriterOptions { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping });

    private static int requestId;

    /// <summary>Answers requests until stdin ends. Whatever is thrown is a crash.</summary>
    /// <param name="hello">Writes the fields of the hello.</param>
    /// <param name="start">Makes the blank state for one request, and returns what runs each step.</param>
    public static void Serve(Action<Utf8JsonWriter> hello, Func<JsonElement, Action<JsonElement>> start)
    {
        BeginFrame();
        Json.WriteNumber("protocol", 1);
        Json.WriteString("toolchain", RuntimeInformation.FrameworkDescription);
        hello(Json);
        EndFrame();
        Flush();
        using var input = new StreamReader(Console.OpenStandardInput(), bufferSize: ChunkSize);
        while (input.ReadLine() is string line)
        {
            using var request = JsonDocument.Parse(line);
            Answer(request.RootElement, start);
            Flush();
        }
    }

    /// <summary>Reports an event of the request in flight.</summary>
    /// <param name="name">The event.</param>
    /// <param name="fields">Writes its fields. It must not run the story, which could throw in mid-frame.</param>
    public static void Emit(string name, Action<Utf8JsonWriter>? fields = null)
    {
        BeginFrame();
        Json.WriteNumber("id", requestId);
        Json.WriteString("event", name);
        fields?.Invoke(Json);
        EndFrame();
    }

    /// <summary>Reports an event that has one field.</summary>
    public static void Emit(string name, string field, string text) =>
        Emit(name, json => json.WriteString(field, text));

    /// <summary>Returns a string field of a request or step, which is empty if it is absent.</summary>
    public static string Text(this JsonElement owner, string field) =>
        owner.TryGetProperty(field, out var value) ? value.GetString() ?? "" : "";

    private static void Answer(JsonElement request, Func<JsonElement, Action<JsonElement>> start)
    {
        requestId = request.GetProperty("id").GetInt32();
        try
        {
            var runStep = start(request);
            foreach (var step in request.GetProperty("steps").EnumerateArray())
            {
                runStep(step);
                Emit("ok");
            }
            Emit("done");
        }
        catch (Exception error)
        {
            Emit("crash", "message", error.ToString());
        }
    }

    private static void BeginFrame()
    {
        Unwritten.Write("\u001e"u8);
        Json.Reset();
        Json.WriteStartObject();
    }

    private static void EndFrame()
    {
        Json.WriteEndObject();
        Json.Flush();
        Unwritten.Write("\n"u8);
        if (Unwritten.WrittenCount >= ChunkSize)
        {
            Flush();
        }
    }

    private static void Flush()
    {
        Output.Write(Unwritten.WrittenSpan);
        Unwritten.ResetWrittenCount();
    }
}
