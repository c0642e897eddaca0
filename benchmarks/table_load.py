"""Many tables at a move a second each: how long an update takes, and what it costs the server.

    python benchmarks/table_load.py [--tables 200] [--seconds 30] [--games frontier,friesematenten]

Each table has a connection for each seat, and begins at a random point of its game. A longer run
would be a lighter one, since Frontier is over after some 40 moves. A move's time runs from when it
is due until it is acknowledged and every seat that it concerns has its update.
"""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
from served import Script, Server

import cardwright


async def play(script: Script, start: float, seconds: int, times: list[float]) -> None:
    for second in range(min(seconds, len(script.moves) - script.done)):
        await asyncio.sleep(start + second - time.perf_counter())
        due = start + second  # not when it was sent, which a late answer would put off
        await script.move()
        acknowledged = time.perf_counter()
        await asyncio.sleep(due + 0.9 - acknowledged)
        times.append(max(acknowledged, *(client.updated for client in script.seats)) - due)


async def measure(server: Server, scripts: list[Script], seconds: int, luck: random.Random) -> None:
    lobby = await server.join("", server.key)
    for script in scripts:
        await script.open(server, lobby)
    for base in {script.seats[0].latest["table"]["game"]: script for script in scripts}.values():
        address = f"{server.origin}{base.seats[0].latest['table']['base']}catalogue.json"
        await asyncio.to_thread(build_opener(ProxyHandler({})).open, address)  # draws the cards
    while len(lobby.latest["lobby"]["games"]) < 2:  # it is still compiling the others
        await asyncio.sleep(0.1)
    process, times = psutil.Process(server.process.pid), list[float]()
    clients = [client for script in scripts for client in script.seats]
    spent, received = sum(process.cpu_times()[:2]), sum(client.received for client in clients)
    gc.freeze()
    start, memory = time.perf_counter() + 1, 0
    playing = asyncio.gather(*(play(s, start + luck.random(), seconds, times) for s in scripts))
    while not playing.done():
        memory = max(memory, sum(p.memory_info().rss for p in (process, *process.children())))
        await asyncio.wait([playing], timeout=2)
    playing.result()
    spent = sum(process.cpu_times()[:2]) - spent
    received = sum(client.received for client in clients) - received
    cuts = statistics.quantiles(times, n=100)
    print(f"{len(scripts)} tables, {len(clients)} connections, {len(times):,} moves")
    print(f"to update: median {cuts[49] * 1e3:.0f} ms, 95th percentile {cuts[94] * 1e3:.0f} ms")
    print(f"           99th {cuts[98] * 1e3:.0f} ms, slowest {max(times) * 1e3:.0f} ms")
    print(f"server: {spent / len(times) * 1e3:.2f} ms of CPU a move, {memory / 1e6:.0f} MB at most")
    print(f"sent: {received / len(times) / 1e3:.1f} kB a move")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--games", default="frontier,friesematenten")
    parser.add_argument("--folder", help="a folder on the disk that is to take the saves")
    asked, luck = parser.parse_args(), random.Random(1)
    names = asked.games.split(",")
    games = [cardwright.load(name) for name in names]
    with tempfile.TemporaryDirectory(dir=asked.folder) as folder:
        scripts = [
            Script(games[n % len(games)], Path(folder, f"{n}.save.yaml"), luck, asked.seconds)
            for n in range(asked.tables)
        ]
        server = Server(Path(folder), names[0])
        try:
            asyncio.run(measure(server, scripts, asked.seconds, luck))
        finally:
            server.process.kill()
            server.process.wait()
        lost = sum(script.done - script.saved() for script in scripts)
    print(f"moves lost: {lost}")
    raise SystemExit(1 if lost else 0)


if __name__ == "__main__":
    main()
