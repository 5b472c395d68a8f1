using System.Text.Json;
using Ink.Runtime;

namespace Proofboard;

/// <summary>Drives inkle's two libraries. The one argument is the role, compiler or runtime.</summary>
internal static class Shim
{
    private static void Main(string[] args)
    {
        if (args is ["compiler"])
        {
            Worker.Serve(DescribeCompiler, request => _ => new Compilation(request).Run());
        }
        else
        {
            Worker.Serve(DescribeRuntime, request => new Player(request.Text("program")).Run);
        }
    }

    // Before 1.2, only the runtime's library states the release.
    private static void WriteVersion(Utf8JsonWriter json) =>
        json.WriteString("version", typeof(Story).Assembly.GetName().Version?.ToString(3));

    private static void DescribeCompiler(Utf8JsonWriter json)
    {
        WriteVersion(json);
        json.WriteStrings("capabilities", Compilation.Capabilities);
    }

    private static void DescribeRuntime(Utf8JsonWriter json)
    {
        WriteVersion(json);
        json.WriteStrings("capabilities", Player.Capabilities);
        json.WriteStartArray("bytecode");
        json.WriteNumberValue(Player.OldestBytecode);
        json.WriteNumberValue(Story.inkVersionCurrent);
        json.WriteEndArray();
    }
}
