using System.Net.Sockets;
using Port;

try
{
    switch (args)
    {
        case []:
            Adapter.Serve(Console.OpenStandardInput(), Console.OpenStandardOutput());
            return 0;
        case ["--connect", var address]:
            Tcp.Connect(address);
            return 0;
        case ["--listen", var address]:
            Tcp.Listen(address);
            return 0;
        default:
            Console.Error.WriteLine("Usage: Port [--connect [HOST:]PORT | --listen [HOST:]PORT]");
            return 2;
    }
}
catch (Exception error) when (error is FormatException or SocketException)
{
    Console.Error.WriteLine($"{string.Join(' ', args)}: {error.Message}");
    return 2;
}
