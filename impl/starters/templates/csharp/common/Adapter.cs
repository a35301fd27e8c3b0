using System.Text.Json;
using System.Text.Json.Serialization;

namespace Port;

/// <summary>Throw this for what the engine cannot do yet. The case is then skipped, and not failed.</summary>
sealed class NotWrittenException(string? what) : Exception($"not written yet: {what}");

/// <summary>A part of the state. It carries along the keys that no rule reads yet.</summary>
abstract class StatePart
{
    [JsonExtensionData]
    public Dictionary<string, JsonElement> OtherKeys { get; set; } = [];
}

/// <summary>The port protocol. It holds no rules, so it serves any engine.</summary>
sealed class Adapter
{
    sealed record Request(string Op, string? Game, State? State, JsonElement Cards, JsonElement Input);

    static readonly JsonSerializerOptions Options = new() { PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower };

    Engine? engine;

    Engine Loaded => engine ?? throw new InvalidOperationException("no state is loaded yet");

    /// <summary>Answers each line until the requests end. Each call has a game of its own.</summary>
    public static void Serve(Stream requests, Stream replies)
    {
        var adapter = new Adapter();
        using var reader = new StreamReader(requests);
        using var writer = new StreamWriter(replies) { AutoFlush = true, NewLine = "\n" };
        while (reader.ReadLine() is { } line)
        {
            // If your editor's objects belong to its main thread, run this call there, and wait for it.
            writer.WriteLine(adapter.Reply(line));
        }
    }

    public string Reply(string line)
    {
        object reply;
        try
        {
            reply = Answer(JsonSerializer.Deserialize<Request>(line, Options)!);
        }
        catch (NotWrittenException missing)
        {
            reply = new { Unsupported = missing.Message };
        }
        catch (Exception error)
        {
            reply = new { Error = error.ToString() };
        }
        return JsonSerializer.Serialize(reply, Options);
    }

    object Answer(Request request)
    {
        switch (request.Op)
        {
            case "hello":
                return request.Game == Engine.Game ? Engine.Hello : throw new NotWrittenException(request.Game);
            case "load":
                engine = new Engine(request.State!, request.Cards);
                return new { Ok = true };
            case "input":
                return Loaded.Input(request.Input) is { } code ? new { Refused = code } : new { Ok = true };
            case "advance":
                Loaded.Advance();
                return new { Loaded.State };
            case "state":
                return new { Loaded.State };
            default:
                throw new NotWrittenException(request.Op);
        }
    }
}
