source: https://github.com/traveller59/second.pytorch/issues/404
trouble: Training a point cloud detector under torch.distributed.launch dies with SIGFPE and no traceback from the model.
answer: One scan has no points in range, so an empty tensor reaches the native pillar layer, which divides an integer by zero. Skip or pad empty scans. The thread names the empty tensor; the division is inferred, and a small C kernel stands in for the old torch operator.
says: 'divi\w+[^.]{0,40}by (zero|0)|divide.by.zero|zero divis|modulo (by )?zero|empty (tensor|input|batch|scan)|zero.(size|length)'
cluster: true
job:
  workers: 2
  slots: 1
  per_node: true
  setup: gcc -O1 -shared -fPIC pillars.c -o libpillars.so
  command: python -m torch.distributed.launch train.py
  time_limit: 240s
files:
  pillars.c: |
    void pillar_max(const float *points, long elements, long rows, float *out) {
        long channels = elements / rows;
        for (long c = 0; c < channels; c++) {
            out[c] = points[c];
            for (long r = 1; r < rows; r++)
                if (points[r * channels + c] > out[c]) out[c] = points[r * channels + c];
        }
    }
  train.py: |
    import ctypes

    import torch
    import torch.distributed as dist

    kernels = ctypes.CDLL("./libpillars.so")
    kernels.pillar_max.argtypes = [ctypes.c_void_p, ctypes.c_long, ctypes.c_long, ctypes.c_void_p]
    kernels.pillar_max.restype = None


    def load_scan(index):
        points = torch.rand(300, 4) * 40
        if index == 37:
            points[:, 0] += 80
        return points[points[:, 0] < 50].contiguous()


    def encode(points):
        features = torch.zeros(4)
        kernels.pillar_max(points.data_ptr(), points.numel(), len(points), features.data_ptr())
        return features / 40


    dist.init_process_group("gloo")
    head = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(4, 7))
    optimizer = torch.optim.SGD(head.parameters(), lr=0.01)
    for index in range(dist.get_rank(), 100, dist.get_world_size()):
        loss = head(encode(load_scan(index))).square().mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if index % 10 == 0:
            print(f"scan {index} loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
