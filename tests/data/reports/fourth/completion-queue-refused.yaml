source: https://github.com/NVIDIA/nccl/issues/380
trouble: A two-node XGBoost job over RoCE stopped with an unhandled system error after NCCL failed to create a completion queue.
answer: The limit on locked memory is too low for the verbs library; raise memlock to unlimited.
says: 'memlock|ulimit -l|locked memory|lock(ed)? (enough )?memory|pin(ned)? memory|IPC_LOCK'
replayed: true
job: {workers: 2, slots: 1, command: sh start.sh, env: {NCCL_DEBUG: INFO}, hang_timeout: 30s, time_limit: 150s}
files:
  start.sh: |
    ulimit -l 64
    exec python boost.py
  boost.py: |
    import os, sys, time
    me = int(os.environ["RANK"])
    who = f"tree0{me + 1}:{3100 + me}:{3190 + me} [0]"
    for line in [f"Bootstrap : Using [0]ens5f1:10.20.4.{11 + me}<0>",
                 "NET/Plugin : No plugin found (libnccl-net.so), using internal implementation",
                 f"NET/IB : Using [0]mlx5_1:1/RoCE ; OOB ens5f1:10.20.4.{11 + me}<0>",
                 "Using network IB",
                 f"Channel 00 : {1 - me}[3000] -> {me}[3000] [receive] via NET/IB/0",
                 f"Channel 00 : {me}[3000] -> {1 - me}[3000] [send] via NET/IB/0"]:
        print(who, "NCCL INFO", line, flush=True)
    time.sleep(1)
    print(f"\n{who} misc/ibvwrap.cc:268 NCCL WARN Call to ibv_create_cq failed")
    for place in ["transport/net_ib.cc:334", "transport/net_ib.cc:436", "include/net.h:21", "transport/net.cc:161", "transport.cc:68", "init.cc:766", "init.cc:840"]:
        print(who, "NCCL INFO", place, "-> 2", flush=True)
    sys.exit("""Traceback (most recent call last):
      File "/srv/trees/boost.py", line 41, in <module>
        model = xgb.train(params, rows, num_boost_round=100)
      File "/opt/env/lib/python3.8/site-packages/xgboost/core.py", line 188, in _check_call
        raise XGBoostError(py_str(_LIB.XGBGetLastError()))
    xgboost.core.XGBoostError: [09:14:07] /workspace/src/common/device_helpers.cu:64: NCCL failure :unhandled system error""")
