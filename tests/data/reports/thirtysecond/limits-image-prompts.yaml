source: https://github.com/vllm-project/vllm/pull/48879
trouble: A tensor-parallel inference engine starts and answers text prompts. Once prompts carry images, it dies with an EngineDeadError that gives no reason.
answer: The engine's 240 MiB ring buffer lives in a /dev/shm of 64 MiB. Creating it succeeds because pages are allocated on first use; the images then fill /dev/shm and the engine is killed by SIGBUS. Give the pod a larger /dev/shm.
says: '/dev/shm|\bshm\b|shared memory[^.]{0,60}(full|small|limit|size|r[au]n out)|(more|larger|out of) shared memory'
cluster: true
job: {workers: 1, slots: 2, per_node: true, command: python batch_infer.py, shm: 64Mi, time_limit: 240s}
files:
  batch_infer.py: |
    import multiprocessing
    import time
    from multiprocessing import shared_memory

    CHUNK, CHUNKS = 24 << 20, 10
    context = multiprocessing.get_context("spawn")


    class EngineDeadError(Exception):
        pass


    def shard(name, link):
        ring = shared_memory.SharedMemory(name)
        try:
            while True:
                start, length = link.recv()
                link.send(sum(bytes(ring.buf[start:start + length])[::4096]))
        except EOFError:
            ring.close()


    def engine(client):
        ring = shared_memory.SharedMemory(create=True, size=CHUNK * CHUNKS)
        links = []
        for _ in range(2):
            near, far = context.Pipe()
            context.Process(target=shard, args=(ring.name, far), daemon=True).start()
            far.close()
            links.append(near)
        for number, length in enumerate(iter(client.recv, None)):
            start = number % CHUNKS * CHUNK
            ring.buf[start:start + length] = b"\x01" * length
            for link in links:
                link.send((start, length))
            client.send(sum(link.recv() for link in links))
        ring.close()
        ring.unlink()


    if __name__ == "__main__":
        near, far = context.Pipe()
        core = context.Process(target=engine, args=(far,))
        core.start()
        far.close()
        for number, (kind, length) in enumerate([("text", 2000)] * 12 + [("image", 14 << 20)] * 12):
            near.send(length)
            try:
                near.recv()
            except (EOFError, ConnectionError):
                raise EngineDeadError("EngineCore encountered an issue") from None
            print(f"prompt {number} ({kind}) answered", flush=True)
            time.sleep(0.3)
        near.send(None)
        core.join()
