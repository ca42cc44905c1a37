# Images that lack something, for the tests of what happens then.

FROM debian:bookworm-slim AS debian
ENV FROM_THE_IMAGE="yes, it is"

FROM debian AS python
RUN apt-get update && apt-get install -y --no-install-recommends python3 && rm -rf /var/lib/apt/lists/*
