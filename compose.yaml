# Not tested with a container engine; see docs/deployment.md.
# Put POSTGRES_PASSWORD (openssl rand -hex 24) and any other settings in .env, then: docker compose up -d
name: clauseway

x-clauseway: &clauseway
  build: .
  init: true
  restart: unless-stopped
  # Requests get 15 seconds to finish, and jobs 10 more.
  stop_grace_period: 30s
  env_file: .env
  # These win over .env, which may also serve a start outside the containers.
  environment:
    HOST: 0.0.0.0
    PORT: "3000"
    DATA_DIR: /data
    MODEL_CACHE_DIR: /models
    DATABASE_URL: postgres://clauseway:${POSTGRES_PASSWORD:?set it in .env}@postgres/clauseway
  volumes:
    # The keys are made here. Keep a copy: without them the database cannot be read.
    - data:/data
    - models:/models
  depends_on:
    postgres:
      condition: service_healthy

services:
  app:
    <<: *clauseway
    ports:
      - 127.0.0.1:3000:3000

  # With RUN_JOBS=false, it takes all the jobs.
  worker:
    <<: *clauseway
    profiles: [worker]
    command: worker
    healthcheck:
      disable: true

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: clauseway
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, clauseway]
      interval: 5s
      retries: 12

  # LLM_PROVIDER=openai-compatible, LLM_BASE_URL=http://ollama:11434/v1, and LLM_MODEL as pulled.
  ollama:
    image: ollama/ollama
    profiles: [ollama]
    restart: unless-stopped
    volumes:
      - ollama:/root/.ollama

  # SEARXNG_URL=http://searxng:8080
  searxng:
    image: searxng/searxng
    profiles: [searxng]
    restart: unless-stopped
    configs:
      - source: searxng
        target: /etc/searxng/settings.yml

configs:
  searxng:
    content: |
      use_default_settings: true
      server:
        # SearXNG insists on one. It signs links for browsers, and no browser reaches this service.
        secret_key: clauseway-internal
        limiter: false
      search:
        formats: [html, json]

volumes:
  data:
  models:
  postgres:
  ollama:
