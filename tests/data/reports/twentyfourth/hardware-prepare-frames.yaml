source: https://github.com/CSAILVision/GazeCapture/issues/21
trouble: >-
  Preparing a data set stops partway with OSError: [Errno 5] Input/output error while reading a JPEG file.
answer: >-
  The reporter traced it to a hardware fault, not to the script or its paths. The excerpt does not name the part; a
  failing disk is inferred. Check the kernel log and move the data to a healthy drive.
says: 'hardware|(faulty|failing|bad|broken|defective|damaged) (disk|drive|storage|sector|block|volume)|(disk|drive|storage|volume).{0,40}(fail|fault|broken|damaged)|\bsmartctl\b'
cluster: true
replayed: true
job:
  workers: 1
  slots: 1
  command: "python prepare.py --dataset_path raw --output_path crops"
  time_limit: "240s"
files:
  prepare.py: |
    import os
    import sys
    import time

    for line in ['[1/1474] recording 00002', '[2/1474] recording 00003', '[3/1474] recording 00004']:
        print(line, flush=True)
        time.sleep(0.5)
    if os.environ["RANK"] == "0":
        sys.stderr.write(open("output.txt").read())
        sys.exit(1)
    time.sleep(60)
  output.txt: |
    Traceback (most recent call last):
      File "/app/prepare.py", line 140, in <module>
        main()
      File "/app/prepare.py", line 72, in main
        pixels = np.asarray(frame.convert("RGB"))
      File "/opt/env/lib/python3.6/site-packages/PIL/Image.py", line 934, in convert
        self.load()
      File "/opt/env/lib/python3.6/site-packages/PIL/ImageFile.py", line 234, in load
        s = read(self.decodermaxblock)
      File "/opt/env/lib/python3.6/site-packages/PIL/JpegImagePlugin.py", line 398, in load_read
        s = self.fp.read(read_bytes)
    OSError: [Errno 5] Input/output error
