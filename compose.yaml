services:
  gambeson:
    build: .
    image: gambeson
    # Or Compose would look for that name on Docker Hub first.
    pull_policy: build
    env_file: .env
    environment:
      # Keeps the database on the volume, whatever .env says.
      DATABASE_PATH: /data/gambeson.db
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      # Without a mode it is root's, and the image's user could not write to it.
      - /tmp:mode=1777
    cap_drop:
      - ALL
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
