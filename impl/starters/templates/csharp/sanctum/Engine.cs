using System.Text.Json;

namespace Port;

/// <summary>
/// An engine of Sanctum that has only the Start of Turn so far. Replace it with calls into your own.
/// It has no effects yet. So its hello lists a few cards that never stay in play, and it meets no spell or creature.
/// It has edition 1 of the rules: `turnspec spec sanctum --since 1` lists what edition 2 adds.
/// </summary>
sealed class Engine(State state, JsonElement cards)
{
    public const string Game = "sanctum";
    public static readonly object Hello = new
    {
        Protocol = 1,
        Name = "csharp-starter",
        Edition = 1,
        Cards = new[] { "fireball", "lightning-bolt", "pyx" },
    };

    const int Bound = 1_000_000_000;
    const int HandSize = 5;
    const int Fatal = Bound;
    static readonly string[] Owners = ["red", "blue", "neutral"];

    // sa.terrain.heat, sa.terrain.drowning, sa.terrain.void. Flight spares a minion too.
    static readonly Dictionary<string, (int Damage, string SparedBy)> Hazards = new()
    {
        ["desert"] = (1, "desertwalk"),
        ["lava"] = (3, "firewalk"),
        ["volcano"] = (5, "firewalk"),
        ["water"] = (Fatal, "waterwalk"),
        ["void"] = (Fatal, "flight"),
    };

    public State State { get; } = state;
    public JsonElement Cards { get; } = cards;

    /// <summary>Runs the step at <c>At</c>, and moves <c>At</c> on.</summary>
    public void Advance() => State.At = State.At switch
    {
        "start.experience" => Run(AwardExperience, "start.at-start"),
        "start.at-start" => "start.after-start", // only spells and creatures act here
        "start.after-start" => Run(SufferTerrain, "start.draw"),
        "start.draw" => Run(Draw, "start.capture"),
        "start.capture" => Run(Capture, "start.novices"),
        "start.novices" => Run(ProduceNovices, "start.initiative"),
        "start.initiative" => Run(UpdateInitiative, "start.mana"),
        "start.mana" => Run(GenerateMana, "start.end-check"),
        "start.end-check" => Run(CheckSancta, "checksum.legit"),
        "over" => "over",
        _ => throw new NotWrittenException(State.At),
    };

    /// <summary>Returns a refusal's code, or null for an input that is accepted.</summary>
    public string? Input(JsonElement given) => State.At.StartsWith("start.") || State.At == "over"
        ? "wrong-step"
        : throw new NotWrittenException(given.GetProperty("do").GetString());

    string Run(Action rule, string following)
    {
        rule();
        return State.Result is null ? following : "over";
    }

    void AwardExperience()
    {
        var minions = Owners.SelectMany(owner => SideOf(owner).Groups).SelectMany(group => group.Minions);
        foreach (var minion in minions.Where(minion => minion.Experience == "qualified"))
        {
            minion.Experience = "awarded"; // sa.start.experience
            int fairLevel = 1 + minion.Boosts.GetValueOrDefault("level");
            if (fairLevel is >= 0 and < 5 && !minion.Has("no-level"))
            {
                minion.Level = Math.Min(minion.Level + 1, 5); // sa.effect.level
            }
        }
    }

    void SufferTerrain()
    {
        foreach (var side in Owners.Select(SideOf))
        {
            foreach (var group in side.Groups)
            {
                string terrain = State.Terrain.GetValueOrDefault(group.SquareKey(), "plains");
                if (!Hazards.TryGetValue(terrain, out var hazard)) continue;
                foreach (var minion in group.Minions.Where(one => !one.Has(hazard.SparedBy) && !one.Has("flight")))
                {
                    minion.Hp -= hazard.Damage;
                    if (minion.Hp <= 0) side.Graveyard.Add(new() { Kind = "minion", Id = minion.Id }); // sa.minion.dies
                }
                group.Minions.RemoveAll(minion => minion.Hp <= 0);
                if (group.Minions.Count == 0) side.Graveyard.Add(new() { Kind = "group", Id = group.Id });
            }
            side.Groups.RemoveAll(group => group.Minions.Count == 0);
        }
    }

    void Draw()
    {
        foreach (var player in Owners.Select(SideOf).OfType<Player>())
        {
            int drawn = Math.Clamp(HandSize - player.Hand.Count, 0, player.Deck.Count); // sa.start.hand-of-five
            player.Hand.AddRange(player.Deck.Take(drawn));
            player.Deck.RemoveRange(0, drawn);
        }
    }

    void Capture()
    {
        foreach (var structure in State.Structures.Where(structure => structure.Kind != "sanctum"))
        {
            if (GarrisonOf(structure) is not { } captor || captor == structure.Owner) continue;
            // sa.start.capture-by-recruits
            if (SideOf(structure.Owner) is Player loser) loser.Delta = Math.Max(loser.Delta - 1, -Bound);
            structure.Mana = null; // sa.start.capture-mana
            if (SideOf(captor) is Player player)
            {
                player.Delta = Math.Min(player.Delta + 1, Bound);
                structure.Mana = player.TownMana;
            }
            (structure.Owner, structure.Captured) = (captor, true);
            (structure.Novices, structure.NoviceIn) = (0, 2); // sa.start.capture-resets
            structure.Guests.Clear();
        }
    }

    void ProduceNovices()
    {
        foreach (var structure in State.Structures)
        {
            if (structure.Captured)
            {
                structure.Captured = false; // sa.start.captured-no-novice
            }
            else if (structure.Owner != "neutral")
            {
                structure.NoviceIn = Math.Max(structure.NoviceIn - 1, 0); // sa.start.novice-countdown
                if (structure.NoviceIn > 0 || structure.Novices >= 8) continue; // sa.start.novices-full
                structure.Novices++;
                structure.NoviceIn = structure.Kind == "sanctum" ? 4 : 2;
            }
        }
    }

    void UpdateInitiative()
    {
        var (red, blue, _) = State.Players;
        // sa.start.higher-delta
        if (red.Delta != blue.Delta) State.Initiative = red.Delta > blue.Delta ? "red" : "blue";
        red.Delta = blue.Delta = 0;
    }

    void GenerateMana()
    {
        foreach (string owner in Owners)
        {
            if (SideOf(owner) is not Player player) continue;
            foreach (var (kind, due) in player.ManaDue.ToList()) // sa.start.mana
            {
                int towns = State.Structures.Count(structure => structure.Owner == owner && structure.Mana == kind);
                player.Mana[kind] = Math.Min(player.TrainedMana[kind] + towns + due, Bound);
                (player.ManaBonus[kind], player.ManaDue[kind]) = (due, 0);
            }
        }
    }

    // sa.start.sanctum-falls
    void CheckSancta() => State.Result = (GarrisonOf(State.Structures[0]), GarrisonOf(State.Structures[1])) switch
    {
        ("blue", "red") => new Outcome(null, "capture"), // sa.start.both-fall
        ("blue", _) => new Outcome("blue", "capture"),
        (_, "red") => new Outcome("red", "capture"),
        _ => null,
    };

    Side SideOf(string owner) => owner switch
    {
        "red" => State.Players.Red,
        "blue" => State.Players.Blue,
        _ => State.Players.Neutral,
    };

    /// <summary>Returns the owner of the recruit group that stands in it.</summary>
    string? GarrisonOf(Structure structure) => Owners.FirstOrDefault(owner => SideOf(owner).Groups.Any(
        group => group.Square.SequenceEqual(structure.Square) && group.Minions[0].Class != "monster"));
}
