services:
  gambeson:
    build: .
    image: gambeson
    env_file: .env
    environment:
      # Keeps the database on the volume, whatever .env says.
      DATABASE_PATH: /data/gambeson.db
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
