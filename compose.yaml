# One container:           docker compose up --build
# PostgreSQL and workers:  docker compose --profile postgres up --build web worker
x-octavo: &octavo
  build: .
  init: true
  restart: unless-stopped
  # Longer than OCTAVO_DRAIN_S.
  stop_grace_period: 30s
  env_file:
    - path: .env
      required: false

x-on-postgres: &on-postgres
  <<: *octavo
  profiles: [postgres]
  environment:
    OCTAVO_DATA_DIR: /data
    DATABASE_URL: postgres://octavo:${POSTGRES_PASSWORD:-octavo}@postgres/octavo
  networks: [default, database]
  depends_on:
    postgres:
      condition: service_healthy

services:
  octavo:
    <<: *octavo
    environment:
      OCTAVO_DATA_DIR: /data
    ports: ["3000:3000"]
    volumes: ["data:/data"]

  web:
    <<: *on-postgres
    command: ["serve", "--host", "0.0.0.0", "--port", "3000", "--make-key", "--no-worker"]
    ports: ["3001:3000"]

  worker:
    <<: *on-postgres
    command: ["worker"]
    healthcheck:
      disable: true
    deploy:
      replicas: 2

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: octavo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-octavo}
    networks: [database]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "octavo"]
      interval: 3s
      retries: 20

networks:
  database:
    internal: true

volumes:
  data:
  postgres:
