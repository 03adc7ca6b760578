# Copy .env.example to .env, fill it in, then: docker compose up -d
x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    DATABASE_URL: postgres://rollward@postgres/rollward
    # Apart from the URL, so that the password may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env to the address that players open}
    TRUST_PROXY: ${TRUST_PROXY:-false}
    REDIS_URL: ${REDIS_URL:-}
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    LOG_LEVEL: ${LOG_LEVEL:-}

services:
  rollward:
    <<: *node
    ports:
      - "${LISTEN:-3000}:3000"

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: rollward
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of a first start does not answer.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "rollward"]
      interval: 5s
      retries: 20

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      PUBLIC_URL: ${PUBLIC_URL}
      NODES: ${NODES:-rollward:3000}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

  rollward-2:
    <<: *node
    profiles: [cluster]
    # Without Redis, neither node's players would hear of the other's rolls.
    command: ["sh", "-c", ": $${REDIS_URL:?Set REDIS_URL in .env}; exec rollward"]

  valkey:
    profiles: [cluster]
    image: valkey/valkey:8-alpine
    restart: unless-stopped
    # It carries only news, so it keeps nothing.
    command: ["valkey-server", "--save", ""]
    healthcheck:
      test: ["CMD", "valkey-cli", "ping"]
      interval: 5s

volumes:
  postgres:
  caddy:
