import com.bladecoder.ink.runtime.Choice;
import com.bladecoder.ink.runtime.Error.ErrorHandler;
import com.bladecoder.ink.runtime.Error.ErrorType;
import com.bladecoder.ink.runtime.InkList;
import com.bladecoder.ink.runtime.Story;
import com.bladecoder.ink.runtime.StoryException;
import com.bladecoder.ink.runtime.StoryState;
import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One request's story, and the steps of an Ink runtime. */
final class Player implements ErrorHandler, Story.VariableObserver {
    /** The steps that ask nothing which the library could refuse. */
    private static final Set<String> ALWAYS_VALID = Set.of("play", "choose", "restart", "patch", "drop_handler");
    private static final int ASYNC_LIMIT_MS = 10;
    private static final int STALL_MS = 15;

    private final Map<String, String> saves = new HashMap<>();
    /** Events and their messages, held back because they follow the text of their line. */
    private final List<Map.Entry<String, String>> problems = new ArrayList<>();
    private String program;
    private Story story;
    private StoryState beingSaved;
    private boolean handlesErrors = true;
    private boolean stallsNextExternal;

    Player(String program) throws Exception {
        this.program = program;
        restart();
    }

    void run(JsonObject step) throws Exception {
        String action = step.getString("do", "");
        try {
            callLibrary(action, step);
        } catch (Exception error) {
            // The library refuses a host's call with a plain Exception. The JVM's own are all subclasses.
            boolean refused = error.getClass() == Exception.class && !ALWAYS_VALID.contains(action);
            if (!refused && !(error instanceof StoryException)) {
                throw error;
            }
            Worker.report("error", error.getMessage());
        }
        reportProblems();
        if ("play".equals(action)) {
            listChoices();
        }
    }

    @Override
    public void error(String message, ErrorType type) {
        problems.add(Map.entry(type == ErrorType.Error ? "error" : "warning", message));
    }

    @Override
    public void call(String name, Object value) {
        Worker.emit("observed", Json.object().add("name", name).add("value", Values.fromInk(value)));
    }

    private void callLibrary(String action, JsonObject step) throws Exception {
        String name = step.getString("name", "");
        switch (action) {
            case "play" -> play();
            case "continue" -> continueOnce();
            case "choices" -> listChoices();
            case "choose" -> choose(step.get("index").asLong());
            case "get" -> Worker.emit("value", valueOf(story.getVariablesState().get(name)));
            case "set" -> story.getVariablesState().set(name, Values.toInk(step.get("value"), story));
            case "observe" -> story.observeVariable(name, this);
            case "unobserve" -> story.removeVariableObserver(this, name);
            case "bind", "bind_call" ->
                story.bindExternalFunction(name, new External(step), step.get("safe").asBoolean());
            case "unbind" -> story.unbindExternalFunction(name);
            case "call" -> evaluate(name, arguments(step));
            case "jump" -> story.choosePathString(name, true, arguments(step));
            case "visits" -> Worker.emit("value", valueOf(story.getState().visitCountAtPathString(name)));
            case "tags" -> listTags(name);
            case "save" -> save(name, story.getState());
            case "load" -> load(name, step.getString("text", ""));
            case "restart" -> restart();
            case "reset" -> story.resetState();
            case "switch_flow" -> switchFlow(name);
            case "remove_flow" -> story.removeFlow(name);
            case "current_flow" ->
                Worker.emit("value", valueOf(story.currentFlowIsDefaultFlow() ? "" : story.getCurrentFlowName()));
            case "alive_flows" ->
                Worker.emit("value", Json.object().add("value", Values.fromTexts(story.aliveFlowNames())));
            case "current" -> Worker.emit("value", lineOf(story.getCurrentText()));
            case "can_continue" -> Worker.emit("value", valueOf(story.canContinue()));
            case "list" -> operate((InkList) story.getVariablesState().get(name), step);
            case "patch" -> patch(step.get("text").asString());
            case "drop_handler" -> dropHandler();
            case "start_async" -> startAsync();
            case "finish_async" -> finishAsync();
            case "start_save" -> beingSaved = story.copyStateForBackgroundThreadSave();
            case "finish_save" -> finishSave(name);
            default -> throw new UnsupportedOperationException("The shim has no step " + action);
        }
    }

    private void restart() throws Exception {
        story = new Story(program);
        story.setAllowExternalFunctionFallbacks(true);
        story.onError = handlesErrors ? this : null;
    }

    private void patch(String patched) throws Exception {
        program = patched;
        restart();
    }

    private void dropHandler() throws Exception {
        handlesErrors = false;
        restart();
    }

    private void reportProblems() {
        for (Map.Entry<String, String> problem : problems) {
            Worker.report(problem.getKey(), problem.getValue());
        }
        problems.clear();
    }

    private void play() throws Exception {
        while (story.canContinue()) {
            continueOnce();
        }
    }

    private void continueOnce() throws Exception {
        Worker.emit("text", lineOf(story.Continue()));
        reportProblems();
    }

    private JsonObject lineOf(String text) throws Exception {
        return Json.object().add("text", text).add("tags", Values.fromTexts(story.getCurrentTags()));
    }

    private void startAsync() throws Exception {
        stallsNextExternal = true;
        do {
            story.continueAsync(ASYNC_LIMIT_MS);
        } while (stallsNextExternal && !story.asyncContinueComplete());
        stallsNextExternal = false;
        Worker.emit("value", valueOf(!story.asyncContinueComplete()));
    }

    private void finishAsync() throws Exception {
        while (!story.asyncContinueComplete()) {
            story.continueAsync(ASYNC_LIMIT_MS);
        }
        Worker.emit("text", lineOf(story.getCurrentText()));
    }

    private void listChoices() {
        JsonArray choices = Json.array();
        for (Choice choice : story.getCurrentChoices()) {
            choices.add(Json.object().add("text", choice.getText()).add("tags", Values.fromTexts(choice.getTags())));
        }
        Worker.emit("choices", Json.object().add("choices", choices));
    }

    private void choose(long index) throws Exception {
        if (index >= 0 && index < story.getCurrentChoices().size()) {
            story.chooseChoiceIndex((int) index);
        } else {
            Worker.emit("rejected", Json.object());
        }
    }

    private void operate(InkList list, JsonObject step) throws Exception {
        String operation = step.get("text").asString();
        Object[] args = arguments(step);
        Object answer = switch (operation) {
            case "min" -> list.isEmpty() ? null : list.getMinItem().getKey().getFullName();
            case "max" -> list.isEmpty() ? null : list.getMaxItem().getKey().getFullName();
            case "inverse" -> list.getInverse();
            case "all" -> list.getAll();
            case "union" -> list.union((InkList) args[0]);
            case "intersect" -> list.intersect((InkList) args[0]);
            case "without" -> list.without((InkList) args[0]);
            case "contains" -> list.contains((InkList) args[0]);
            case "has_item" -> list.containsItemNamed((String) args[0]);
            case "add" -> {
                list.addItem((String) args[0]);
                yield list;
            }
            default -> throw new UnsupportedOperationException("The shim has no list operation " + operation);
        };
        Worker.emit("value", valueOf(answer));
    }

    private void evaluate(String name, Object[] args) throws Exception {
        StringBuilder printed = new StringBuilder();
        Object returned = story.evaluateFunction(name, printed, args);
        Worker.emit("value", valueOf(returned).add("text", printed.toString()));
    }

    private void listTags(String path) throws Exception {
        List<String> tags = path.isEmpty() ? story.getGlobalTags() : story.tagsForContentAtPath(path);
        Worker.emit("value", Json.object().add("tags", Values.fromTexts(tags)));
    }

    private void save(String name, StoryState state) throws Exception {
        String text = state.toJson();
        saves.put(name, text);
        Worker.emit("saved", Json.object().add("text", text));
    }

    private void finishSave(String name) throws Exception {
        save(name, beingSaved);
        story.backgroundSaveComplete();
    }

    private void load(String name, String state) throws Exception {
        story.getState().loadJson(state.isEmpty() ? saves.getOrDefault(name, "") : state);
    }

    private void switchFlow(String name) throws Exception {
        if (name.isEmpty()) {
            story.switchToDefaultFlow();
        } else {
            story.switchFlow(name);
        }
    }

    private Object[] arguments(JsonObject step) throws Exception {
        return Values.toInk(step.get("args").asArray(), story);
    }

    private static JsonObject valueOf(Object value) {
        return Json.object().add("value", Values.fromInk(value));
    }

    /** The function that a bind or bind_call step binds. */
    private final class External implements Story.ExternalFunction<Object> {
        private final JsonObject step;
        private int calls;

        External(JsonObject step) {
            this.step = step;
        }

        @Override
        public Object call(Object... args) throws Exception {
            JsonArray given = Json.array();
            for (Object arg : args) {
                given.add(Values.fromInk(arg));
            }
            Worker.emit("called", Json.object().add("name", step.get("name")).add("args", given));
            if (stallsNextExternal) {
                stallsNextExternal = false;
                Thread.sleep(STALL_MS);
            }
            if ("bind_call".equals(step.get("do").asString())) {
                return story.evaluateFunction(step.get("text").asString(), args);
            }
            JsonArray returns = step.get("returns").asArray();
            int turn = Math.min(calls, returns.size() - 1);
            calls++;
            return returns.isEmpty() ? null : Values.toInk(returns.get(turn), story);
        }
    }
}
