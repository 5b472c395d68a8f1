import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.rivescript.Config;
import com.rivescript.RiveScript;
import com.rivescript.RiveScriptException;
import com.rivescript.parser.ParserException;
import java.io.IOException;
import java.util.Objects;

/** Drives rivescript-core. No macro handler is set, so object macros never run. */
final class Shim extends Worker {
    private RiveScript bot;

    public static void main(String[] args) throws IOException {
        new Shim().serve(Json.object().add("version", Objects.toString(RiveScript.getVersion(), "unknown")));
    }

    @Override
    void start(JsonObject request) {
        boolean utf8 = request.get("options").asObject().getBoolean("utf8", false);
        bot = new RiveScript(utf8 ? Config.utf8() : Config.basic());
    }

    @Override
    void run(JsonObject step) {
        String action = step.getString("do", "");
        String user = step.getString("user", "");
        String name = step.getString("name", "");
        try {
            switch (action) {
                case "source" -> source(step.getString("text", ""));
                case "input" -> input(user, step.getString("text", ""));
                case "set" -> bot.setUservar(user, name, step.getString("value", ""));
                case "get" -> emit("value",
                        Json.object().add("value", Objects.toString(bot.getUservar(user, name), "undefined")));
                default -> throw new UnsupportedOperationException("The shim has no step " + action);
            }
        } catch (RiveScriptException error) {
            report("error", error.getMessage());
        }
    }

    private void source(String text) {
        try {
            bot.stream(text);
        } catch (ParserException error) {
            report("error", error.getMessage());
        }
        bot.sortReplies();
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
}
