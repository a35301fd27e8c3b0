// The keys of spec/enchantoria/state.md that the rules read so far.
namespace Port;

sealed class State : StatePart
{
    public required string At { get; set; }
    public required uint[] Rng { get; set; }
    public required List<Player> Players { get; init; }
}

sealed class Player : StatePart
{
    public bool Eliminated { get; set; }
    public int Mana { get; set; }
    public required List<string> Hand { get; init; }
    public required List<string> Deck { get; set; }
    public required List<string> Discard { get; set; }
}
