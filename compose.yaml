# Put POSTGRES_PASSWORD (letters and digits) and any other setting in .env, then: docker compose up --build
services:
  cauce:
    build: .
    init: true
    restart: unless-stopped
    # Longer than the 20 seconds that the turns in hand get to finish.
    stop_grace_period: 30s
    ports:
      - "127.0.0.1:3000:3000"
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      CAUCE_DATA_DIR: /data
      DATABASE_URL: postgres://cauce:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres:5432/cauce
    volumes:
      - cauce:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cauce
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of the first start does not listen on.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "cauce"]
      interval: 5s
      retries: 12

volumes:
  cauce:
  postgres:
