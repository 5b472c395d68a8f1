using System.Text.Json;
using Ink;

namespace Proofboard;

/// <summary>Compiles one request's story as <c>inklecate -o story.json story.ink</c> does.</summary>
internal sealed class Compilation(JsonElement request) : IFileHandler
{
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
        if (type != ErrorType.Author)
        {
            Worker.Emit(type == ErrorType.Error ? "error" : "warning", "message", message);
        }
    }
}
