FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN node scripts/install.js && npm pack --pack-destination /tmp
RUN npm install --global --prefix /opt/rollward /tmp/rollward-*.tgz

FROM node:22-slim
COPY --from=build /opt/rollward /opt/rollward
ENV PATH=/opt/rollward/bin:$PATH NODE_ENV=production DATA_DIR=/data
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["rollward"]
