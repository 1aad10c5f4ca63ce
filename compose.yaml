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
    environment:
      BACKUP_DIR: '${BACKUP_DIR-/backups}'
    volumes:
      - data:/data
      - backups:/backups
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

volumes:
  data:
  backups:
