// The keys of spec/sanctum/state.md that the rules read so far.
namespace Port;

sealed class State : StatePart
{
    public required string At { get; set; }
    public Outcome? Result { get; set; }
    public required string Initiative { get; set; }
    public required Dictionary<string, string> Terrain { get; init; }
    public required List<Structure> Structures { get; init; }
    public required Players Players { get; init; }
}

sealed record Outcome(string? Winner, string By);

sealed record Players(Player Red, Player Blue, Side Neutral);

/// <summary>A structure or a group.</summary>
abstract class Piece : StatePart
{
    public required int[] Square { get; set; }

    /// <summary>Returns "x,y".</summary>
    public string SquareKey() => string.Join(',', Square);
}

sealed class Structure : Piece
{
    public required string Kind { get; init; }
    public required string Owner { get; set; }
    public int Novices { get; set; }
    public int NoviceIn { get; set; }
    public string? Mana { get; set; }
    public required List<string> Guests { get; init; }
    public bool Captured { get; set; }
}

/// <summary>What all three owners have.</summary>
class Side : StatePart
{
    public required List<Group> Groups { get; init; }
    public required List<Grave> Graveyard { get; init; }
}

sealed class Player : Side
{
    public required List<string> Deck { get; init; }
    public required List<string> Hand { get; init; }
    public required Dictionary<string, int> Mana { get; init; }
    public required Dictionary<string, int> TrainedMana { get; init; }
    public required Dictionary<string, int> ManaDue { get; init; }
    public required Dictionary<string, int> ManaBonus { get; init; }
    public required string TownMana { get; set; }
    public int Delta { get; set; }
}

sealed class Grave : StatePart
{
    public required string Kind { get; init; }
    public int Id { get; init; }
}

sealed class Group : Piece
{
    public int Id { get; init; }
    public required List<Minion> Minions { get; init; }
}

sealed class Minion : StatePart
{
    public int Id { get; init; }
    public required string Class { get; init; }
    public string? Nation { get; init; }
    public int Hp { get; set; }
    public int Level { get; set; }
    public required string Experience { get; set; }
    public required Dictionary<string, int> Boosts { get; init; }
    public required List<string> Granted { get; init; }

    public bool Has(string trait) => Granted.Contains(trait) || (trait == "waterwalk" && Nation is "djinn" or "vision");
}
