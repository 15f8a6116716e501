"""A slow connection to a server on loopback."""

import asyncio
import threading
from contextlib import contextmanager, suppress


@contextmanager
def lagging(port, seconds):
    """Gives a port that leads to this one, with every byte delayed in each direction."""
    loop = asyncio.new_event_loop()

    async def relay(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                loop.call_later(
                    seconds, lambda data=data: writer.is_closing() or writer.write(data)
                )
        await asyncio.sleep(2 * seconds)
        writer.close()

    async def connected(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))

    async def stop():
        server.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    listening = asyncio.start_server(connected, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(listening, loop).result()
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        asyncio.run_coroutine_threadsafe(stop(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
