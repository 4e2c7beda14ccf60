# From the project's root:
#   docker build -f deploy/Dockerfile -t wordle .
#   docker run -p 8000:8000 -v wordle:/data wordle
FROM python:3.11-slim

RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres,redis]' \
    && useradd --system wordle && install -d -o wordle /data

USER wordle
ENV WORDLE_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
CMD ["wordle", "serve", "--bind", "0.0.0.0:8000"]
