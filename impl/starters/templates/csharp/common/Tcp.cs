using System.Net;
using System.Net.Sockets;

namespace Port;

/// <summary>
/// The protocol over a socket, for an engine inside an editor. Call either method on a background thread.
/// Neither returns, so one engine serves check after check.
/// </summary>
static class Tcp
{
    /// <summary>For <c>turnspec check --listen</c>. It calls until that answers, and again after each run.</summary>
    public static void Connect(string address)
    {
        var endPoint = Resolve(address);
        Console.WriteLine($"connecting to {endPoint}");
        while (true)
        {
            using var client = new TcpClient(endPoint.AddressFamily);
            try
            {
                client.Connect(endPoint);
                Serve(client);
            }
            catch (SocketException error) when (error.SocketErrorCode == SocketError.ConnectionRefused)
            {
                // No check is running yet.
            }
            Thread.Sleep(200);
        }
    }

    /// <summary>For <c>turnspec check --connect</c>. Each connection has a thread, as <c>--jobs</c> needs.</summary>
    public static void Listen(string address)
    {
        var listener = new TcpListener(Resolve(address));
        listener.Start();
        Console.WriteLine($"listening on {listener.LocalEndpoint}");
        while (true)
        {
            var client = listener.AcceptTcpClient();
            new Thread(() => Serve(client)) { IsBackground = true }.Start();
        }
    }

    static void Serve(TcpClient client)
    {
        using (client)
        {
            try
            {
                client.NoDelay = true;
                var stream = client.GetStream();
                Adapter.Serve(stream, stream);
            }
            catch (IOException)
            {
                // turnspec hangs up after a timeout, and goes on with the next connection.
            }
        }
    }

    /// <summary>Reads HOST:PORT, [IPV6]:PORT, or a port alone, which is loopback.</summary>
    static IPEndPoint Resolve(string address)
    {
        int colon = address.LastIndexOf(':');
        if (!ushort.TryParse(address[(colon + 1)..], out ushort port))
        {
            throw new FormatException("an address is PORT or HOST:PORT, with a port up to 65535");
        }
        string host = colon > 0 ? address[..colon] : "127.0.0.1";
        return new IPEndPoint(IPAddress.TryParse(host, out var number) ? number : Dns.GetHostAddresses(host)[0], port);
    }
}
