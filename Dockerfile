# The Lehrgeld server. deploy/compose.yaml runs it behind TLS; docs/deploying.md explains both.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && mkdir /package && npm pack --ignore-scripts --pack-destination /package

FROM node:24-slim
RUN --mount=type=bind,from=build,source=/package,target=/package \
    npm install -g --ignore-scripts /package/lehrgeld-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node -m 700 /data
ENV LEHRGELD_DATA=/data LEHRGELD_HOST=0.0.0.0 PORT=3000
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["lehrgeld"]
CMD ["serve"]
