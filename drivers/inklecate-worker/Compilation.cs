using System.Globalization;
using System.Text.Json;
using System.Text.RegularExpressions;
using Ink;

namespace Proofboard;

/// <summary>Compiles one request's story as <c>inklecate -o story.json story.ink</c> does.</summary>
internal sealed class Compilation(JsonElement request) : IFileHandler
{
    public static readonly string[] Capabilities = ["warnings", "locations"];

    private const string MainFile = "story.ink";

    private bool failed;

    public void Run()
    {
        var options = new Compiler.Options { sourceFilename = MainFile, errorHandler = Report, fileHandler = this };
        var story = new Compiler(LoadInkFileContents(MainFile), options).Compile();
        if (story is not null && !failed)
        {
            Worker.Emit("compiled", "text", story.ToJson());
        }
    }

    public string ResolveInkFilename(string includeName) => includeName;

    public string LoadInkFileContents(string fullFilename)
    {
        var file = fullFilename == MainFile
            ? request.GetProperty("program")
            : request.GetProperty("files").GetProperty(fullFilename);
        var source = file.GetString() ?? "";
        // inklecate reads with File.ReadAllText, which drops one byte order mark and keeps line ends.
        return source.StartsWith('\uFEFF') ? source[1..] : source;
    }

    private void Report(string message, ErrorType type)
    {
        failed |= type == ErrorType.Error;
        if (type == ErrorType.Author)
        {
            return;
        }
        // The library gives the place only within its message.
        var place = Regex.Match(message, @"^\w+: (?:'(.+?)' )?line (\d+):");
        Worker.Emit(type == ErrorType.Error ? "error" : "warning", json =>
        {
            json.WriteString("message", message);
            if (place.Success)
            {
                json.WriteString("file", place.Groups[1].Success ? place.Groups[1].Value : null);
                json.WriteNumber("line", int.Parse(place.Groups[2].Value, CultureInfo.InvariantCulture));
            }
        });
    }
}
