import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Map;

/** The port protocol. It holds no rules, so it serves any engine. */
public final class Port {
  private static final Map<String, Object> OK = Map.of("ok", true);

  private Engine engine;

  private Port() {}

  private Map<String, Object> answer(JsonObject request) {
    String op = request.get("op").getAsString();
    return switch (op) {
      case "hello" -> {
        String game = request.get("game").getAsString();
        if (!game.equals(Engine.GAME)) {
          throw new NotWritten(game);
        }
        yield Engine.HELLO;
      }
      case "load" -> {
        engine = new Engine(request.getAsJsonObject("state"), request.getAsJsonObject("cards"));
        yield OK;
      }
      case "input" -> {
        var refusal = engine.input(request.getAsJsonObject("input"));
        yield refusal.isPresent() ? Map.of("refused", refusal.get()) : OK;
      }
      case "advance" -> {
        engine.advance();
        yield Map.of("state", engine.state());
      }
      case "state" -> Map.of("state", engine.state());
      default -> throw new NotWritten(op);
    };
  }

  public static void main(String[] args) throws IOException {
    Gson gson = new GsonBuilder().serializeNulls().create(); // a key that is null has to be there
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    var replies = new PrintWriter(System.out, true, UTF_8);
    var port = new Port();
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Map<String, Object> reply;
      try {
        reply = port.answer(gson.fromJson(line, JsonObject.class));
      } catch (NotWritten missing) {
        reply = Map.of("unsupported", missing.getMessage());
      } catch (RuntimeException error) {
        reply = Map.of("error", error.toString());
      }
      replies.println(gson.toJson(reply));
    }
  }
}
