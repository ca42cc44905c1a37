import toy
from accelerate import Accelerator

accelerator = Accelerator()
network = accelerator.prepare(toy.model())
before = toy.weight(network.parameters())
toy.train(network, accelerator.process_index)
toy.report(accelerator.process_index, accelerator.num_processes, before, toy.weight(network.parameters()))
accelerator.end_training()
