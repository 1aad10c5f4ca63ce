# Three processes behind a balancer: docker compose -f compose.cluster.yaml up
# Put POSTGRES_PASSWORD, of letters and digits, into .env first. See docs/operators/scaling.md.
# Needs Compose 2.24 or later.
name: gridhall-cluster

x-gridhall: &gridhall
  build: .
  restart: unless-stopped
  env_file: [.env]
  environment:
    DATABASE_URL: postgres://gridhall:${POSTGRES_PASSWORD:?Put one into .env}@postgres/gridhall
    REDIS_URL: redis://valkey
    # Only the balancer can reach these processes.
    TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_healthy }
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

services:
  gridhall-1: *gridhall
  gridhall-2: *gridhall
  gridhall-3: *gridhall

  balancer:
    image: caddy:2-alpine
    restart: unless-stopped
    ports:
      - '${GRIDHALL_PORT:-8080}:8080'
    configs:
      - { source: caddy, target: /etc/caddy/Caddyfile }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: gridhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gridhall]
      interval: 2s
      retries: 30

  valkey:
    image: valkey/valkey:8-alpine
    restart: unless-stopped
    # Nothing in it needs to outlast a restart.
    command: [valkey-server, --save, '']
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 2s

configs:
  caddy:
    content: |
      :8080 {
        # While 1, 2 and 3 are upgraded in turn, a page's files are on the first or on the last.
        reverse_proxy /assets/* gridhall-1:8080 gridhall-2:8080 gridhall-3:8080 {
          lb_policy first
          lb_try_duration 5s
          fail_duration 2s
          health_uri /readyz
          health_interval 2s
          @missing status 404
          handle_response @missing {
            reverse_proxy gridhall-3:8080 gridhall-2:8080 gridhall-1:8080 {
              lb_policy first
              lb_try_duration 5s
              fail_duration 2s
            }
          }
        }
        reverse_proxy gridhall-1:8080 gridhall-2:8080 gridhall-3:8080 {
          lb_policy round_robin
          lb_try_duration 5s
          health_uri /readyz
          health_interval 2s
        }
      }

volumes:
  postgres:
