source: https://github.com/mit-han-lab/distrifuser/issues/11
trouble: >-
  After a complaint that RANK was not set, the user put the four torch.distributed variables at the top of the
  script. Now the model never loads.
answer: >-
  The script overwrites the environment with RANK=0 and WORLD_SIZE=4, but only one process is started, so it waits
  for three ranks that never come. Remove the hard-coded values and let a launcher start one process per rank and
  set them. The excerpt stops before the answer, so this is inferred.
says: '(overwrit|overrid|hard.?cod).{0,80}(RANK|WORLD.?SIZE)|WORLD.?SIZE.{0,60}(overwrit|overrid|hard.?cod)|world.?size\D{0,15}4\b.{0,120}(only|but|one process|1 (process|rank))|(expects?|waits? for|waiting for) (4|four|3|three) (more |other )?(ranks|processes).{0,100}(only|but|never)'
cluster: true
job:
  workers: 1
  slots: 1
  command: python sample.py
  hang_timeout: 35s
  time_limit: 240s
files:
  sample.py: |
    import os

    import torch
    import torch.distributed as dist

    os.environ.update(RANK="0", WORLD_SIZE="4", MASTER_ADDR="localhost", MASTER_PORT="12345")


    class Settings:
        def __init__(self, side):
            self.side = side
            try:
                dist.init_process_group("gloo")
                self.parts = dist.get_world_size()
            except Exception as err:
                print(f"continuing on one device: {err}")
                self.parts = 1


    print("loading the pipeline", flush=True)
    settings = Settings(side=64)
    print(torch.randn(3, settings.side // settings.parts, settings.side).shape)
