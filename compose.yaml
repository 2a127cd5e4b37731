# Put POSTGRES_PASSWORD, or your own DATABASE_URL, and any other setting in .env, then: docker compose up --build

# Raw, or Compose would take a $ in a secret for a variable. Each service takes off quotes and comments itself.
x-settings: &settings
  - path: .env
    format: raw

services:
  cauce:
    build: .
    init: true
    restart: unless-stopped
    # Longer than the 20 seconds that the turns in hand get to finish.
    stop_grace_period: 30s
    ports:
      - "127.0.0.1:${PORT:-3000}:${PORT:-3000}"
    env_file: *settings
    environment:
      HOST: 0.0.0.0
      PORT: ${PORT:-3000}
      CAUCE_DATA_DIR: /data
      # See scripts/cli/compose-settings.ts.
      CAUCE_COMPOSE: "on"
    volumes:
      - cauce:/data
    depends_on:
      postgres:
        condition: service_healthy

  # Without a POSTGRES_PASSWORD it is not wanted, and stays idle.
  postgres:
    image: postgres:17
    init: true
    restart: unless-stopped
    env_file: *settings
    environment:
      POSTGRES_USER: cauce
    entrypoint:
      - bash
      - -c
      - |
        [[ $$POSTGRES_PASSWORD ]] || exec sleep infinity
        POSTGRES_PASSWORD=$$(printenv POSTGRES_PASSWORD | sed -E "s/^([\"'])(.*)\1(\s+#.*|\s*)\$$/\2/; t; s/\s+(#.*)?\$$//")
        unset $${!CAUCE_*} $${!OPENAI_*} SMTP_URL
        exec docker-entrypoint.sh postgres
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of the first start does not listen on.
      test: '[ -z "$$POSTGRES_PASSWORD" ] || pg_isready -h 127.0.0.1 -U cauce'
      interval: 5s
      retries: 12

volumes:
  cauce:
  postgres:
