import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;

/**
 * The worker protocol's framing (docs/protocol.md), for every Java shim.
 * Shims avoid lambdas, because the first one adds tens of milliseconds to a JVM's start.
 */
abstract class Worker {
    private static final int CHUNK_SIZE = 64 * 1024;
    /** How long finished steps may wait. Those still unwritten are lost if the request is cut short. */
    private static final long LONGEST_WAIT_MILLIS = 100;
    private static final char RECORD_SEPARATOR = 0x1e;

    /** Whole frames only, so that what a library prints never lands inside one. */
    private static final StringBuilder UNWRITTEN = new StringBuilder();
    private static JsonValue requestId;

    /** Replaces the last request's state with a blank one. Whatever it throws is a crash. */
    abstract void start(JsonObject request) throws Exception;

    /** Runs one step, and reports what happens through {@link #emit}. Whatever it throws is a crash. */
    abstract void run(JsonObject step) throws Exception;

    /** Answers requests until stdin ends. */
    final void serve(JsonObject hello) throws IOException {
        writeFrame(hello.add("protocol", 1));
        flush();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            answer(Json.parse(line).asObject());
            flush();
        }
    }

    /** Reports an event of the request in flight. */
    static void emit(String event, JsonObject fields) {
        writeFrame(fields.add("id", requestId).add("event", event));
    }

    /** Reports an event that carries a message, such as an error. */
    static void report(String event, String message) {
        emit(event, Json.object().add("message", message));
    }

    private void answer(JsonObject request) {
        requestId = request.get("id");
        try {
            start(request);
            long writtenAt = System.currentTimeMillis();
            for (JsonValue step : request.get("steps").asArray()) {
                run(step.asObject());
                emit("ok", Json.object());
                if (System.currentTimeMillis() - writtenAt >= LONGEST_WAIT_MILLIS) {
                    flush();
                    writtenAt = System.currentTimeMillis();
                }
            }
            emit("done", Json.object());
        } catch (Throwable failure) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            report("crash", trace.toString());
        }
    }

    private static void writeFrame(JsonObject frame) {
        String json = frame.toString();
        UNWRITTEN.append(RECORD_SEPARATOR).append(json).append('\n');
        if (UNWRITTEN.length() >= CHUNK_SIZE) {
            flush();
        }
    }

    private static void flush() {
        System.out.writeBytes(UNWRITTEN.toString().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
        UNWRITTEN.setLength(0);
    }
}
