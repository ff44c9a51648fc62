# Lehrgeld behind Caddy, which gets and renews the TLS certificate. See docs/deploying.md.
name: lehrgeld

services:
  lehrgeld:
    build: ..
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      LEHRGELD_PROXIES: '1'
    volumes:
      - data:/data
    # The server gives running requests 8 seconds, and lets a running backup finish.
    stop_grace_period: 60s
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    logging:
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [lehrgeld]
    environment:
      LEHRGELD_DOMAIN: ${LEHRGELD_DOMAIN:?write LEHRGELD_DOMAIN=lehrgeld.example.com into deploy/.env}
      # Docker may pass a proxy on to every container, and that proxy cannot reach the server.
      NO_PROXY: lehrgeld
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

volumes:
  data:
  certificates:
