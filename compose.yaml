# Needs Compose 2.24 or later.
services:
  gridhall:
    build: .
    restart: unless-stopped
    ports:
      - '${GRIDHALL_PORT:-8080}:8080'
    # Settings go into .env, one NAME=value a line; see docs/reference/settings.md.
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

volumes:
  data:
