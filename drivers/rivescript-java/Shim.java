import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import com.rivescript.Config;
import com.rivescript.RiveScript;
import com.rivescript.RiveScriptException;
import com.rivescript.macro.Subroutine;
import com.rivescript.parser.ParserException;
import com.rivescript.session.ThawAction;
import com.rivescript.session.UserData;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Drives rivescript-core. No macro handler is set, so object macros never run. */
final class Shim extends Worker {
    private final Map<String, Map<String, String>> exported = new HashMap<>();
    private Config config;
    private RiveScript bot;

    public static void main(String[] args) throws IOException {
        JsonObject hello = Json.object().add("version", Objects.toString(RiveScript.getVersion(), "unknown"));
        hello.add("capabilities", Json.array(
                "stream", "set_bot", "get_bot", "set_global", "get_global", "set_sub", "set_person", "last_match",
                "subroutine", "export", "import", "freeze", "thaw", "clear", "clear_all", "restart"));
        new Shim().serve(hello);
    }

    @Override
    void start(JsonObject request) {
        boolean utf8 = request.get("options").asObject().getBoolean("utf8", false);
        config = utf8 ? Config.utf8() : Config.basic();
        bot = new RiveScript(config);
        exported.clear();
    }

    @Override
    void run(JsonObject step) {
        String action = step.getString("do", "");
        String user = step.getString("user", "");
        String name = step.getString("name", "");
        String text = step.getString("text", "");
        JsonValue given = step.get("value");
        String value = given == null || given.isNull() ? null : given.asString();
        try {
            switch (action) {
                case "stream", "source" -> stream(text);
                case "input" -> input(user, text);
                case "set" -> bot.setUservar(user, name, value);
                case "get" -> emitValue(bot.getUservar(user, name));
                case "set_bot" -> bot.setVariable(name, value);
                case "get_bot" -> emitValue(bot.getVariable(name));
                case "set_global" -> bot.setGlobal(name, value);
                case "get_global" -> emitValue(bot.getGlobal(name));
                case "set_sub" -> bot.setSubstitution(name, value);
                case "set_person" -> bot.setPerson(name, value);
                case "last_match" -> lastMatch(user);
                case "subroutine" -> bot.setSubroutine(name, new HostSubroutine(text, value));
                case "export" -> export(user, name);
                case "import" -> bot.setUservars(user, new HashMap<>(exported.get(name)));
                case "freeze" -> bot.freezeUservars(user);
                case "thaw" -> bot.thawUservars(user, ThawAction.valueOf(text.toUpperCase(Locale.ROOT)));
                case "clear" -> bot.clearUservars(user);
                case "clear_all" -> bot.clearAllUservars();
                case "restart" -> restart();
                default -> throw new UnsupportedOperationException("The shim has no step " + action);
            }
            if ("source".equals(action) || "set_sub".equals(action) || "set_person".equals(action)) {
                bot.sortReplies();
            }
        } catch (RiveScriptException error) {
            report("error", error.getMessage());
        }
    }

    private void restart() {
        bot = new RiveScript(config);
    }

    private void stream(String text) {
        try {
            bot.stream(text);
        } catch (ParserException error) {
            report("error", error.getMessage());
        }
    }

    private static void emitValue(String value) {
        emit("value", Json.object().add("value", Objects.toString(value, "undefined")));
    }

    private void lastMatch(String user) {
        String trigger = bot.lastMatch(user);
        emitValue("".equals(trigger) ? null : trigger);
    }

    private void export(String user, String name) {
        UserData data = bot.getUservars(user);
        exported.put(name, data == null ? Map.of() : new HashMap<>(data.getVariables()));
    }

    /** By default the library answers with an error's text. That for no match is already the protocol's reply. */
    private void input(String user, String text) {
        String reply = bot.reply(user, text);
        if (bot.getErrorMessages().containsValue(reply)
                && !RiveScript.DEFAULT_REPLY_NOT_MATCHED_MESSAGE.equals(reply)) {
            report("error", reply);
        } else {
            emit("reply", Json.object().add("text", reply));
        }
    }

    private record HostSubroutine(String returns, String stores) implements Subroutine {
        @Override
        public String call(RiveScript caller, String[] args) {
            String user = caller.currentUser();
            String joined = String.join("|", args);
            if (!stores.isEmpty()) {
                caller.setUservar(user, stores, joined);
            }
            return returns.replace("$user", user).replace("$args", joined);
        }
    }
}
