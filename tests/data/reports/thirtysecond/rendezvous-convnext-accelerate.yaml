source: https://github.com/huggingface/accelerate/issues/647
trouble: accelerate launch exits before the script runs once --main_process_ip and --main_process_port 69420 are added. Without
  them it trains.
answer: 69420 is above 65535, the highest TCP port, so no rendezvous can be held there. Choose a valid --main_process_port
  such as 29500. Inferred from the posted command. Current versions print an error that gives the range, where the reporter's
  printed nothing.
says: 6553[56]|port.{0,80}(out of range|too (high|large|big)|invalid|not (a )?valid)|(invalid|valid|lower|smaller) (tcp )?port
cluster: true
job:
  workers: 2
  slots: 1
  per_node: true
  command: bash launch.sh
  hang_timeout: 60s
  time_limit: 240s
files:
  launch.sh: |
    #!/bin/bash
    accelerate launch --multi_gpu --num_machines 2 --num_processes 2 --machine_rank "$PET_NODE_RANK" \
        --main_process_ip "$PET_MASTER_ADDR" --main_process_port 69420 classify.py
  classify.py: |
    import torch
    from accelerate import Accelerator

    acc = Accelerator(cpu=True)
    net = torch.nn.Linear(16, 4)
    net, opt = acc.prepare(net, torch.optim.SGD(net.parameters(), lr=0.05))
    for step in range(10):
        opt.zero_grad()
        acc.backward(net(torch.randn(8, 16)).square().mean())
        opt.step()
    acc.print("finished")
    acc.end_training()
