import com.bladecoder.ink.runtime.InkList;
import com.bladecoder.ink.runtime.InkListItem;
import com.bladecoder.ink.runtime.Path;
import com.bladecoder.ink.runtime.Story;
import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonValue;
import java.util.List;

/** Converts between the protocol's values and the library's. */
final class Values {
    private Values() {
    }

    static Object[] toInk(JsonArray values, Story story) throws Exception {
        Object[] converted = new Object[values.size()];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = toInk(values.get(i), story);
        }
        return converted;
    }

    static Object toInk(JsonValue value, Story story) throws Exception {
        if (value.isNull()) {
            return null;
        } else if (value.isBoolean()) {
            return value.asBoolean();
        } else if (value.isString()) {
            return value.asString();
        } else if (value.isNumber()) {
            return toNumber(value);
        }
        JsonValue divert = value.asObject().get("divert");
        return divert != null ? new Path(divert.asString()) : toList(value.asObject().get("list").asArray(), story);
    }

    static JsonValue fromInk(Object value) {
        if (value == null) {
            return Json.NULL;
        } else if (value instanceof Boolean flag) {
            return Json.value(flag);
        } else if (value instanceof Integer integer) {
            return Json.value(integer);
        } else if (value instanceof Float number) {
            // JSON has no infinity or NaN.
            return Float.isFinite(number) ? Json.parse(number.toString()) : Json.value(number.toString());
        } else if (value instanceof Path path) {
            return Json.object().add("divert", path.toString());
        } else if (value instanceof InkList list) {
            JsonArray names = Json.array();
            for (InkListItem item : list.keySet()) {
                names.add(item.getFullName());
            }
            return Json.object().add("list", names);
        }
        return Json.value((String) value);
    }

    /** The library has null for no tags. */
    static JsonArray fromTexts(List<String> texts) {
        return texts == null ? Json.array() : Json.array(texts.toArray(new String[0]));
    }

    /** The spelling decides: 2 is an integer and 2.0 is a float. */
    private static Object toNumber(JsonValue number) {
        try {
            return number.asInt();
        } catch (NumberFormatException notAnInteger) {
            return number.asFloat();
        }
    }

    private static InkList toList(JsonArray fullNames, Story story) throws Exception {
        InkList all = new InkList();
        for (JsonValue fullName : fullNames) {
            InkListItem item = new InkListItem(fullName.asString());
            InkList list = new InkList(item.getOriginName(), story);
            list.addItem(item);
            all = all.isEmpty() ? list : all.union(list);
        }
        return all;
    }
}
