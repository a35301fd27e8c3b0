import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An engine of Sanctum that has only the Start of Turn so far. Replace it with calls into your own.
 *
 * <p>It has no effects yet. So its hello lists a few cards that never stay in play, and it meets no spell or creature.
 * It has edition 1 of the rules: `turnspec spec sanctum --since 1` lists what edition 2 adds.
 */
record Engine(JsonObject state, JsonObject cards) {
  static final String GAME = "sanctum";
  static final Map<String, Object> HELLO =
      Map.of(
          "protocol", 1,
          "name", "java-starter",
          "edition", 1,
          "cards", List.of("fireball", "lightning-bolt", "pyx"));

  private static final int BOUND = 1_000_000_000;
  private static final int HAND_SIZE = 5;
  private static final int FATAL = BOUND;
  private static final List<String> PLAYERS = List.of("red", "blue");
  private static final List<String> OWNERS = List.of("red", "blue", "neutral");

  /** Flight spares a minion too. */
  private record Hazard(int damage, String sparedBy) {}

  // sa.terrain.heat, sa.terrain.drowning, sa.terrain.void
  private static final Map<String, Hazard> HAZARDS =
      Map.of(
          "desert", new Hazard(1, "desertwalk"),
          "lava", new Hazard(3, "firewalk"),
          "volcano", new Hazard(5, "firewalk"),
          "water", new Hazard(FATAL, "waterwalk"),
          "void", new Hazard(FATAL, "flight"));

  /** Runs the step at {@code at}, and moves {@code at} on. */
  void advance() {
    switch (text(state, "at")) {
      case "start.experience" -> run(this::awardExperience, "start.at-start");
      case "start.at-start" -> run(() -> {}, "start.after-start"); // only spells and creatures act here
      case "start.after-start" -> run(this::sufferTerrain, "start.draw");
      case "start.draw" -> run(this::draw, "start.capture");
      case "start.capture" -> run(this::capture, "start.novices");
      case "start.novices" -> run(this::produceNovices, "start.initiative");
      case "start.initiative" -> run(this::updateInitiative, "start.mana");
      case "start.mana" -> run(this::generateMana, "start.end-check");
      case "start.end-check" -> run(this::checkSancta, "checksum.legit");
      case "over" -> {}
      default -> throw new NotWritten(text(state, "at"));
    }
  }

  /** Returns a refusal's code, or nothing for an input that is accepted. */
  Optional<String> input(JsonObject given) {
    if (text(state, "at").startsWith("start.") || text(state, "at").equals("over")) {
      return Optional.of("wrong-step");
    }
    throw new NotWritten(text(given, "do"));
  }

  private void run(Runnable rule, String following) {
    rule.run();
    state.addProperty("at", state.get("result").isJsonNull() ? following : "over");
  }

  private void awardExperience() {
    for (String owner : OWNERS) {
      for (JsonObject group : objects(side(owner), "groups")) {
        for (JsonObject minion : objects(group, "minions")) {
          if (!text(minion, "experience").equals("qualified")) {
            continue;
          }
          minion.addProperty("experience", "awarded"); // sa.start.experience
          int fairLevel = 1 + number(minion.getAsJsonObject("boosts"), "level");
          if (fairLevel >= 0 && fairLevel < 5 && !hasTrait(minion, "no-level")) {
            minion.addProperty("level", Math.min(number(minion, "level") + 1, 5)); // sa.effect.level
          }
        }
      }
    }
  }

  private void sufferTerrain() {
    for (String owner : OWNERS) {
      for (JsonObject group : objects(side(owner), "groups")) {
        Hazard hazard = HAZARDS.get(text(state.getAsJsonObject("terrain"), squareOf(group)));
        if (hazard == null) {
          continue;
        }
        for (JsonObject minion : objects(group, "minions")) {
          if (!hasTrait(minion, hazard.sparedBy()) && !hasTrait(minion, "flight")) {
            minion.addProperty("hp", number(minion, "hp") - hazard.damage());
          }
          if (number(minion, "hp") <= 0) {
            bury(owner, "minion", minion, group.getAsJsonArray("minions"));
          }
        }
        if (group.getAsJsonArray("minions").isEmpty()) {
          bury(owner, "group", group, side(owner).getAsJsonArray("groups"));
        }
      }
    }
  }

  /** sa.minion.dies */
  private void bury(String owner, String kind, JsonObject piece, JsonArray living) {
    living.remove(piece);
    var entry = new JsonObject();
    entry.addProperty("kind", kind);
    entry.add("id", piece.get("id"));
    side(owner).getAsJsonArray("graveyard").add(entry);
  }

  private void draw() {
    for (String name : PLAYERS) {
      JsonArray hand = side(name).getAsJsonArray("hand");
      JsonArray deck = side(name).getAsJsonArray("deck");
      while (hand.size() < HAND_SIZE && !deck.isEmpty()) { // sa.start.hand-of-five
        hand.add(deck.remove(0));
      }
    }
  }

  private void capture() {
    for (JsonObject structure : objects(state, "structures")) {
      String loser = text(structure, "owner");
      String captor = garrisonOf(structure).orElse(loser);
      if (text(structure, "kind").equals("sanctum") || captor.equals(loser)) {
        continue;
      }
      changeDelta(captor, +1); // sa.start.capture-by-recruits
      changeDelta(loser, -1);
      structure.addProperty("owner", captor);
      structure.addProperty("captured", true);
      structure.addProperty("novices", 0); // sa.start.capture-resets
      structure.addProperty("novice_in", 2);
      structure.add("guests", new JsonArray());
      structure.add("mana", side(captor).get("town_mana")); // sa.start.capture-mana; neutral has none
    }
  }

  private void changeDelta(String owner, int change) {
    if (!owner.equals("neutral")) {
      side(owner).addProperty("delta", Math.max(-BOUND, Math.min(number(side(owner), "delta") + change, BOUND)));
    }
  }

  private void produceNovices() {
    for (JsonObject structure : objects(state, "structures")) {
      if (structure.get("captured").getAsBoolean()) {
        structure.addProperty("captured", false); // sa.start.captured-no-novice
      } else if (!text(structure, "owner").equals("neutral")) {
        int countdown = Math.max(number(structure, "novice_in") - 1, 0); // sa.start.novice-countdown
        if (countdown == 0 && number(structure, "novices") < 8) { // sa.start.novices-full
          structure.addProperty("novices", number(structure, "novices") + 1);
          countdown = text(structure, "kind").equals("sanctum") ? 4 : 2;
        }
        structure.addProperty("novice_in", countdown);
      }
    }
  }

  private void updateInitiative() {
    int red = number(side("red"), "delta");
    int blue = number(side("blue"), "delta");
    if (red != blue) {
      state.addProperty("initiative", red > blue ? "red" : "blue"); // sa.start.higher-delta
    }
    PLAYERS.forEach(name -> side(name).addProperty("delta", 0));
  }

  private void generateMana() {
    for (String name : PLAYERS) {
      JsonObject player = side(name);
      JsonObject bonus = player.getAsJsonObject("mana_due").deepCopy(); // sa.start.mana
      player.add("mana_bonus", bonus);
      for (String kind : bonus.keySet()) {
        int sum = number(player.getAsJsonObject("trained_mana"), kind) + number(bonus, kind);
        for (JsonObject structure : objects(state, "structures")) {
          if (text(structure, "owner").equals(name) && text(structure, "mana").equals(kind)) {
            sum++; // sa.start.mana-towns
          }
        }
        player.getAsJsonObject("mana").addProperty(kind, Math.min(sum, BOUND));
        player.getAsJsonObject("mana_due").addProperty(kind, 0);
      }
    }
  }

  private void checkSancta() {
    List<JsonObject> sancta = objects(state, "structures");
    boolean redWins = garrisonOf(sancta.get(1)).equals(Optional.of("red")); // sa.start.sanctum-falls
    boolean blueWins = garrisonOf(sancta.get(0)).equals(Optional.of("blue"));
    if (redWins || blueWins) {
      var result = new JsonObject();
      String winner = redWins ? "red" : "blue";
      result.addProperty("winner", redWins && blueWins ? null : winner); // sa.start.both-fall
      result.addProperty("by", "capture");
      state.add("result", result);
    }
  }

  private JsonObject side(String owner) {
    return state.getAsJsonObject("players").getAsJsonObject(owner);
  }

  /** Returns the owner of the recruit group that stands in it. */
  private Optional<String> garrisonOf(JsonObject structure) {
    for (String owner : OWNERS) {
      for (JsonObject group : objects(side(owner), "groups")) {
        if (squareOf(group).equals(squareOf(structure))
            && !text(objects(group, "minions").get(0), "class").equals("monster")) {
          return Optional.of(owner);
        }
      }
    }
    return Optional.empty();
  }

  private static boolean hasTrait(JsonObject minion, String trait) {
    return minion.getAsJsonArray("granted").contains(new JsonPrimitive(trait))
        || (trait.equals("waterwalk") && List.of("djinn", "vision").contains(text(minion, "nation")));
  }

  /** Returns "x,y" for a group or a structure. */
  private static String squareOf(JsonObject piece) {
    JsonArray square = piece.getAsJsonArray("square");
    return square.get(0) + "," + square.get(1);
  }

  /** Returns "" for a key that is null or left out. */
  private static String text(JsonObject object, String key) {
    return object.get(key) instanceof JsonPrimitive value ? value.getAsString() : "";
  }

  /** Returns 0 for a key that is null or left out. */
  private static int number(JsonObject object, String key) {
    return object.get(key) instanceof JsonPrimitive value ? value.getAsInt() : 0;
  }

  /** Returns a copy of the list, which holds the state's own objects. */
  private static List<JsonObject> objects(JsonObject object, String key) {
    return object.getAsJsonArray(key).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }
}
