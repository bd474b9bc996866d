FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 MORDHEIM_DATA_DIR=/data
# The container's own address is of no use outside it.
ENV MORDHEIM_PRINTED_URL=http://localhost:8000
WORKDIR /app

COPY requirements.txt .
RUN pip install --require-hashes -r requirements.txt
COPY . .
RUN pip install --no-deps .
RUN useradd --uid 1000 mordheim && install -d -m 700 -o mordheim /data

USER mordheim
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["mordheim", "serve", "--host", "0.0.0.0", "--workers", "2"]
