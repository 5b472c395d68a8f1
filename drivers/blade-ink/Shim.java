import com.bladecoder.ink.runtime.Story;
import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.net.JarURLConnection;
import java.util.Objects;

/** Drives blade-ink's runtime. */
final class Shim extends Worker {
    private Player player;

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        new Shim().serve(Json.object()
                .add("version", loadedVersion())
                .add("bytecode", Json.array(constant("inkVersionMinimumCompatible"), constant("inkVersionCurrent")))
                .add("capabilities", Json.array("choice-tags", "variables", "lists", "diverts", "observers",
                        "unobserve", "externals", "unbind", "list-results", "functions", "paths", "path-args",
                        "visits", "tags", "save", "portable-save", "reset", "flows", "flow-names", "current",
                        "list-operations", "list-items", "patch", "callbacks", "no-handler", "async",
                        "background-save")));
    }

    @Override
    void start(JsonObject request) throws Exception {
        player = new Player(request.get("program").asString());
    }

    @Override
    void run(JsonObject step) throws Exception {
        player.run(step);
    }

    /** Reads a constant of the library that is loaded: javac would copy in that of the one it compiled against. */
    private static int constant(String name) throws ReflectiveOperationException {
        return Story.class.getField(name).getInt(null);
    }

    /** The library states its version only in its jar's manifest, under a key of its own. */
    private static String loadedVersion() throws IOException {
        String version = null;
        if (Story.class.getResource("Story.class").openConnection() instanceof JarURLConnection jar) {
            version = jar.getMainAttributes().getValue("version");
        }
        return Objects.toString(version, "unknown");
    }
}
