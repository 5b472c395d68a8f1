// The signatures in inkle's two libraries that the C# shim calls. No registry has those libraries, so the
// linter checks the shim against these. Nothing here ever runs.
#pragma warning disable
#nullable disable

namespace Ink
{
    internal enum ErrorType { Author, Warning, Error }

    internal delegate void ErrorHandler(string message, ErrorType type);

    internal interface IFileHandler
    {
        string ResolveInkFilename(string includeName);
        string LoadInkFileContents(string fullFilename);
    }

    internal class Compiler
    {
        public class Options
        {
            public string sourceFilename;
            public ErrorHandler errorHandler;
            public IFileHandler fileHandler;
        }

        public extern Compiler(string source, Options options);
        public extern Runtime.Story Compile();
    }
}

namespace Ink.Runtime
{
    internal class StoryException : Exception;

    internal class Path(string components);

    internal class Choice
    {
        public string text;
        public List<string> tags;
    }

    internal struct InkListItem(string name)
    {
        public string originName;
        public string fullName;
    }

    internal class InkList : Dictionary<InkListItem, int>
    {
        public extern InkList();
        public extern InkList(string origin, Story story);
        public extern void AddItem(InkListItem item);
        public extern void AddItem(string name);
        public extern InkList Union(InkList other);
        public extern InkList Intersect(InkList other);
        public extern InkList Without(InkList other);
        public extern bool Contains(InkList other);
        public extern bool ContainsItemNamed(string name);

        public KeyValuePair<InkListItem, int> minItem, maxItem;
        public InkList inverse, all;
    }

    internal class VariablesState
    {
        public extern object this[string name] { get; set; }
    }

    internal class StoryState
    {
        public extern string ToJson();
        public extern void LoadJson(string json);
        public extern int VisitCountAtPathString(string path);
    }

    internal class Story(string json)
    {
        public delegate object ExternalFunction(object[] args);
        public delegate void VariableObserver(string name, object value);

        public const int inkVersionCurrent = 21;

        public event ErrorHandler onError;
        public bool allowExternalFunctionFallbacks, canContinue, currentFlowIsDefaultFlow, asyncContinueComplete;
        public string currentFlowName, currentText;
        public List<string> aliveFlowNames, currentTags, globalTags;
        public List<Choice> currentChoices;
        public StoryState state;
        public VariablesState variablesState;

        public extern string ToJson();
        public extern string Continue();
        public extern void ContinueAsync(float limitMs);
        public extern StoryState CopyStateForBackgroundThreadSave();
        public extern void BackgroundSaveComplete();
        public extern object EvaluateFunction(string name, params object[] args);
        public extern void ChooseChoiceIndex(int index);
        public extern void ChoosePathString(string path, bool resetCallstack, params object[] args);
        public extern object EvaluateFunction(string name, out string printed, params object[] args);
        public extern void BindExternalFunctionGeneral(string name, ExternalFunction function, bool lookaheadSafe);
        public extern void UnbindExternalFunction(string name);
        public extern void ObserveVariable(string name, VariableObserver observer);
        public extern void RemoveVariableObserver(VariableObserver observer, string name);
        public extern List<string> TagsForContentAtPath(string path);
        public extern void ResetState();
        public extern void SwitchFlow(string name);
        public extern void SwitchToDefaultFlow();
        public extern void RemoveFlow(string name);
    }
}
