# The server behind Caddy, which gets a certificate for SITE:
#   SITE=games.example.org docker compose -f deploy/compose.yaml up -d
name: roundhouse

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    command: ["--listen", "0.0.0.0:8080", "--trust-proxy", "172.29.84.2"]
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes:
      - data:/data
    networks:
      inner:
        ipv4_address: 172.29.84.3

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [server]
    environment:
      SITE: ${SITE:?Set SITE to the public name of the server}
      PREFIX: ${PREFIX:-}
      UPSTREAM: server:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: {}
      inner:
        ipv4_address: 172.29.84.2

networks:
  inner:
    internal: true
    ipam:
      config:
        - subnet: 172.29.84.0/29

volumes:
  data: {}
  certificates: {}
