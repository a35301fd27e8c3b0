import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An engine of Enchantoria that has only the Draw Phase so far. Replace it with calls into your own. */
record Engine(JsonObject state, JsonObject cards) {
  static final String GAME = "enchantoria";
  static final Map<String, Object> HELLO = Map.of("protocol", 1, "name", "java-starter", "edition", 2);

  private static final int BOUND = 1_000_000_000;
  private static final int MANA_PER_TURN = 2;

  /** Runs the step at {@code at}, and moves {@code at} on. */
  void advance() {
    switch (at()) {
      case "draw.cards" -> {
        living().forEach(this::fillHand);
        state.addProperty("at", "draw.mana");
      }
      case "draw.mana" -> {
        for (JsonObject player : living()) { // en.draw.mana
          player.addProperty("mana", Math.min(player.get("mana").getAsInt() + MANA_PER_TURN, BOUND));
        }
        state.addProperty("at", "preparation.recycle");
      }
      default -> throw new NotWritten(at());
    }
  }

  /** Returns a refusal's code, or nothing for an input that is accepted. */
  Optional<String> input(JsonObject given) {
    if (at().startsWith("draw.")) {
      return Optional.of("wrong-step");
    }
    throw new NotWritten(given.get("do").getAsString());
  }

  private String at() {
    return state.get("at").getAsString();
  }

  private List<JsonObject> living() {
    return state.getAsJsonArray("players").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(player -> !player.get("eliminated").getAsBoolean())
        .toList();
  }

  private void fillHand(JsonObject player) {
    List<JsonElement> hand = player.getAsJsonArray("hand").asList();
    List<JsonElement> deck = player.getAsJsonArray("deck").asList();
    List<JsonElement> discard = player.getAsJsonArray("discard").asList();
    while (hand.size() < 5 && deck.size() + discard.size() > 0) { // en.draw.fill-hand
      if (deck.isEmpty()) { // en.draw.reshuffle
        deck.addAll(discard);
        discard.clear();
        for (int i = deck.size() - 1; i > 0; i--) {
          Collections.swap(deck, i, below(i + 1)); // en.draw.shuffle
        }
      }
      hand.add(deck.remove(0));
    }
  }

  /** Draws with xoshiro128**, as in spec/arithmetic.md. The words are unsigned. */
  private int below(int n) {
    JsonArray words = state.getAsJsonArray("rng");
    int[] s = words.asList().stream().mapToInt(word -> (int) word.getAsLong()).toArray();
    int output = Integer.rotateLeft(s[1] * 5, 7) * 9;
    s[2] ^= s[0];
    s[3] ^= s[1];
    int[] next = {s[0] ^ s[3], s[1] ^ s[2], s[2] ^ (s[1] << 9), Integer.rotateLeft(s[3], 11)};
    for (int i = 0; i < next.length; i++) {
      words.set(i, new JsonPrimitive(Integer.toUnsignedLong(next[i])));
    }
    return (int) (Integer.toUnsignedLong(output) * n >>> 32);
  }
}
