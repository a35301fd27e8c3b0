using System.Numerics;
using System.Text.Json;

namespace Port;

/// <summary>An engine that has only the Draw Phase so far. Replace it with calls into your own.</summary>
sealed class Engine(State state, JsonElement cards)
{
    public const string Game = "enchantoria";
    public static readonly object Hello = new { Protocol = 1, Name = "csharp-starter", Edition = 2 };

    const int Bound = 1_000_000_000;
    const int ManaPerTurn = 2;

    public State State { get; } = state;
    public JsonElement Cards { get; } = cards;

    IEnumerable<Player> Living => State.Players.Where(player => !player.Eliminated);

    /// <summary>Runs the step at <c>At</c>, and moves <c>At</c> on.</summary>
    public void Advance()
    {
        switch (State.At)
        {
            case "draw.cards":
                foreach (var player in Living) FillHand(player);
                State.At = "draw.mana";
                break;
            case "draw.mana":
                foreach (var player in Living) player.Mana = Math.Min(player.Mana + ManaPerTurn, Bound); // en.draw.mana
                State.At = "preparation.recycle";
                break;
            default:
                throw new NotWrittenException(State.At);
        }
    }

    /// <summary>Returns a refusal's code, or null for an input that is accepted.</summary>
    public string? Input(JsonElement given) => State.At.StartsWith("draw.")
        ? "wrong-step"
        : throw new NotWrittenException(given.GetProperty("do").GetString());

    void FillHand(Player player)
    {
        while (player.Hand.Count < 5 && player.Deck.Count + player.Discard.Count > 0) // en.draw.fill-hand
        {
            if (player.Deck.Count == 0) // en.draw.reshuffle
            {
                (player.Deck, player.Discard) = (player.Discard, player.Deck);
                Shuffle(player.Deck);
            }
            player.Hand.Add(player.Deck[0]);
            player.Deck.RemoveAt(0);
        }
    }

    void Shuffle(List<string> pile)
    {
        for (int i = pile.Count - 1; i > 0; i--) // en.draw.shuffle
        {
            int j = Below(i + 1);
            (pile[i], pile[j]) = (pile[j], pile[i]);
        }
    }

    /// <summary>Draws with xoshiro128**, as in spec/arithmetic.md.</summary>
    int Below(int n)
    {
        uint[] s = State.Rng;
        uint output = unchecked(BitOperations.RotateLeft(s[1] * 5, 7) * 9);
        s[2] ^= s[0];
        s[3] ^= s[1];
        State.Rng = [s[0] ^ s[3], s[1] ^ s[2], s[2] ^ (s[1] << 9), BitOperations.RotateLeft(s[3], 11)];
        return (int)(((ulong)output * (ulong)n) >> 32);
    }
}
