# A server, two workers and PostgreSQL. docs/server.md says how to make the .env that this reads.
name: stitchguard

x-stitchguard: &stitchguard
  build: .
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    postgres: { condition: service_healthy }

x-database: &database
  STITCHGUARD_DB: postgres://stitchguard@postgres/stitchguard
  PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
  STITCHGUARD_STORAGE_KEY: ${STITCHGUARD_STORAGE_KEY:?set it in .env}

services:
  server:
    <<: *stitchguard
    command: serve --host 0.0.0.0 --allow-host server --workers 0 --log-format json
    ports: ["127.0.0.1:4318:4318"]
    environment:
      <<: *database
      STITCHGUARD_TOKEN: ${STITCHGUARD_TOKEN:?set it in .env}
      STITCHGUARD_SEND_TOKEN: ${STITCHGUARD_SEND_TOKEN:-}
      STITCHGUARD_READ_TOKEN: ${STITCHGUARD_READ_TOKEN:-}
      STITCHGUARD_APPROVE_TOKEN: ${STITCHGUARD_APPROVE_TOKEN:-}
      STITCHGUARD_WEBHOOKS: ${STITCHGUARD_WEBHOOKS:-}
      STITCHGUARD_WEBHOOK_SECRET: ${STITCHGUARD_WEBHOOK_SECRET:-}
      STITCHGUARD_SLACK_WEBHOOKS: ${STITCHGUARD_SLACK_WEBHOOKS:-}

  worker:
    <<: *stitchguard
    command: worker --workers 1 --port 4318 --log-format json
    environment: *database
    deploy: { replicas: 2 }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: stitchguard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U stitchguard
      interval: 3s
      retries: 20

volumes:
  postgres:
