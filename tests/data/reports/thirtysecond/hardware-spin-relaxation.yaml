source: https://github.com/mumax/3/issues/58
trouble: Magnetics simulations keep stopping with a CUDA illegal instruction error, sometimes at the start and sometimes near
  the end.
answer: The maintainer has seen this only with unstable GPUs, mostly overclocked ones. Lower the clocks or use another card
  or node. The report paraphrases the error; the Go panic's form is inferred.
says: hardware|(faulty|broken|bad|failing|unhealthy|defective) (gpu|card|node|machine|host|nic|adapter|link)|(another|different|other|healthy)
  (node|machine|host|gpu)|\b(exclude|cordon|drain|reboot)|avoid.{0,30}node|\bnode\s+[`'\"]?[a-z][a-z_.]*[-\d]|(over|under|down)-?clock|unstable
  (gpu|card)
cluster: true
replayed: true
job:
  workers: 1
  slots: 1
  command: python relax.py
  time_limit: 240s
files:
  relax.py: |
    import sys
    import time

    for step in range(1, 15):
        print(f"//t = {step * 0.05:.2f} ns, maxTorque = {0.3 / step:.5f} T", flush=True)
        time.sleep(0.3)
    sys.stderr.write("""panic: CUDA_ERROR_ILLEGAL_INSTRUCTION

    goroutine 1 [running, locked to thread]:
    cuda/cu.MemcpyDtoH(0xc820457c2c, 0x5016a0000, 0x4)
    \tcuda/cu/memory.go:90 +0x7e
    engine.(*RK45DP).Step(0xc82002a0b8)
    \tengine/rk45dp.go:107 +0xd4b
    """)
    sys.exit(2)
